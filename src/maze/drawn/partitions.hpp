#pragma once

#include <vector>

#include "maze/drawn/lanes.hpp"

namespace mazebook::maze::drawn {

/// Gives each dot to the room of its zone whose lane is nearest, and finds the walls between them.
class Partitioner {
 public:
  Partitioner(const FloorPlan& plan, const std::vector<Lane>& rooms);

  [[nodiscard]] std::vector<Partition> walls() const;
  /// Ink for the floor that is no use to a solver: the rooms that are not `kept`, and nooks too narrow to enter.
  [[nodiscard]] std::vector<Partition> infill(const std::vector<bool>& kept) const;

 private:
  /// The side of a dot that runs from the corner at `x`, `y` to the right, or else downward.
  struct Seam {
    int x = 0;
    int y = 0;
    bool down = false;
  };
  struct Crossing {
    Point place;
    bool bold = false;
  };

  [[nodiscard]] int owner_at(int x, int y) const;
  [[nodiscard]] bool parts_owners(Seam seam) const;
  [[nodiscard]] Crossing crossing_of(Seam seam) const;
  [[nodiscard]] bool is_junction(int x, int y) const;
  [[nodiscard]] Point junction_at(int x, int y) const;
  [[nodiscard]] Partition follow(Seam seam, int x, int y, std::vector<bool>& followed) const;
  [[nodiscard]] float weight_at(Point place, bool border) const;

  const FloorPlan& plan_;
  int room_count_;
  std::vector<Point> points_;  // Of all the lanes.
  Field<int> nearest_;
  Field<int> owners_;  // A room, or where a zone has none, a number past theirs.
};

}  // namespace mazebook::maze::drawn
