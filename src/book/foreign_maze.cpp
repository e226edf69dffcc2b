#include "book/foreign_maze.hpp"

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
  throw InputError(phrase("input.missing", {{"key", as_key(key)}}), phrase("cli.maze_file_is"), document.place);
}

const std::vector<Json>& pairs_in(const Json& list, const Message& each) {
  if (!list.is(Json::Kind::list))
    throw InputError(wrong_kind(list, phrase("input.a_list")).first().message, {}, list.place);
  for (const Json& pair : list.items) {
    if (!pair.is(Json::Kind::list) || pair.items.size() != 2 || !pair.items[0].is(Json::Kind::number) ||
        !pair.items[1].is(Json::Kind::number))
      throw InputError(phrase("cli.expected_pair", {{"each", each}}), {}, pair.place);
  }
  return list.items;
}

int cell_at(const Json& index, const Grid& grid) {
  if (index.is(Json::Kind::number) && index.number >= 0 && index.number < grid.cell_count() &&
      index.number == std::floor(index.number))
    return index.whole();
  throw InputError(phrase("cli.no_such_cell"), phrase("cli.give_cell", {{"count", grid.cell_count()}}), index.place);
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
  for (const Json& cell : pairs_in(required(document, "cells"), phrase("cli.a_centre"))) {
    const Point centre{cell.items[0].number, cell.items[1].number};
    if (std::max(std::abs(centre.x), std::abs(centre.y)) > kFarthestCentre)
      throw InputError(phrase("cli.centre_too_far", {{"limit", kFarthestCentre}}), {}, cell.place);
    grid.centres.push_back(centre);
  }
  link_passages(grid, pairs_in(required(document, "passages"), phrase("cli.a_passage")));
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
    throw InputError(phrase("cli.start_is_finish"), {}, document["finish"].place);

  const Exploration tree = explore(maze, maze.start.cell);
  if (tree.parent[maze.finish.cell] == kNone)
    throw InputError(phrase("cli.no_route"), phrase("cli.cells_count_from_0"), document["finish"].place);
  for (int cell = 0; cell < grid.cell_count(); ++cell) {
    if (tree.parent[cell] != kNone) continue;
    maze.cells[cell] = CellKind::solid;
    for (const Link link : grid.neighbours(cell)) maze.walls[link.wall] = WallState::closed;
  }
  return maze;
}

}  // namespace mazebook::book
