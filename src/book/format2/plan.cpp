#include "book/format2/plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "book/format2/grader.hpp"
#include "book/format2/looks.hpp"
#include "puzzle/kind.hpp"
#include "spec/limits.hpp"

namespace mazebook::book::format2 {
namespace {

// Cells surveyed in search of one section's mazes. It is about half a minute's work for two cores.
constexpr std::int64_t kLongestSearch = 1'200'000'000;
constexpr std::ptrdiff_t kNeighboursBalanced = 12;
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

/// Neighbours in a ramp share their balance, so that its curve rises for each solver whatever their algorithms. Mazes
/// with loops or tiles cannot be steered so far, and keep their own.
void share_balances(const Book& book, MazePlan& plan) {
  std::vector<std::vector<Target*>> ramps(book.sections.size());
  for (PlannedMaze& maze : plan) {
    const Recipe& recipe = maze.recipe;
    if (maze.target && is_ramp(book.sections[maze.section]) && is_classic(recipe) && recipe.braid == 0 &&
        recipe.algorithm != Algorithm::pathfinder)
      ramps[maze.section].push_back(&*maze.target);
  }
  for (const std::vector<Target*>& ramp : ramps) {
    const std::ptrdiff_t span = std::min(kNeighboursBalanced, std::ssize(ramp));
    std::vector<Balance> shared(ramp.size());
    for (std::ptrdiff_t i = 0; i < std::ssize(ramp); ++i) {
      const std::ptrdiff_t first = std::clamp(i - span / 2, std::ptrdiff_t{0}, std::ssize(ramp) - span);
      for (std::ptrdiff_t seen = 0; seen < span; ++seen)
        shared[i] = balance_between(shared[i], ramp[first + seen]->balance, 1 / static_cast<double>(seen + 1));
    }
    for (std::size_t i = 0; i < ramp.size(); ++i) ramp[i]->balance = shared[i];
  }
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
  share_balances(book, plan);
  return plan;
}

}  // namespace mazebook::book::format2
