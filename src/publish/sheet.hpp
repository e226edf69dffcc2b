#pragma once

#include "publish/previews.hpp"

namespace mazebook::publish {

/// One page that stands alone, and the same page with its answer, as the bytes of two files.
struct LooseSheet {
  std::string puzzle;
  std::string answer;
  std::vector<Diagnostic> warnings;
};

/// The book's page that has the maze `number`, or its first, with no number or level on it, and with even margins.
LooseSheet make_sheet(const Project& project, const std::vector<Puzzle>& puzzles, std::optional<int> number,
                      ImageFormat format, double dots_per_inch = kPrintDotsPerInch);

}  // namespace mazebook::publish
