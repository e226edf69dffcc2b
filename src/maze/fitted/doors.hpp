#pragma once

#include <optional>
#include <vector>

#include "maze/fitted/rooms.hpp"

namespace mazebook::maze {

/// The room on one side of a wall.
struct DoorSide {
  int room = 0;
  Point centre;
  const Barriers& barriers;
};

/// A door among the `shared` flanks, which face `a`, if there is a clear way through one from centre to centre.
std::optional<Door> find_door(const Faces& faces, std::vector<int> shared, const DoorSide& a, const DoorSide& b);

}  // namespace mazebook::maze
