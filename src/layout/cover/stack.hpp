#pragma once

#include "layout/page/pen.hpp"

namespace mazebook::layout {

/// How the lines of a stack are sized.
struct StackStyle {
  Lettering type;       ///< No line is larger than its size.
  double plain = 0.8;   ///< The most that another line's size may be, as a share of the main line's.
  double aside = 0.52;  ///< Likewise for a line such as "for Kids".
  double gap = 0.1;     ///< Between the lines' ink, as a share of their size.
  bool even = false;    ///< All lines are of one size.
  bool capitals = false;
  bool leads_with_number = false;  ///< The main line is the one with a number, and not the one that names mazes.
};

struct StackLine {
  TextRun run;
  std::string typed;    ///< The run's words, before they were made capitals.
  Rect ink;             ///< From the top left of the stack, as if every line were flush left.
  Point origin;         ///< Of the run, likewise.
  double baseline = 0;  ///< From the top of the stack, wherever that is placed.
  bool main = false;
  bool aside = false;
};

/// Words set as on a poster: broken by sense, with each line as large as it may be.
struct Stack {
  std::vector<StackLine> lines;
  Extent size;

  /// With its top at that of `box`, and each line aligned in it.
  [[nodiscard]] Stack placed(const Rect& box, Align align) const;
  [[nodiscard]] Rect ink() const;
  [[nodiscard]] double smallest_type() const;
};

Stack stack_words(const std::string& text, const StackStyle& style, Extent room, TextMeasurer& measurer);

}  // namespace mazebook::layout
