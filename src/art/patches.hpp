#pragma once

#include <map>
#include <vector>

#include "art/raster.hpp"
#include "art/stencil.hpp"

namespace mazebook::art {

/// A connected piece of one colour in a painting. Lengths are in pixels' edges.
struct ColourPatch {
  Colour colour;
  int layer = 0;  ///< One that has its colour, and is not apart from it.
  double area = 0;
  double perimeter = 0;
  double ground_border = 0;
  std::map<int, double> borders;  ///< With each patch that it touches.

  [[nodiscard]] double thickness() const { return 2 * area / perimeter; }
};

/// A painting, parted into patches.
class Patchwork {
 public:
  /// Layers whose flags in `apart` differ share no patch, even if they are of one colour.
  Patchwork(Painting painting, const std::vector<bool>& apart);

  [[nodiscard]] const std::vector<ColourPatch>& patches() const { return patches_; }
  /// The pixels of the patches that have their flag set.
  [[nodiscard]] Stencil stencil_of(const std::vector<bool>& chosen) const;

 private:
  int width_;
  RunRows rows_;  // A run's label is its patch, or -1 for the ground.
  std::vector<ColourPatch> patches_;
};

}  // namespace mazebook::art
