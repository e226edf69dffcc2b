#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "maze/grid.hpp"

namespace mazebook::maze {

/// What a sign means. Pages and the terminal draw by role, and know no kind.
namespace role {
constexpr std::string_view kLetter = "letter";
constexpr std::string_view kSpelling = "spelling";
constexpr std::string_view kStart = "start";
constexpr std::string_view kStep = "step";
constexpr std::string_view kQuestion = "question";
constexpr std::string_view kAnswer = "answer";
constexpr std::string_view kKey = "key";
constexpr std::string_view kDoor = "door";
constexpr std::string_view kJump = "jump";
constexpr std::string_view kStairs = "stairs";
constexpr std::string_view kItem = "item";
constexpr std::string_view kHazard = "hazard";
}  // namespace role

/// Something that a cell or a passage holds, as a letter or a door.
struct Sign {
  int cell = kNone;
  int wall = kNone;       ///< In place of a cell: the passage through this wall.
  std::string_view role;  ///< One of the constants above.
  std::string text;
};

/// What the signs stand on.
enum class Board : std::uint8_t {
  walls,
  tiles,  ///< Open cells, ruled apart.
  boxes,  ///< A box for each cell, and a bar for each passage.
};

/// How the route is marked, by a solver and in the key.
enum class Marking : std::uint8_t { line, shading, landings };

/// What a solver is asked to do. A classic maze asks nothing that needs saying.
struct Task {
  std::string_view label;  ///< The name of the line of instructions.
  std::vector<std::pair<std::string_view, std::string>> fields;
  Board board = Board::walls;
  Marking marking = Marking::line;
  std::vector<std::string> blanks;  ///< What belongs in each box under the maze. An empty one is a space.
  int count = 0;                    ///< The field that chooses the label's plural form.
  std::string_view kind = "classic";
  bool own_sums = false;  ///< The program wrote the questions, so their signs may follow the language.
};

}  // namespace mazebook::maze
