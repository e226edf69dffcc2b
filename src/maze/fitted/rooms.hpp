#pragma once

#include <vector>

#include "maze/fitted/barriers.hpp"
#include "maze/fitted/faces.hpp"

namespace mazebook::maze {

/// One face or several, with no wall between them.
struct Room {
  std::vector<int> flanks;  ///< Of the walls round it. Empty once it has become part of another.
  Rect bounds;
  Point centre;
  double clearance = 0;  ///< At the centre.
  bool in_maze = false;
};

/// Pieces of wall between two rooms, end to end, whose removal would make a passage of full width.
struct Door {
  int a = 0;  ///< Room.
  int b = 0;
  std::vector<int> flanks;  ///< Those that face `a`.
  std::vector<Point> way;   ///< The points to pass from the centre of `a` to that of `b`.
};

/// Makes rooms of faces. A sliver becomes part of its neighbour, and what no passage can reach is walled off.
class FloorPlan {
 public:
  FloorPlan(Faces faces, const FloorEdge& floor_edge);

  [[nodiscard]] const Faces& faces() const { return faces_; }
  [[nodiscard]] const std::vector<Room>& rooms() const { return rooms_; }
  [[nodiscard]] int room_of(int flank) const { return room_of_[flank]; }
  /// They join all the rooms in the maze, and no two join the same pair.
  [[nodiscard]] const std::vector<Door>& doors() const { return doors_; }
  [[nodiscard]] int cell_count() const { return cell_count_; }

 private:
  struct Neighbour {
    int room = kNone;
    double shared = 0;
  };

  void gather_rooms();
  [[nodiscard]] Barriers barriers_round(const Room& room) const;
  void find_centre(Room& room) const;
  /// The one with which it shares the most wall.
  [[nodiscard]] Neighbour closest_to(const Room& room, bool in_maze) const;
  void merge(int room, int into);
  void merge_slivers();
  void find_doors();
  void keep_largest_part();
  void attach_alcoves();

  Faces faces_;
  const FloorEdge* edge_;
  double least_room_;
  double ample_room_;
  std::vector<Room> rooms_;
  std::vector<int> room_of_;
  std::vector<int> merged_into_;
  std::vector<Door> doors_;
  int cell_count_ = 0;
};

}  // namespace mazebook::maze
