#include "book/foreign_maze.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "input/form.hpp"
#include "maze/solve.hpp"

namespace mazebook::book {
namespace {

// Beyond it, squares of distances would overflow.
constexpr double kFarthestCentre = 1e9;

const Json& required(const Json& document, std::string_view key) {
  if (!document[key].is_null()) return document[key];
  throw InputError(fmt::format("\"{}\" is missing here", key),
                   R"(a maze is {"cells": [[x, y], …], "passages": [[0, 1], …], "start": 0, "finish": 9}.)",
                   document.place);
}

const std::vector<Json>& pairs_in(const Json& list, std::string_view each) {
  if (!list.is(Json::Kind::list)) throw InputError(wrong_kind(list, "a list").what(), {}, list.place);
  for (const Json& pair : list.items) {
    if (!pair.is(Json::Kind::list) || pair.items.size() != 2 || !pair.items[0].is(Json::Kind::number) ||
        !pair.items[1].is(Json::Kind::number))
      throw InputError(fmt::format("expected {}", each), {}, pair.place);
  }
  return list.items;
}

int cell_at(const Json& index, const Grid& grid) {
  if (index.is(Json::Kind::number) && index.number >= 0 && index.number < grid.cell_count() &&
      index.number == std::floor(index.number))
    return index.whole();
  throw InputError("there is no such cell",
                   fmt::format("give its place in \"cells\", which has {} and counts from 0.", grid.cell_count()),
                   index.place);
}

/// Each passage stands in for a wall that is open. Some tools list one from both its ends.
void link_passages(Grid& grid, const std::vector<Json>& passages) {
  std::set<std::pair<int, int>> listed;
  std::vector<std::vector<Link>> links(grid.centres.size());
  for (const Json& passage : passages) {
    const int a = cell_at(passage.items[0], grid);
    const int b = cell_at(passage.items[1], grid);
    if (a == b || !listed.emplace(std::min(a, b), std::max(a, b)).second) continue;
    links[a].push_back({b, grid.wall_count()});
    links[b].push_back({a, grid.wall_count()});
    grid.walls.push_back({a, b});
  }
  grid.first_link = {0};
  for (const std::vector<Link>& of_cell : links) {
    grid.links.insert(grid.links.end(), of_cell.begin(), of_cell.end());
    grid.first_link.push_back(static_cast<int>(grid.links.size()));
  }
}

Grid grid_of(const Json& document) {
  Grid grid;
  grid.shape = chosen<Shape>(kShapeNames, document["shape"]);  // Format 1's score measures in a shape's steps.
  for (const Json& cell : pairs_in(required(document, "cells"), "a cell's centre, as in [0.5, 2]")) {
    const Point centre{cell.items[0].number, cell.items[1].number};
    if (std::max(std::abs(centre.x), std::abs(centre.y)) > kFarthestCentre)
      throw InputError(fmt::format("this centre is beyond the limit of {:g}", kFarthestCentre), {}, cell.place);
    grid.centres.push_back(centre);
  }
  link_passages(grid, pairs_in(required(document, "passages"), "the two cells of a passage, as in [0, 1]"));
  return grid;
}

}  // namespace

Maze read_foreign_maze(const Json& document) {
  Maze maze{std::make_shared<const Grid>(grid_of(document))};
  const Grid& grid = *maze.grid;
  maze.walls.assign(grid.walls.size(), WallState::open);
  maze.cells.assign(grid.centres.size(), CellKind::floor);
  maze.start.cell = cell_at(required(document, "start"), grid);
  maze.finish.cell = cell_at(required(document, "finish"), grid);
  if (maze.start.cell == maze.finish.cell)
    throw InputError("the start and the finish are the same cell", {}, document["finish"].place);

  const Exploration tree = explore(maze, maze.start.cell);
  if (tree.parent[maze.finish.cell] == kNone)
    throw InputError("no route leads from the start to the finish", "cells count from 0.", document["finish"].place);
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    if (tree.parent[cell] != kNone) continue;
    maze.cells[cell] = CellKind::solid;
    for (const Link link : grid.neighbours(cell)) maze.walls[link.wall] = WallState::closed;
  }
  return maze;
}

}  // namespace mazebook::book
