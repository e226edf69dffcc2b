#include <fmt/format.h>

#include <cstring>
#include <stdexcept>
#include <string>

#include "base/platform/host.hpp"
#include "inspect/raster.hpp"

namespace mazebook::inspect {

void Rasteriser::draw(PageRange pages, RasterStyle style, const std::function<void(int, const Raster&)>& take) const {
  Raster raster{.channels = style.in_colour ? 3 : 1};
  for (int page = pages.least; page <= pages.most; ++page) {
    const std::string order =
        fmt::format(R"({{"page": {}, "dotsPerInch": {}, "largestSide": {}, "channels": {}}})", page,
                    style.dots_per_inch, kLargestRasterInches * style.dots_per_inch, raster.channels);
    // The width comes before the rows.
    const std::string drawn = ask_host("drawPdfPage", {file_.path().native(), order});
    if (drawn.empty()) throw std::runtime_error(fmt::format("PDFium could not draw page {} of {}", page, name_));
    std::memcpy(&raster.width, drawn.data(), sizeof raster.width);
    raster.pixels.assign(drawn.begin() + sizeof raster.width, drawn.end());
    raster.height = static_cast<int>(raster.pixels.size()) / raster.channels / raster.width;
    take(page, raster);
  }
}

}  // namespace mazebook::inspect
