#pragma once

#include <array>
#include <map>
#include <tuple>

#include "layout/scene/landscape.hpp"

namespace mazebook::layout {

/// The one colour of every outline, which makes pictures from different hands one family.
constexpr Colour kOutlineBrown = rgb(0x4a2f22);

/// Draws a scene's pictures. Each is worked out once for each size, since a page shows some of them dozens of times.
class Stickers {
 public:
  static constexpr int kSlabs = 6;

  explicit Stickers(Pen& pen) : pen_(pen) {}

  /// In colour with an outline, or as line art. A `lead` has a bolder one.
  void draw(const PlacedProp& placed, bool lead = false);

  /// Boxes, from the top down, that hold all of its ink.
  std::array<Rect, kSlabs> slabs_of(const PlacedProp& placed);

 private:
  Pen& pen_;
  std::map<std::tuple<const Drawing*, double, bool>, Group> drawn_;
  std::map<const Drawing*, std::array<Rect, kSlabs>> slabs_;  // In a box of side 1.
};

/// With that built-in font first. A template of the user's own keeps its lettering.
FontChoices unless_own(FontChoices fonts, const char* name);

/// As large as fits in `room`, standing on its foot, and turned toward `gaze`.
PlacedProp stood_in(const Prop& prop, const Rect& room, double gaze);

}  // namespace mazebook::layout
