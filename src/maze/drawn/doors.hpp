#pragma once

#include <vector>

#include "maze/drawn/lanes.hpp"

namespace mazebook::maze::drawn {

/// Cuts each room's lane back to the stretch that is clear of every wall, which may be none. Then finds a door in each
/// partition that has a place for one, those of the frame included.
std::vector<Door> find_doors(const FloorPlan& plan, const std::vector<Partition>& walls, std::vector<Lane>& rooms,
                             Random& random);

/// Those between two rooms that a maze may use. Borders keep few, so that they still draw their lines. Half way from
/// start to finish there are doors only in the middle of the picture, so every route crosses it.
std::vector<Door> usable_doors(const FloorPlan& plan, const std::vector<Partition>& walls,
                               const std::vector<Lane>& rooms, const std::vector<Door>& doors, Random& random);

}  // namespace mazebook::maze::drawn
