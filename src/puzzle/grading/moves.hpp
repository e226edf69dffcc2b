#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "maze/maze.hpp"

namespace mazebook::puzzle {

/// One wall taken away and put up elsewhere. In a maze whose walls are whole tiles, the numbers are those of tiles.
struct WallMove {
  int opened = kNone;
  int closed = kNone;
};

/// Whether a wall may be taken away, and whether one may be put up. Neither asks if the maze stays in one piece.
bool can_open(const Maze& maze, int wall);
bool can_close(const Maze& maze, int wall);

/// A carved maze, and the walls that have been moved in it since.
class Rework {
 public:
  /// `seed` is the one that carved it.
  Rework(Maze maze, Openings openings, std::string seed);

  void add(WallMove move);
  /// Of the latest move.
  void undo();

  [[nodiscard]] const Maze& maze() const { return maze_; }
  [[nodiscard]] Maze take_maze() && { return std::move(maze_); }
  /// Whether the maze's openings are found from this cell, which must therefore stay floor.
  [[nodiscard]] bool is_anchor(int cell) const { return cell == first_start_.cell; }
  /// The carving's seed with the moves after it, as in "9c1f…~1a.2f.b0.b3", so that it alone makes the maze again.
  [[nodiscard]] std::string seed() const;

 private:
  void shift(WallMove move);

  Maze maze_;
  Openings openings_;
  std::string seed_;
  Opening first_start_;
  Opening first_finish_;
  std::vector<WallMove> moves_;
};

/// As `make_maze`, for any seed or for `Rework::seed`. Throws an InputError if its moves are another maze's.
Maze remake_maze(const Recipe& recipe, std::shared_ptr<const Grid> grid, std::string_view seed);

}  // namespace mazebook::puzzle
