#include "released/pixels.hpp"

#include <cairo.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <sstream>
#include <stdexcept>

namespace mazebook::testing {
namespace {

/// How far the mean of a channel, from 0 to 255, may differ over a square of pixels.
struct Tolerance {
  int side = 0;
  int levels = 0;
};

// Antialiasing trades ink between neighbouring pixels, and so cancels out in a mean. The small square sees a line or a
// letter that has moved, and the large one a slight change of colour or weight.
constexpr std::array kTolerances{Tolerance{2, 40}, Tolerance{16, 5}};

class Pixels {
 public:
  explicit Pixels(const std::filesystem::path& png) : surface_(cairo_image_surface_create_from_png(png.c_str())) {
    if (cairo_surface_status(surface_.get()) != CAIRO_STATUS_SUCCESS)
      throw std::runtime_error("cannot read " + png.string());
  }

  [[nodiscard]] int width() const { return cairo_image_surface_get_width(surface_.get()); }
  [[nodiscard]] int height() const { return cairo_image_surface_get_height(surface_.get()); }

  [[nodiscard]] std::array<int, 4> channel_sums(int left, int top, int side) const {
    const unsigned char* data = cairo_image_surface_get_data(surface_.get());
    const int stride = cairo_image_surface_get_stride(surface_.get());
    std::array<int, 4> sums{};
    for (int y = top; y < top + side; ++y) {
      for (int byte = 4 * left; byte < 4 * (left + side); ++byte) sums[byte % 4] += data[y * stride + byte];
    }
    return sums;
  }

 private:
  struct Destroy {
    void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
  };
  std::unique_ptr<cairo_surface_t, Destroy> surface_;
};

}  // namespace

std::string bytes_of(const std::filesystem::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

std::optional<std::string> visible_difference(const std::filesystem::path& pinned, const std::filesystem::path& made) {
  if (bytes_of(pinned) == bytes_of(made)) return {};
  const Pixels before(pinned);
  const Pixels after(made);
  if (before.width() != after.width() || before.height() != after.height()) return "the page has another size";

  for (const Tolerance& tolerance : kTolerances) {
    const int side = tolerance.side;
    const auto near = [&](int a, int b) { return std::abs(a - b) <= tolerance.levels * side * side; };
    for (int y = 0; y + side <= before.height(); y += side) {
      for (int x = 0; x + side <= before.width(); x += side) {
        if (!std::ranges::equal(before.channel_sums(x, y, side), after.channel_sums(x, y, side), near))
          return fmt::format("the ink differs {} pt from the left and {} pt from the top", x, y);
      }
    }
  }
  return {};
}

}  // namespace mazebook::testing
