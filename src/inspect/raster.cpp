#include "inspect/raster.hpp"

#include <fmt/format.h>
#include <glib.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <csignal>
#include <span>
#include <stdexcept>
#include <string>

namespace mazebook::inspect {
namespace {

constexpr int kLargestSide = kLargestRasterInches * kRasterDpi;
// A page that takes longer than this is taken to be one that never ends.
constexpr int kPatienceMilliseconds = 120'000;

/// A running `pdftoppm`, which writes one binary PGM file after another to its standard output.
class Pdftoppm {
 public:
  Pdftoppm(const std::filesystem::path& pdf, PageRange pages) {
    const std::string first = std::to_string(pages.least);
    const std::string last = std::to_string(pages.most);
    const std::string dpi = std::to_string(kRasterDpi);
    const std::string side = std::to_string(kLargestSide);
    const std::string path = std::filesystem::absolute(pdf);  // So that no name looks like an option.
    std::vector<const char*> arguments{
        "pdftoppm",   "-gray", "-hide-annotations", "-r", dpi.c_str(),  "-W",         side.c_str(), "-H",
        side.c_str(), "-f",    first.c_str(),       "-l", last.c_str(), path.c_str(), nullptr};
    // The file may be a nameless one, which is reached through its descriptor.
    const auto flags =
        static_cast<GSpawnFlags>(G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL |
                                 G_SPAWN_CLOEXEC_PIPES | G_SPAWN_LEAVE_DESCRIPTORS_OPEN);
    g_autoptr(GError) error = nullptr;
    if (!g_spawn_async_with_pipes(nullptr, const_cast<char**>(arguments.data()), nullptr, flags, nullptr, nullptr,
                                  &process_, nullptr, &output_, nullptr, &error)) {
      throw std::runtime_error(
          fmt::format("cannot run pdftoppm, which finds the ink on the pages; install the package poppler-utils. {}",
                      error->message));
    }
  }
  Pdftoppm(const Pdftoppm&) = delete;
  ~Pdftoppm() {
    close(output_);
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
  }

  bool read_page(Raster& raster) {
    if (read_word() != "P5") return false;
    raster.width = std::atoi(read_word().c_str());
    raster.height = std::atoi(read_word().c_str());
    const auto [least, most] = std::minmax(raster.width, raster.height);
    if (read_word() != "255" || least < 1 || most > kLargestSide) return false;
    raster.pixels.resize(static_cast<std::size_t>(raster.width) * raster.height);
    return fill(raster.pixels);
  }

 private:
  bool fill(std::span<std::uint8_t> bytes) {
    while (!bytes.empty()) {
      pollfd waiting{output_, POLLIN, 0};
      const ssize_t count =
          poll(&waiting, 1, kPatienceMilliseconds) > 0 ? read(output_, bytes.data(), bytes.size()) : 0;
      if (count <= 0) return false;
      bytes = bytes.subspan(count);
    }
    return true;
  }

  std::string read_word() {
    std::string word;
    for (std::uint8_t byte = 0; fill({&byte, 1}) && std::isspace(byte) == 0;) word += static_cast<char>(byte);
    return word;
  }

  GPid process_ = 0;
  int output_ = -1;
};

}  // namespace

void rasterise(const std::filesystem::path& pdf, PageRange pages, const std::function<void(int, const Raster&)>& take) {
  Pdftoppm pdftoppm(pdf, pages);
  Raster raster;
  for (int page = pages.least; page <= pages.most; ++page) {
    if (!pdftoppm.read_page(raster)) {
      throw std::runtime_error(fmt::format("pdftoppm could not draw page {} of {}", page, pdf.string()));
    }
    take(page, raster);
  }
}

}  // namespace mazebook::inspect
