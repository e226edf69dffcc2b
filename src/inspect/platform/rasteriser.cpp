#include "inspect/raster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <stdexcept>
#include <string>

#include "base/platform/child_process.hpp"

namespace mazebook::inspect {
namespace {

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

/// It writes one binary PGM or PPM file after another.
bool read_page(ChildProcess& pdftoppm, int largest_side, Raster& raster) {
  if (read_word(pdftoppm) != (raster.channels == 1 ? "P5" : "P6")) return false;
  raster.width = std::atoi(read_word(pdftoppm).c_str());
  raster.height = std::atoi(read_word(pdftoppm).c_str());
  const auto [least, most] = std::minmax(raster.width, raster.height);
  if (read_word(pdftoppm) != "255" || least < 1 || most > largest_side) return false;
  raster.pixels.resize(static_cast<std::size_t>(raster.width) * raster.height * raster.channels);
  return pdftoppm.fill(raster.pixels, kPatience);
}

}  // namespace

void Rasteriser::draw(PageRange pages, RasterStyle style, const std::function<void(int, const Raster&)>& take) const {
  const int side = kLargestRasterInches * style.dots_per_inch;
  std::vector<std::string> command{"pdftoppm", "-hide-annotations", file_.path()};
  if (!style.in_colour) command.emplace_back("-gray");
  for (const auto& [option, number] :
       {std::pair{"-r", style.dots_per_inch}, {"-W", side}, {"-H", side}, {"-f", pages.least}, {"-l", pages.most}})
    command.insert(command.end(), {option, std::to_string(number)});
  ChildProcess pdftoppm = start_pdftoppm(command);
  Raster raster{.channels = style.in_colour ? 3 : 1};
  for (int page = pages.least; page <= pages.most; ++page) {
    if (!read_page(pdftoppm, side, raster))
      throw std::runtime_error(fmt::format("pdftoppm could not draw page {} of {}", page, name_));
    take(page, raster);
  }
}

}  // namespace mazebook::inspect
