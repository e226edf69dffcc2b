#pragma once

#include <vector>

#include "book/candidates.hpp"

namespace mazebook::book {

/// A puzzle for each maze of the plan. None is in `taken`, which gains them all.
/// Throws an InputError if a target cannot be met, or the mazes run out.
std::vector<Puzzle> choose_puzzles(const Book& book, const MazePlan& plan, int volume, FingerprintSet& taken,
                                   const Tick& tick = {});

}  // namespace mazebook::book
