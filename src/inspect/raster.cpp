#include "inspect/raster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <stdexcept>
#include <string>

#include "base/platform/child_process.hpp"

namespace mazebook::inspect {
namespace {

constexpr int kLargestSide = kLargestRasterInches * kRasterDpi;
// A page that takes longer than this is taken to be one that never ends.
constexpr std::chrono::minutes kPatience(2);

ChildProcess start_pdftoppm(const std::vector<std::string>& command) {
  try {
    return ChildProcess(command);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format(
        "cannot run pdftoppm, which finds the ink on the pages; install the package poppler-utils. {}", error.what()));
  }
}

std::string read_word(ChildProcess& pdftoppm) {
  std::string word;
  for (std::uint8_t byte = 0; pdftoppm.fill({&byte, 1}, kPatience) && std::isspace(byte) == 0;)
    word += static_cast<char>(byte);
  return word;
}

/// It writes one binary PGM file after another.
bool read_page(ChildProcess& pdftoppm, Raster& raster) {
  if (read_word(pdftoppm) != "P5") return false;
  raster.width = std::atoi(read_word(pdftoppm).c_str());
  raster.height = std::atoi(read_word(pdftoppm).c_str());
  const auto [least, most] = std::minmax(raster.width, raster.height);
  if (read_word(pdftoppm) != "255" || least < 1 || most > kLargestSide) return false;
  raster.pixels.resize(static_cast<std::size_t>(raster.width) * raster.height);
  return pdftoppm.fill(raster.pixels, kPatience);
}

}  // namespace

void Rasteriser::draw(PageRange pages, const std::function<void(int, const Raster&)>& take) const {
  const std::string side = std::to_string(kLargestSide);
  ChildProcess pdftoppm =
      start_pdftoppm({"pdftoppm", "-gray", "-hide-annotations", "-r", std::to_string(kRasterDpi), "-W", side, "-H",
                      side, "-f", std::to_string(pages.least), "-l", std::to_string(pages.most), file_.path()});
  Raster raster;
  for (int page = pages.least; page <= pages.most; ++page) {
    if (!read_page(pdftoppm, raster))
      throw std::runtime_error(fmt::format("pdftoppm could not draw page {} of {}", page, name_));
    take(page, raster);
  }
}

}  // namespace mazebook::inspect
