#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/layers.hpp"

namespace mazebook::layout {

/// A run of a title that is never parted.
struct Phrase {
  std::string text;
  std::string gap;           ///< What stands before it when it does not start a line.
  double break_cost = 0;     ///< Of starting a line with it: about 0 where a reader would pause.
  bool starts_line = false;  ///< The user broke the line here.
  bool names_mazes = false;  ///< It holds the word that a shopper is looking for.
  bool qualifies = false;    ///< It opens an aside, as "for Kids" and "Ages 4-8" do.
};

/// Parts a title wherever a line may end: never after "for" or "the", nor inside "Ages 4 to 8". The worst places are
/// given up until there are `most` phrases or fewer.
std::vector<Phrase> phrases_of(std::string_view title, int most);

bool has_digit(std::string_view text);

}  // namespace mazebook::layout
