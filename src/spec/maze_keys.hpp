#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "spec/section.hpp"

namespace mazebook::spec {

/// A key that says what sort of maze is made. It is also a flag of `maze`, and a part of a manifest's recipe.
struct MazeKey {
  Row<Section> row;
  /// Its single value in a recipe, or null. A key that only steers the choice has none.
  std::function<Json(const Recipe&)> recorded;
  /// Why a section makes no use of it, or nothing if it does.
  std::function<std::string_view(const Section&)> why_idle;
};

const std::vector<MazeKey>& maze_keys();

/// The members of `pathfinder`.
const KeyTable<PathfinderSettings>& pathfinder_table();

/// Every maze key as a single value.
Json keys_of(const Recipe& recipe);

/// As the `mask` key would give it.
Json to_json(const Mask& mask);

}  // namespace mazebook::spec
