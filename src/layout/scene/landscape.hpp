#pragma once

#include <functional>

#include "base/random.hpp"
#include "layout/figure/illustration.hpp"
#include "spec/theme.hpp"

namespace mazebook::layout {

/// The part of a page that an illustration fills.
struct Stage {
  Rect box;
  bool bleeds = false;  ///< Otherwise its corners are round.

  /// Of scenery, to that on a Letter page.
  [[nodiscard]] double scale() const { return std::sqrt(box.width * box.height / (540.0 * 700)); }
};

struct PlacedProp {
  const Prop* prop = nullptr;
  Rect box;
  bool mirrored = false;
};

struct Landscape {
  const Scenery& scenery;
  const Daylight& light;
  Stage stage;
  double horizon = 0;  ///< Where the ground, the sea bed or the moon begins.
  /// Whether a box is clear of all that will be drawn in front.
  std::function<bool(const Rect&)> is_free;
  Rect plate;                          ///< Words will cover it.
  std::vector<PlacedProp> characters;  ///< They will stand in front. In black ink, scenery stops short of them.
};

/// Sky, skyline and ground, and then the scenery's pictures wherever there is room.
void draw_landscape(Pen& pen, const Landscape& landscape, Random random);

/// So that a child who is sent to the egg sees only one.
Scenery without_lookalikes(Scenery scenery, const std::vector<std::string>& names);

/// Under something that stands on the ground in `box`.
void draw_shadow(Pen& pen, const Daylight& light, const Rect& box);

/// A white panel with round corners, for words.
void draw_plate(Pen& pen, const Rect& box, Colour edge);

/// The box of `prop` at that height, standing on `foot`.
Rect standing_box(const Prop& prop, Point foot, double height);

}  // namespace mazebook::layout
