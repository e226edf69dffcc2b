#include "maze/recipe.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "maze/drawn/drawn.hpp"
#include "maze/fitted/following.hpp"
#include "maze/isometric/terraces.hpp"
#include "maze/mask.hpp"
#include "maze/terrain/carve.hpp"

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
  return {&Recipe::algorithm,
          phrase("maze.algorithm_not_on_shape",
                 {{"algorithm", as_choice(name_of(recipe.algorithm))}, {"shape", as_choice(name_of(recipe.shape))}}),
          phrase("maze.algorithm_works_on", {{"shapes", as_each(as_choice, shapes)},
                                             {"shape", as_choice(name_of(recipe.shape))},
                                             {"algorithms", as_each(as_choice, algorithms)}})};
}

std::optional<Conflict> find_size_conflict(Shape shape, Size size) {
  if (traits_of(shape).rings && size.columns != size.rows) {
    return Conflict{&Recipe::size, phrase("maze.circle_size"), phrase("maze.circle_size_example")};
  }
  if (traits_of(shape).zigzags && size.columns < 2) {
    return Conflict{&Recipe::size, phrase("maze.triangles_need_columns"), {}};
  }
  const std::int64_t cells = cell_count(shape, size);
  if (cells < 2) return Conflict{&Recipe::size, phrase("maze.too_few_cells"), phrase("maze.smallest_size")};
  if (cells > kMostCellsInMaze) {
    return Conflict{
        &Recipe::size,
        phrase("maze.too_many_cells", {{"size", to_string(size)}, {"cells", cells}, {"limit", kMostCellsInMaze}}),
        {}};
  }
  return std::nullopt;
}

std::optional<Conflict> find_building_conflict(const Recipe& recipe) {
  const auto clash = [](const Member& member, const char* key) {
    return Conflict{member, phrase("maze.not_in_building", {{"key", as_key(key)}}), phrase("maze.building_has_own")};
  };
  if (recipe.kind != Recipe().kind) return clash(&Recipe::kind, "kind");
  if (recipe.mask) return clash(&Recipe::mask, "mask");
  if (recipe.weave > 0) return clash(&Recipe::weave, "weave");
  if (recipe.openings != Openings::opposite) return clash(&Recipe::openings, "openings");
  const auto [shorter, longer] = std::minmax(recipe.size.columns, recipe.size.rows);
  if (longer == 0 ||
      (shorter >= kLeastBuildingSide && longer <= std::min(kMostBuildingSide, kMostBuildingStretch * shorter)))
    return std::nullopt;
  return Conflict{
      &Recipe::size, phrase("maze.no_building_of_size", {{"size", to_string(recipe.size)}}),
      phrase("maze.building_sizes",
             {{"least", kLeastBuildingSide}, {"most", kMostBuildingSide}, {"times", kMostBuildingStretch}})};
}

std::optional<Conflict> find_drawn_conflict(const Recipe& recipe) {
  const auto shape = as_choice(name_of(recipe.shape));
  if (recipe.mask && recipe.shape == Shape::ornament)
    return Conflict{&Recipe::shape, phrase("maze.ornament_takes_no_picture"), phrase("maze.flow_draws_pictures")};
  if (recipe.mask && recipe.mask->kind == MaskKind::text)
    return Conflict{&Recipe::mask, phrase("maze.no_text_in_flow"), phrase("maze.masks_work_on")};
  if (recipe.openings == Openings::centre)
    return Conflict{&Recipe::openings, phrase("maze.no_centre_on_shape", {{"shape", shape}}), {}};
  const auto [columns, rows] = recipe.size;
  if (recipe.size == Size{} ||
      (std::min(columns, rows) >= drawn::kShortestSide && std::max(columns, rows) <= drawn::kLongestDrawnSide))
    return std::nullopt;
  return Conflict{&Recipe::size,
                  phrase("maze.drawn_size",
                         {{"shape", shape}, {"least", drawn::kShortestSide}, {"most", drawn::kLongestDrawnSide}}),
                  {}};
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
  if (traits_of(recipe.shape).raised || traits_of(recipe.shape).drawn) return false;
  return traits_of(recipe.shape).tile == nullptr || (recipe.mask && recipe.mask->subject);
}

double clear_share(const Recipe& recipe) {
  if (recipe.terrain) return recipe.terrain->width;
  if (traits_of(recipe.shape).raised) return 0.74;
  if (traits_of(recipe.shape).drawn) return drawn::kClearWidth;
  if (is_fitted(recipe)) return fitted_clear_share(recipe);
  if (recipe.weave > 0 || recipe.algorithm == Algorithm::pathfinder) return 0.52;
  return traits_of(recipe.shape).rings ? 0.62 : 0.86;  // Rings' cells are as little as three quarters wide.
}

bool uses_twistiness(Algorithm algorithm) {
  return algorithm == Algorithm::backtracker || algorithm == Algorithm::hunt_and_kill;
}

bool works_on(Algorithm algorithm, Shape shape) {
  if (algorithm == Algorithm::pathfinder) return traits_of(shape).right_angles;
  const ShapeTraits& traits = traits_of(shape);
  return algorithm != Algorithm::recursive_division || !(traits.rings || traits.raised || traits.drawn);
}

std::optional<Conflict> find_conflict(const Recipe& recipe) {
  if (!works_on(recipe.algorithm, recipe.shape)) return wrong_shape(recipe);
  if (traits_of(recipe.shape).drawn) {
    if (std::optional<Conflict> conflict = find_drawn_conflict(recipe)) return conflict;
  } else if (recipe.mask && recipe.mask->kind == MaskKind::photo) {
    return Conflict{&Recipe::shape, phrase("maze.photo_needs_flow"), {}};
  }
  if (traits_of(recipe.shape).raised) return find_building_conflict(recipe);
  if (recipe.mask && traits_of(recipe.shape).rings) {
    return Conflict{&Recipe::mask, phrase("maze.no_mask_on_circle"), phrase("maze.masks_work_on")};
  }
  if (recipe.weave > 0 && !traits_of(recipe.shape).right_angles) {
    return Conflict{&Recipe::weave, phrase("maze.no_weave_on_shape", {{"shape", as_choice(name_of(recipe.shape))}}),
                    phrase("maze.bridges_work_on")};
  }
  if (recipe.algorithm == Algorithm::pathfinder && (recipe.weave > 0 || recipe.braid > 0)) {
    return Conflict{recipe.weave > 0 ? &Recipe::weave : &Recipe::braid, phrase("maze.no_weave_with_pathfinder"),
                    phrase("maze.weave_works_otherwise")};
  }
  if (recipe.algorithm == Algorithm::pathfinder && is_fitted(recipe)) {
    return Conflict{&Recipe::algorithm, phrase("maze.no_pathfinder_in_mask"), phrase("maze.pathfinder_has_tiles")};
  }
  if (const std::int64_t cells = cell_count(recipe.shape, recipe.size);
      is_fitted(recipe) && cells > kMostCellsInFittedMaze) {
    return Conflict{&Recipe::size,
                    phrase("maze.too_many_fitted_cells",
                           {{"size", to_string(recipe.size)}, {"cells", cells}, {"limit", kMostCellsInFittedMaze}}),
                    {}};
  }
  if (recipe.terrain && recipe.size != Size{} &&
      (std::min(recipe.size.columns, recipe.size.rows) < kShortestTerrainSide ||
       cell_count(recipe.shape, recipe.size) > kMostTerrainCells)) {
    return Conflict{&Recipe::size, phrase("maze.terrain_not_at_size", {{"size", to_string(recipe.size)}}),
                    phrase("maze.terrain_sizes", {{"side", kShortestTerrainSide}, {"cells", kMostTerrainCells}})};
  }
  return recipe.size == Size{} ? std::nullopt : find_size_conflict(recipe.shape, recipe.size);
}

}  // namespace mazebook::maze
