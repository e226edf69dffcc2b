#include "book/format2/plan.hpp"

#include <algorithm>
#include <deque>

#include "base/text.hpp"
#include "book/format2/grader.hpp"
#include "book/format2/looks.hpp"
#include "book/format2/passing_over.hpp"
#include "book/format2/remedies.hpp"
#include "puzzle/kind.hpp"
#include "spec/limits.hpp"

namespace mazebook::book::format2 {
namespace {

// Cells surveyed in search of one section's mazes. It is about half a minute's work for two cores.
constexpr std::int64_t kLongestSearch = 1'200'000'000;
constexpr std::ptrdiff_t kNeighboursBalanced = 12;
constexpr int kUsualSurveys = 40;
constexpr int kExtremeSurveys = 400;

/// Whether a step of the Grader's went well. PassingOver finds again whatever the user should be told.
template <typename Step>
bool succeeds(Step step) {
  try {
    return step();
  } catch (const InputError&) {
    return false;
  }
}

void check_cell_count(const Book& book, const MazePlan& plan) {
  std::int64_t cells = 0;
  for (const PlannedMaze& maze : plan) {
    const Section& variant = book.sections[maze.section].variant_at(maze.index);
    cells += cell_count(maze.recipe.shape, maze.recipe.size);
    if (cells > kMostCellsInBook) {
      throw InputError(phrase("book.too_many_cells", {{"limit", kMostCellsInBook}}), phrase("book.use_fewer_mazes"),
                       variant.place_of(&Section::sizes));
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
  throw InputError(phrase("book.search_too_long", {{"count", std::ssize(mazes)}}),
                   phrase("book.shorten_search", {{"percent", 100 * kLongestSearch / (work + sampling)}}),
                   section.place_of(&Section::difficulty));
}

/// Neighbours in a ramp share their balance, so that its curve rises for each solver whatever their algorithms. Mazes
/// with loops or tiles cannot be steered so far, and keep their own.
void share_balances(const Book& book, MazePlan& plan) {
  std::vector<std::vector<Target*>> ramps(book.sections.size());
  for (PlannedMaze& maze : plan) {
    const Recipe& recipe = maze.recipe;
    if (maze.target && is_ramp(book.sections[maze.section]) && is_steered(recipe) && recipe.braid == 0 &&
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

/// Plans one section, in two steps, between which the whole book's grids are made.
class SectionPlanner {
 public:
  SectionPlanner(const Book& book, std::span<PlannedMaze> mazes, MaskLibrary& masks, Ladders& ladders)
      : book_(book), section_(book.sections[mazes.front().section]), mazes_(mazes), masks_(masks), ladders_(ladders) {}

  void choose_sizes(Diagnostics& diagnostics) {
    if (section_.difficulty) refuse_long_search(section_, mazes_);
    // A ramp from tall to wide is largest in its middle.
    for (const PlannedMaze& maze : mazes_) {
      if (std::optional<Diagnostic> fault = find_fault(maze)) return refuse(*std::move(fault), diagnostics);
    }
    if (is_planned_by_place(section_)) {
      in_turn_ = false;
    } else if (section_.difficulty) {
      in_turn_ = succeeds([&] { return grader_.emplace(book_, mazes_, ladders_).choose_sizes(); });
    }
    for (PlannedMaze& maze : mazes_) {
      if (!find_fault(maze)) continue;
      in_turn_ = false;
      maze.recipe.size = {};
    }
  }

  void set_targets(Diagnostics& diagnostics) {
    Diagnostics warnings;
    in_turn_ = in_turn_ && std::ranges::all_of(mazes_, [](const PlannedMaze& maze) { return maze.grid != nullptr; }) &&
               (!grader_ || succeeds([&] { return grader_->set_targets(warnings); }));
    if (!in_turn_ || (book_.format.passes_over_poor_fits && fits_poorly(warnings))) {
      PassingOver planner(book_, section_, masks_, ladders_);
      Diagnostics own_warnings;
      std::optional<MazePlan> planned = planner.plan(own_warnings);
      if (!planned && !in_turn_) return refuse(planner.failure(), diagnostics);
      if (planned) {
        take(*std::move(planned));
        warnings = std::move(own_warnings);
      }
    }
    for (const Diagnostic& warning : warnings.all()) diagnostics.add(warning);
  }

 private:
  [[nodiscard]] std::optional<Diagnostic> find_fault(const PlannedMaze& maze) const {
    return find_recipe_fault(maze.recipe, section_.variant_at(maze.index));
  }

  /// Whether a look that another could stand in for is too hard for its level, or too fine for the page.
  [[nodiscard]] bool fits_poorly(const Diagnostics& warnings) const {
    const SlotRoom room = SlotRoom(book_.made_for, section_.per_page).with_arrows_alone();
    return std::ranges::any_of(mazes_, [&](const PlannedMaze& maze) {
      const Section& variant = section_.variant_at(maze.index);
      const bool outlined = maze.recipe.mask && is_classic(maze.recipe);
      const bool of_scene = outlined && variant.masks.empty();
      const bool takes_turns = section_.mix.size() > 1 && (outlined || !is_classic(maze.recipe));
      if (!warnings.all().empty() && (of_scene || takes_turns)) return true;
      return outlined && (of_scene || !book_.owner.empty()) && variant.sizes.empty() && !is_legal(maze.recipe, room);
    });
  }

  void take(MazePlan planned) {
    for (PlannedMaze& maze : planned) {
      maze.number = mazes_[maze.index].number;
      maze.section = mazes_[maze.index].section;
    }
    std::ranges::move(planned, mazes_.begin());
  }

  void refuse(Diagnostic error, Diagnostics& diagnostics) {
    if (!diagnostics.full()) error.remedies = find_remedies(book_, section_, masks_, ladders_);
    diagnostics.add(std::move(error));
  }

  const Book& book_;
  const Section& section_;
  std::span<PlannedMaze> mazes_;
  MaskLibrary& masks_;
  Ladders& ladders_;
  std::optional<Grader> grader_;
  bool in_turn_ = true;  ///< So far, every look can have its turn.
};

}  // namespace

MazePlan plan_mazes(const Book& book, MaskLibrary& masks, Diagnostics& diagnostics, const Tick& tick) {
  MazePlan plan = plan_looks(book, masks, diagnostics);
  Ladders ladders;
  std::deque<SectionPlanner> planners;
  std::span<PlannedMaze> rest = plan;
  for (const Section& section : book.sections) {
    const std::span<PlannedMaze> mazes = rest.first(section.maze_count());
    rest = rest.subspan(mazes.size());
    if (!mazes.empty()) planners.emplace_back(book, mazes, masks, ladders).choose_sizes(diagnostics);
    for (std::size_t done = 0; tick && done < mazes.size(); ++done) tick();
  }
  diagnostics.stop_if_failed();
  check_cell_count(book, plan);
  make_possible_grids(book, plan);
  for (SectionPlanner& planner : planners) planner.set_targets(diagnostics);
  diagnostics.stop_if_failed();
  share_balances(book, plan);
  return plan;
}

}  // namespace mazebook::book::format2
