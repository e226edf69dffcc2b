#pragma once

#include <set>
#include <utility>
#include <vector>

#include "pages/image.hpp"

namespace mazebook::testing {

/// Pairs of landings, the lower number first.
using Joins = std::set<std::pair<int, int>>;

/// Which landings a disc so many points `wide` can slide between on a printed building, without touching a dark line.
/// It also passes straight under anything that has a bridge's yellow. `landings` are places on the page, `pitch` apart.
Joins walk_building(const Image& page, const std::vector<Point>& landings, double pitch, double wide);

}  // namespace mazebook::testing
