#include "book/format2/plan.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "book/format2/grader.hpp"
#include "book/format2/looks.hpp"
#include "puzzle/kind.hpp"
#include "spec/limits.hpp"

namespace mazebook::book::format2 {
namespace {

// Cells surveyed in search of one section's mazes. It is about half a minute's work for two cores.
constexpr std::int64_t kLongestSearch = 1'200'000'000;
constexpr int kUsualSurveys = 40;
constexpr int kExtremeSurveys = 400;

void check_sizes(const Book& book, const MazePlan& plan) {
  std::int64_t cells = 0;
  for (const PlannedMaze& maze : plan) {
    const Section& variant = book.sections[maze.section].variant_at(maze.index);
    // A ramp from tall to wide is largest in its middle.
    if (const auto conflict = find_conflict(maze.recipe))
      throw InputError(conflict->message, conflict->hint, variant.place_of(conflict->member));
    if (const auto conflict = is_classic(maze.recipe) ? std::nullopt : find_room_conflict(maze.recipe))
      throw InputError(conflict->message, conflict->hint, variant.place_of(conflict->member));
    cells += cell_count(maze.recipe.shape, maze.recipe.size);
    if (cells > kMostCellsInBook) {
      throw InputError(fmt::format("the book has more than the limit of {} cells", kMostCellsInBook),
                       "use fewer or smaller mazes.", variant.place_of(&Section::sizes));
    }
  }
}

void refuse_long_search(const Section& section, std::span<const PlannedMaze> mazes) {
  std::int64_t work = 0;
  std::int64_t sampling = 0;
  for (const PlannedMaze& maze : mazes) {
    if (section.variant_at(maze.index).sizes.empty()) continue;
    const std::int64_t cells = cell_count(maze.recipe.shape, maze.recipe.size);
    const bool extreme = share_of(stretch_asked(section), section, maze.index).to > kHighestNaturalLevel;
    work += cells * (extreme ? kExtremeSurveys : kUsualSurveys);
    sampling = std::max(sampling, 3 * cells * scale_sample_size(maze.recipe));
  }
  if (work + sampling <= kLongestSearch) return;
  throw InputError(
      fmt::format("finding {} of this size by difficulty would take too long", counted(std::ssize(mazes), "maze")),
      fmt::format(R"(it can be done with about {}% of the cells. Or leave out "difficulty".)",
                  100 * kLongestSearch / (work + sampling)),
      section.place_of(&Section::difficulty));
}

}  // namespace

MazePlan plan_mazes(const Book& book, MaskLibrary& masks, Diagnostics& diagnostics, const Tick& tick) {
  MazePlan plan = plan_looks(book, masks, diagnostics);
  Ladders ladders;
  std::vector<Grader> graders;
  std::span<PlannedMaze> rest = plan;
  for (const Section& section : book.sections) {
    const std::span<PlannedMaze> mazes = rest.first(section.maze_count());
    rest = rest.subspan(mazes.size());
    if (section.difficulty && !mazes.empty()) {
      refuse_long_search(section, mazes);
      graders.emplace_back(book, mazes, ladders).choose_sizes();
    }
    for (std::size_t done = 0; tick && done < mazes.size(); ++done) tick();
  }
  check_sizes(book, plan);
  make_grids(book, plan);
  for (Grader& grader : graders) grader.set_targets(diagnostics);
  return plan;
}

}  // namespace mazebook::book::format2
