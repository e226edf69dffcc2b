#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/pixels.hpp"
#include "render/artwork.hpp"

namespace mazebook::render {

struct RasterPicture {
  Pixels pixels;
  std::vector<Diagnostic> flaws;
  /// Whether a plain reader of PNG and JPEG would show something else.
  bool corrected = false;
};

/// Its kind is told by its first bytes, whatever its name. Throws an InputError if it cannot be read.
RasterPicture read_raster(std::string_view bytes, const std::string& name, Viewing viewing);

/// Whether the bytes start as a PNG, a JPEG or a WebP does.
bool is_raster(std::string_view bytes);

}  // namespace mazebook::render
