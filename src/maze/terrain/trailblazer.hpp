#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "maze/maze.hpp"

namespace mazebook::maze {

/// Lays paths on square cells that are all solid at first, one move at a time.
class Trailblazer {
 public:
  Trailblazer(const Recipe& recipe, std::shared_ptr<const Grid> grid, double bridges, Random random);

  /// The side, in cells, of a block that holds a hero or a goal.
  [[nodiscard]] int picture_side() const;
  /// Keeps a block for a picture, with a path out of it to the left or the right. Nothing if it has no room.
  std::optional<Stand> add_stand(Site corner, int side, bool leads_right);
  /// Likewise, with a path down from the cell `door`. On the top row the picture rises above the paths.
  std::optional<Stand> add_door(Site door, int side);
  /// Keeps a block that paths go round, if it has room.
  bool add_landmark(Site corner, Size size);

  /// Winds from one stand to the other in about `length` cells. Empty if they are cut off from each other.
  std::vector<int> join(const Stand& from, const Stand& to, int length);
  /// Keeps the unused cells round a picture, so that no wrong turn ends so near that it seems to arrive.
  void keep_clear_of(const Stand& stand);
  /// A new dead end of `length` cells from a path's cell. Returns its last cell, or kNone if it has no room.
  int branch(int from, int length);
  /// Lengthens a dead end by one move, and returns its last cell. kNone if it has no room.
  int extend(int end);

  /// Whether a branch may leave the cell.
  [[nodiscard]] bool may_fork(int cell) const;
  /// How many unused cells a branch from it could reach, up to `most`.
  [[nodiscard]] int room_beside(int cell, int most) const;
  /// The share of the cells that paths and pictures take.
  [[nodiscard]] double fill() const;
  [[nodiscard]] const Maze& maze() const { return maze_; }

  Maze finish(std::vector<Stand> starts, std::vector<Stand> goals) &&;

 private:
  struct Move {
    int cell = kNone;
    int under = kNone;  ///< The cell that becomes a bridge.
  };

  [[nodiscard]] bool is_free(int cell) const { return maze_.cells[cell] == CellKind::solid && kept_[cell] == 0; }
  [[nodiscard]] bool is_free(Site corner, Size size) const;
  [[nodiscard]] int cell_at(int column, int row) const;
  [[nodiscard]] int free_neighbours(int cell) const;
  [[nodiscard]] bool may_pass_under(int from, int cell) const;
  [[nodiscard]] std::vector<Move> moves_from(int cell) const;
  /// In moves over unused cells, or kNone. It stops once it has those of the `wanted` moves.
  [[nodiscard]] std::vector<int> distances_from(int origin, const std::vector<Move>& wanted) const;
  Rect keep(Site corner, Size size);
  Move pick(const std::vector<Move>& moves, const std::vector<double>& weights);
  void take(int from, Move move);

  Maze maze_;
  const Grid& grid_;
  Land land_;
  double bridges_;
  Random random_;
  std::vector<std::uint8_t> kept_;
};

}  // namespace mazebook::maze
