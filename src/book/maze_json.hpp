#pragma once

#include <string>

#include "book/puzzle.hpp"

namespace mazebook::book {

/// A maze as other programs read it. docs/formats.md describes it.
std::string maze_as_json(const Puzzle& puzzle);

}  // namespace mazebook::book
