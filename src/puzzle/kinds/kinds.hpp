#pragma once

#include "puzzle/kind.hpp"

// clang-format off
namespace mazebook::puzzle::kinds {
namespace classic { Kind kind(); }
}  // namespace mazebook::puzzle::kinds
// clang-format on
