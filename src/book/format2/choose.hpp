#pragma once

#include <vector>

#include "book/puzzle.hpp"

namespace mazebook::book::format2 {

/// See `Model::choose`.
std::vector<Puzzle> choose_puzzles(const Book& book, const MazePlan& plan, int volume, FingerprintSet& taken,
                                   const Tick& tick);

}  // namespace mazebook::book::format2
