#include "inspect/raster.hpp"

#include <algorithm>

namespace mazebook::inspect {

bool shows_colour(const Raster& raster) {
  constexpr int kGreyest = 13;  // A viewer shows black ink a little warm, and its tints a little cold.
  for (std::size_t i = 0; raster.channels == 3 && i < raster.pixels.size(); i += 3) {
    const auto [least, most] = std::minmax({raster.pixels[i], raster.pixels[i + 1], raster.pixels[i + 2]});
    if (most - least > kGreyest) return true;
  }
  return false;
}

}  // namespace mazebook::inspect
