#pragma once

#include <vector>

#include "layout/figure/maze_figure.hpp"

// Mazes that set a task. `trace_maze`, `fit_maze` and `draw_maze` turn here for them, so no page need know a kind.
namespace mazebook::layout {

struct SignedArt {
  /// A floor's walls, as a maze with no task.
  struct Floor {
    Maze maze;
    MazeArt art;
    Point offset;
  };
  std::vector<Floor> floors;
  std::vector<int> route;
  std::shared_ptr<const Path> rules;  ///< Between tiles.
};

MazeArt trace_signed_maze(const Maze& maze, const std::vector<int>& route, const Template& look);

/// The walls or the board, the answer, and the signs over both.
void draw_signed_maze(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const MazeFit& fit,
                      bool with_answer);

/// What a task takes from the edges of a maze's area.
struct TaskRoom {
  double line = 0;          ///< Above, for the instructions.
  double blanks = 0;        ///< Below, for boxes to write in, or for what the answer comes to.
  double margin = 0;        ///< All round, for the names of starts and floors.
  double least_cell = 0;    ///< That holds its signs.
  double largest_cell = 0;  ///< At which its signs do not yet look like a mistake.

  [[nodiscard]] Rect inside(const Rect& area) const {
    return area.without_top(line).without_bottom(blanks).inset(margin);
  }
  [[nodiscard]] Extent around(Extent inner) const {
    return {inner.width + 2 * margin, inner.height + 2 * margin + line + blanks};
  }
};

TaskRoom task_room(const Recipe& recipe, MarkSizes marks);

/// The size of the instructions over a maze in that area.
double task_type(const Template& look, Extent area);

std::string instructions_of(const Maze& maze, const Labels& labels);

/// The words that go with a maze: its instructions, its floors' names, and its boxes to write in.
void draw_task(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const Labels& labels,
               const MazeFit& fit, bool with_answer);

/// Where a picture may stand beyond each of several starts, all of one size. None if they would be too small.
std::vector<Rect> start_picture_boxes(const Maze& maze, const MazeFit& fit);

/// The start of the template's `turn`th pair of pictures, at every start: a story may name its hero, who must get
/// there.
void draw_start_pictures(Pen& pen, const Maze& maze, const Template& look, const MazeFit& fit, int turn);

}  // namespace mazebook::layout
