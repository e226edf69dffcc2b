#pragma once

#include <cstdint>
#include <string>

#include "maze/maze.hpp"

namespace mazebook::maze {

/// Names the exact cells, walls, openings and signs.
std::string digest_of(const Maze& maze);

/// The same for a maze, its rotations and its mirror images, whatever their openings.
using Fingerprint = std::uint64_t;
Fingerprint fingerprint_of(const Maze& maze);

/// Sixteen hexadecimal digits.
std::string to_hex(std::uint64_t number);

}  // namespace mazebook::maze
