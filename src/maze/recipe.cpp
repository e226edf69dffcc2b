#include "maze/recipe.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "maze/mask.hpp"

namespace mazebook::maze {
namespace {

Conflict wrong_shape(const Recipe& recipe) {
  std::vector<std::string> algorithms;
  for (std::size_t i = 0; i < kAlgorithmNames.size(); ++i) {
    if (works_on(static_cast<Algorithm>(i), recipe.shape)) algorithms.emplace_back(kAlgorithmNames[i]);
  }
  std::vector<std::string> shapes;
  for (std::size_t i = 0; i < kShapeNames.size(); ++i) {
    if (works_on(recipe.algorithm, static_cast<Shape>(i))) shapes.emplace_back(kShapeNames[i]);
  }
  return {
      &Recipe::algorithm,
      fmt::format("{} does not work on the shape {}", name_of(recipe.algorithm), name_of(recipe.shape)),
      fmt::format("it works on {}. On {}, these work: {}.", joined(shapes), name_of(recipe.shape), joined(algorithms))};
}

std::optional<Conflict> find_size_conflict(Shape shape, Size size) {
  if (traits_of(shape).rings && size.columns != size.rows) {
    return Conflict{&Recipe::size, "a circle's size is one number, its count of rings", "write, for example, 12."};
  }
  if (traits_of(shape).zigzags && size.columns < 2) {
    return Conflict{&Recipe::size, "triangles need at least 2 columns to touch each other", {}};
  }
  const std::int64_t cells = cell_count(shape, size);
  if (cells < 2) return Conflict{&Recipe::size, "a maze needs at least 2 cells", "the smallest is 1x2, or 2 rings."};
  if (cells > kMostCellsInMaze) {
    return Conflict{&Recipe::size,
                    fmt::format("{} has {} cells; the limit is {} a maze", to_string(size), cells, kMostCellsInMaze),
                    {}};
  }
  return std::nullopt;
}

}  // namespace

std::string to_string(Size size) { return fmt::format("{}x{}", size.columns, size.rows); }

std::int64_t cell_count(Shape shape, Size size) {
  if (!traits_of(shape).rings) return std::int64_t{size.columns} * size.rows;
  std::int64_t cells = 0;
  for (const int count : cells_in_rings(size.rows)) cells += count;
  return cells;
}

bool is_fitted(const Recipe& recipe) {
  return traits_of(recipe.shape).tile == nullptr || (recipe.mask && recipe.mask->subject);
}

bool uses_twistiness(Algorithm algorithm) {
  return algorithm == Algorithm::backtracker || algorithm == Algorithm::hunt_and_kill;
}

bool works_on(Algorithm algorithm, Shape shape) {
  if (algorithm == Algorithm::pathfinder) return traits_of(shape).right_angles;
  return algorithm != Algorithm::recursive_division || !traits_of(shape).rings;
}

std::optional<Conflict> find_conflict(const Recipe& recipe) {
  if (!works_on(recipe.algorithm, recipe.shape)) return wrong_shape(recipe);
  if (recipe.mask && traits_of(recipe.shape).rings) {
    return Conflict{&Recipe::mask, "a mask does not work on the shape circle", "masks work on square, hex, triangle."};
  }
  if (recipe.weave > 0 && !traits_of(recipe.shape).right_angles) {
    return Conflict{&Recipe::weave, fmt::format("weave does not work on the shape {}", name_of(recipe.shape)),
                    "bridges work on square."};
  }
  if (recipe.algorithm == Algorithm::pathfinder && (recipe.weave > 0 || recipe.braid > 0)) {
    return Conflict{recipe.weave > 0 ? &Recipe::weave : &Recipe::braid, "weave and braid do not work with pathfinder",
                    R"(they work with every other algorithm. For loops, write "pathfinder": {"loops": true}.)"};
  }
  if (recipe.algorithm == Algorithm::pathfinder && is_fitted(recipe)) {
    return Conflict{&Recipe::algorithm, "pathfinder does not work with a fitted mask",
                    "its walls are whole tiles, which cannot follow a curve. Every other algorithm works."};
  }
  if (const std::int64_t cells = cell_count(recipe.shape, recipe.size);
      is_fitted(recipe) && cells > kMostCellsInFittedMaze) {
    return Conflict{&Recipe::size,
                    fmt::format("{} has {} cells; the limit is {} for organic cells, or with a fitted mask",
                                to_string(recipe.size), cells, kMostCellsInFittedMaze),
                    {}};
  }
  return recipe.size == Size{} ? std::nullopt : find_size_conflict(recipe.shape, recipe.size);
}

}  // namespace mazebook::maze
