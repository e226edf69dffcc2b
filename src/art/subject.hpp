#pragma once

#include <vector>

#include "art/drawing.hpp"
#include "art/patches.hpp"
#include "art/trace.hpp"

namespace mazebook::art {

/// Under this luma, a colour may be that of a drawing's lines.
constexpr double kLineLuma = 0.3;

/// A picture, parted into the floor that a maze can lie on and the art that it must go round. Lengths are in pixels.
struct Subject {
  Drawing drawing;
  Rect bounds;  ///< Of the drawing.
  Stencil silhouette;
  std::vector<Contour> floor;
  Path art;  ///< The outline of all that is not floor.
  /// If the floor's only dark parts are drawn lines, which would pass for walls: the colour that takes their place.
  std::optional<Colour> under_lines;
  /// The luma that parts the floor's darker colours, such as a bee's stripes, from the rest; 0 if all are much alike.
  double shaded_below = 0;
};

/// Parts one picture in several ways, from the one that keeps the most art to the one that keeps none.
class SubjectCutter {
 public:
  static constexpr int kWays = 4;

  /// `floor_layers`, a flag for each layer, may say which are floor. Every way is then that one.
  explicit SubjectCutter(const Drawing& drawing, std::vector<bool> floor_layers = {});

  [[nodiscard]] bool blank() const { return patchwork_.patches().empty(); }
  /// A flag for each patch of colour: whether it is floor.
  [[nodiscard]] std::vector<bool> floor_patches(int way) const;
  [[nodiscard]] Subject cut(const std::vector<bool>& floor) const;

 private:
  std::vector<bool> floor_layers_;
  Drawing drawing_;
  Rect bounds_;
  Patchwork patchwork_;
  Stencil silhouette_;
};

}  // namespace mazebook::art
