#pragma once

#include "book/model.hpp"

namespace mazebook::book::format2 {

/// Every constant, draw and order in this folder and in puzzle/grading decides mazes, and is frozen on release.
const Model& model();

}  // namespace mazebook::book::format2
