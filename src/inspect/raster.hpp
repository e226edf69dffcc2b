#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "base/platform/nameless_file.hpp"
#include "inspect/inspect.hpp"

namespace mazebook::inspect {

constexpr int kRasterDpi = 100;
/// Larger pages are cropped to this many inches, to bound the memory used.
constexpr int kLargestRasterInches = 30;

/// A page's MediaBox, turned by /Rotate, in rows from the top. 0 is black and 255 white.
struct Raster {
  int width = 0;
  int height = 0;
  int channels = 1;  ///< Or 3, for red, green and blue.
  std::vector<std::uint8_t> pixels;
};

struct RasterStyle {
  int dots_per_inch = kRasterDpi;
  bool in_colour = false;
};

/// Whether any pixel is plainly not grey.
bool shows_colour(const Raster& raster);

/// Draws pages with poppler's `pdftoppm`, which is run and not linked, because its licence is the GPL. Under
/// WebAssembly, PDFium draws them.
class Rasteriser {
 public:
  explicit Rasteriser(const PdfFile& pdf) : name_(pdf.name), file_(pdf.bytes, pdf.name) {}

  /// Hands the pages over one at a time, numbered from 1. Any thread may call it.
  /// Throws a std::runtime_error if `pdftoppm` fails.
  void draw(PageRange pages, RasterStyle style, const std::function<void(int, const Raster&)>& take) const;

 private:
  std::string name_;
  NamelessFile file_;
};

}  // namespace mazebook::inspect
