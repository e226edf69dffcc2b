#pragma once

#include "spec/book.hpp"

namespace mazebook::layout {

/// `look` as an answer is drawn in it. In format 2 a route that would print grey is black, between grey walls: grey
/// between black walls merges with them once the cells are small.
inline Template answer_look(const Book& book, Template look) {
  if (book.format == 1 || !(book.black_ink() || look.answer.colour.is_grey())) return look;
  look.walls.colour = Colour::grey(0.52);
  look.walls.fill = Colour::grey(std::max(look.walls.fill.luma(), 0.85));
  look.answer.colour = kBlack;
  look.answer.thickness *= 0.85;
  return look;
}

}  // namespace mazebook::layout
