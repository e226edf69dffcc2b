#include <algorithm>
#include <numeric>

#include "maze/floors.hpp"
#include "maze/mask.hpp"
#include "puzzle/kinds/kinds.hpp"
#include "puzzle/parts/paths.hpp"

// Stairs join the same cell of two floors that follow each other. The start is on the first, the finish on the last.
namespace mazebook::puzzle::kinds::floors {
namespace {

constexpr int kStepsForStairs = 6;
constexpr int kLeastCellsOnFloor = 3;

/// Returns whether there was room for all.
bool place_stairs(Maze& maze, int flights, Random& random) {
  const Floors& floors = *maze.grid->floors;
  const int each = floors.plan->cell_count();
  maze.stairs.assign(maze.cells.size(), kNone);
  const auto is_free = [&](int cell) {
    const std::span<const Link> links = maze.grid->neighbours(cell);
    return cell != maze.start.cell && cell != maze.finish.cell && maze.stairs[cell] == kNone &&
           std::all_of(links.begin(), links.end(), [&](Link link) { return maze.stairs[link.cell] == kNone; });
  };
  for (int floor = 0; floor + 1 < floors.count(); ++floor) {
    Cells cells(each);
    std::iota(cells.begin(), cells.end(), floor * each);
    random.shuffle(cells);
    int placed = 0;
    for (const int cell : cells) {
      if (placed == flights || !is_free(cell) || !is_free(cell + each)) continue;
      maze.stairs[cell] = cell + each;
      maze.stairs[cell + each] = cell;
      ++placed;
    }
    if (placed < flights) return false;
  }
  for (int cell = 0, named = 0; cell < std::ssize(maze.stairs); ++cell) {
    if (maze.stairs[cell] < cell) continue;
    for (const int end : {cell, maze.stairs[cell]}) maze.signs.push_back({end, kNone, role::kStairs, tag(named)});
    ++named;
  }
  return true;
}

std::optional<Graded> attempt_floors(const Attempt& attempt) {
  const Floors& floors = *attempt.grid->floors;
  const int flights = std::clamp(floors.plan->cell_count() / 16, 2, std::min(5, kMostTags / (floors.count() - 1)));
  Maze maze = uncarved(attempt);
  Random random = attempt.stream("floors");
  if (!place_stairs(maze, flights, random)) return std::nullopt;
  const int root = random.below(maze.cells.size());
  if (maze.stairs[root] != kNone) return std::nullopt;
  Flags taken(maze.cells.size());
  taken[root] = 1;
  grow_branches(maze, taken, {root}, random);

  Assessment assessment = attempt.score_walls(maze);
  std::vector<int> cells_on(floors.count());
  int climbs = 0;
  for (std::size_t i = 0; i < assessment.route.size(); ++i) {
    ++cells_on[floors.floor_of(assessment.route[i])];
    if (i > 0 && maze.stairs[assessment.route[i]] == assessment.route[i - 1]) ++climbs;
  }
  const bool goes_back = climbs >= floors.count();
  if (*std::min_element(cells_on.begin(), cells_on.end()) < kLeastCellsOnFloor || (flights > 3 && !goes_back))
    return std::nullopt;
  assessment.score += kStepsForStairs * climbs * kScorePerStep;
  maze.task.label = "floors_task";
  return Graded{std::move(maze), std::move(assessment)};
}

/// The floors' own proportions, where they have any.
std::optional<double> fixed_aspect(const Recipe& recipe) {
  const ShapeTraits& traits = traits_of(recipe.shape);
  if (traits.rings) return 1;
  if (recipe.size != Size{}) return recipe.size.columns / (recipe.size.rows * traits.row_height);
  if (recipe.mask) return 1.0 * recipe.mask->bitmap.width / recipe.mask->bitmap.height;
  return std::nullopt;
}

void settle_floors(Recipe& recipe, double aspect) {
  KindSettings& settings = recipe.settings;
  if (settings.count == 0)
    settings.count = settings.aim == 0 ? 3 : (settings.aim < 300 ? 2 : (settings.aim < 700 ? 3 : 4));
  settings.floors_across = std::min(settings.floors_across, settings.count);
  if (settings.floors_across > 0) return;
  // The arrangement that gives each floor the most paper.
  double most = 0;
  for (int across = 1; across <= settings.count; ++across) {
    const int down = (settings.count + across - 1) / across;
    const Extent pane{aspect / across, 1.0 / down};
    const double own = fixed_aspect(recipe).value_or(std::clamp(pane.width / pane.height, 0.7, 2.0));
    const double height = scale_to_fit({own, 1}, pane);
    if (own * height * height <= most) continue;
    most = own * height * height;
    settings.floors_across = across;
  }
}

Limits limits_of_floors(const Recipe& recipe) {
  return {.lowest_level = recipe.settings.count + 1,
          .highest_level = 10,
          .cell = millimetres(5.2),
          .answer_cell = 12,
          .least_cells = 12,
          .margin = 4};
}

}  // namespace

Kind kind() {
  return {.name = "floors",
          .summary = "Several floors side by side, joined by stairs",
          .openings = {Openings::opposite, Openings::corners},
          .steps_per_cell = 1.7,
          .settle = settle_floors,
          .limits = limits_of_floors,
          .attempt = attempt_floors,
          .remedy = "puzzle.floors_needs",
          .example = [](Recipe& recipe) {
            recipe.size = {3, 4};
            recipe.settings = {.count = 2, .floors_across = 2};
          }};
}

}  // namespace mazebook::puzzle::kinds::floors
