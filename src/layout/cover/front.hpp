#pragma once

#include "layout/cover/words.hpp"

namespace mazebook::layout {

enum class SealShape : std::uint8_t { starburst, disc };

/// The words of a front, fitted, and the room that they leave for art.
struct Front {
  Heading heading;
  TitleAt at = TitleAt::top;
  Rect title;
  Rect art;                        ///< With the title in the middle, it lies under the title too.
  std::vector<std::string> seals;  ///< The series' number, and the badges that matter most.
  std::string other_badges;
  std::string author;
  Stack foot_badges;  ///< These two are placed.
  Stack foot_author;
  Rect foot;  ///< The strip that holds them, out to the bleed.
};

struct FrontPlan {
  double title_share = 0.34;  ///< Of the safe area's height. A long title may take more.
  TitleAt at = TitleAt::top;  ///< Unless the spec says otherwise.
  int seals = 2;
  double inset = 0;  ///< Of the title from the safe area's sides.
};

Front lay_out_front(Canvas& canvas, const FrontPlan& plan);

/// A strip across the whole panel behind the title. It runs off the edge that the title is next to.
Rect title_band(const Canvas& canvas, const Front& front);

/// Over the art, and so on a band if it lies in the middle and has no outline.
void draw_title(Canvas& canvas, const Front& front);

/// The other badges and the author, on a strip of `ground` .
void draw_foot(Canvas& canvas, const Front& front, Colour ground);

/// Words as large as they fit in `room`, with a number among them larger still.
void draw_badge_words(Canvas& canvas, const std::string& text, const Rect& room, Colour colour, bool round);

/// In the corners of `box`, from the right: at its top, or with `down` of 1 at its foot.
void draw_seals(Canvas& canvas, const Front& front, const Rect& box, double down, SealShape shape, double radius);

}  // namespace mazebook::layout
