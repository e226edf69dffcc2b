#pragma once

#include <functional>
#include <memory>

#include "art/bitmap.hpp"
#include "base/format_rules.hpp"
#include "base/pixels.hpp"
#include "layout/page/page.hpp"

using cairo_t = struct _cairo;

namespace mazebook::render {

/// Draws what lies under a picture, in the coordinates of its box.
using Backdrop = std::function<void(cairo_t*)>;

/// Loads each picture once, and draws it so that a PDF holds it once. It is for one thread at a time.
class PictureStore {
 public:
  /// With `flatten`, users' pictures are drawn as opaque pixels, since they may hold transparency or hairlines.
  PictureStore(Files source, bool flatten);
  PictureStore(const PictureStore&) = delete;
  ~PictureStore();

  /// In pixels; of an SVG, only the proportions matter.
  Extent size_of(const Asset& asset);
  bool is_vector(const Asset& asset);
  /// Upright, in sRGB, and scaled down to fit `longest_side`.
  Pixels pixels_of(const Asset& asset, int longest_side);
  /// As `Artwork::flaws` gives them.
  std::vector<Diagnostic> flaws_of(const Asset& asset, Severity of_loss);
  /// For an SVG, that of its coarsest photo, if it has any.
  std::optional<double> dots_per_inch(const Picture& picture);
  /// A flattened picture takes in its `backdrop`. With none it is not flattened, being itself part of a backdrop.
  void draw(cairo_t* context, const Picture& picture, const Backdrop& backdrop);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Dark is inside; light or transparent is outside. It is at most 600 pixels on a side.
Bitmap read_silhouette(const std::string& bytes, const Json& path, const FormatRules& format, Severity of_loss,
                       Diagnostics& diagnostics);

}  // namespace mazebook::render
