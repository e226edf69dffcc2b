#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/layers.hpp"

namespace mazebook::puzzle {

/// What a new reader mistakes a letter or a digit for. None for a character outside a to z, A to Z and 0 to 9.
std::vector<std::string> lookalikes_of(std::string_view letter);

}  // namespace mazebook::puzzle
