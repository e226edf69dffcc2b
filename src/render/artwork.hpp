#pragma once

// Private to this layer.

#include <librsvg/rsvg.h>

#include "base/geometry.hpp"
#include "render/handles.hpp"

namespace mazebook::render {

/// A decoded PNG, JPEG or SVG.
class Artwork {
 public:
  /// `name` gives the format by its extension, and is for messages. Throws an InputError if the picture is damaged or
  /// too large.
  Artwork(std::string_view bytes, const std::string& name);

  [[nodiscard]] bool is_vector() const { return svg_ != nullptr; }
  /// In pixels; of an SVG, only the proportions matter.
  [[nodiscard]] Extent size() const { return size_; }

  /// Draws it from the origin, stretched to `size`.
  void draw(cairo_t* context, Extent size) const;
  /// On white, so with no transparency.
  [[nodiscard]] Surface flattened(int width, int height) const;

 private:
  void load_svg(std::string_view bytes);
  void load_raster(std::string_view bytes);

  std::string name_;
  Extent size_;
  GHandle<RsvgHandle> svg_;
  Surface pixels_;
};

}  // namespace mazebook::render
