#pragma once

#include "layout/cover/design.hpp"

namespace mazebook::layout {

/// A display face; or, if it lacks one of the text's characters, a heavy plain one, or the book's own.
Lettering lettering_for(Face face, const std::string& text, const Book& book, TextMeasurer& type);

/// Throws an InputError if the words would be too small to print.
Stack fit_words(Canvas& canvas, const std::string& text, const StackStyle& style, Extent room);

/// Words of one size, no larger than `size`, broken by sense.
Stack fit_small_words(Canvas& canvas, const std::string& text, double size, Extent room);

/// With the pictures of its emoji.
void draw_run(Canvas& canvas, const Text& text);

void draw_words(Canvas& canvas, const Stack& words, Colour colour);

/// A title in its design's look, with its subtitle.
struct Heading {
  Stack title;
  Stack subtitle;
  double stretch = 1;  ///< Of the main line.
  double height = 0;
};

Heading fit_heading(Canvas& canvas, const std::string& subtitle, Extent room);

/// From the top of `box`.
void draw_heading(Canvas& canvas, const Heading& heading, const Rect& box);

}  // namespace mazebook::layout
