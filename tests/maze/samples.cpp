#include "maze/samples.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/embedded.hpp"

namespace mazebook::testing {

std::shared_ptr<const Mask> built_in_mask(const std::string& name) {
  const auto file = nlohmann::json::parse(find_embedded(project_files(), "templates/masks/" + name + ".json").value());
  return std::make_shared<const Mask>(
      Mask{MaskKind::built_in, name, fill_rings(file.at("rings").get<std::vector<Polyline>>())});
}

std::shared_ptr<const Mask> mask_of(Bitmap bitmap) {
  return std::make_shared<const Mask>(Mask{MaskKind::picture, "picture", std::move(bitmap)});
}

std::vector<Size> assorted_sizes() {
  return {{1, 2}, {2, 1}, {1, 9},  {9, 1}, {2, 2},  {2, 3},   {3, 2},  {3, 3},
          {4, 4}, {5, 5}, {2, 15}, {7, 4}, {6, 11}, {12, 12}, {31, 8}, {17, 23}};
}

std::vector<Recipe> under_each_algorithm(Recipe recipe) {
  std::vector<Recipe> recipes;
  for (std::size_t i = 0; i < kAlgorithmNames.size(); ++i) {
    recipe.algorithm = static_cast<Algorithm>(i);
    if (!find_conflict(recipe)) recipes.push_back(recipe);
  }
  return recipes;
}

std::string describe(const Recipe& recipe) {
  return fmt::format("{} on {} {}, {} openings, mask {}, weave {}, braid {}", name_of(recipe.algorithm),
                     name_of(recipe.shape), to_string(recipe.size), name_of(recipe.openings),
                     recipe.mask ? recipe.mask->source : "none", recipe.weave, recipe.braid);
}

Passages::Passages(const Maze& maze) : neighbours(maze.cells.size()), start(maze.start.cell) {
  const auto join = [&](int a, int b) {
    neighbours.at(a).push_back(b);
    neighbours.at(b).push_back(a);
    ++count;
  };
  std::vector<int> first_mouth(maze.cells.size(), kNone);
  for (int index = 0; index < maze.grid->wall_count(); ++index) {
    const Wall& wall = maze.grid->walls[index];
    if (maze.walls[index] == WallState::open) join(wall.a, wall.b);
    if (maze.walls[index] != WallState::tunnel) continue;
    const int bridge = maze.cells[wall.a] == CellKind::bridge ? wall.a : wall.b;
    const int mouth = wall.a + wall.b - bridge;
    if (first_mouth[bridge] != kNone) join(first_mouth[bridge], mouth);
    first_mouth[bridge] = mouth;
  }
  for (const CellKind kind : maze.cells) walkable += kind == CellKind::solid ? 0 : 1;
}

std::vector<int> Passages::moves_from(int origin) const {
  std::vector<int> moves(neighbours.size(), kNone);
  std::vector<int> queue{origin};
  moves[origin] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const int cell : neighbours[queue[next]]) {
      if (moves[cell] != kNone) continue;
      moves[cell] = moves[queue[next]] + 1;
      queue.push_back(cell);
    }
  }
  return moves;
}

bool Passages::connected() const {
  const std::vector<int> moves = moves_from(start);
  return std::ssize(moves) - std::count(moves.begin(), moves.end(), kNone) == walkable;
}

}  // namespace mazebook::testing
