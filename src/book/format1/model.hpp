#pragma once

#include "book/model.hpp"

namespace mazebook::book::format1 {

/// Released, and so frozen: every constant, draw and order in this folder decides mazes that are in print.
const Model& model();

}  // namespace mazebook::book::format1
