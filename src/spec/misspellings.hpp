#pragma once

#include <set>
#include <string>
#include <vector>

#include "base/layers.hpp"

namespace mazebook::spec {

/// From one to three ways in which a child might misspell `word`, the likeliest first, in the word's own case. None is
/// an English word, or one of the `right` words, which are in lower case.
std::vector<std::string> misspellings_of(const std::string& word, const std::set<std::string>& right);

}  // namespace mazebook::spec
