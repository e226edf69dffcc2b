#include "book/format1/choose.hpp"

#include <atomic>
#include <map>

#include "base/platform/parallel.hpp"
#include "base/text.hpp"

namespace mazebook::book::format1 {
namespace {

// After this many cells of fruitless search, the book is probably about to be refused.
constexpr std::int64_t kMostWastedCells = 10'000'000;

class Chooser {
 public:
  Chooser(const Book& book, const MazePlan& plan, int volume, FingerprintSet& taken)
      : book_(book),
        plan_(plan),
        volume_(volume),
        taken_(taken),
        targets_(find_targets(book, plan)),
        chosen_(plan.size()) {}

  std::vector<Puzzle> run(const Tick& tick) {
    search_in_parallel(tick);
    std::vector<std::size_t> section_starts{0};
    for (const Section& section : book_.sections) {
      settle(section, section_starts.back());
      section_starts.push_back(section_starts.back() + section.maze_count());
    }
    // A replaced maze stays taken, so that it never comes back, in this volume or a later one.
    for (std::size_t position = 0; position < book_.sections.size(); ++position) {
      std::map<int, int> times;
      for (const int place : book_.sections[position].rerolls)
        reroll(section_starts[position] + place - 1, ++times[place]);
    }

    std::vector<Puzzle> puzzles;
    puzzles.reserve(chosen_.size());
    for (std::optional<Puzzle>& puzzle : chosen_) puzzles.push_back(std::move(*puzzle));
    return puzzles;
  }

 private:
  [[nodiscard]] Candidates candidates_for(std::size_t i, int reroll = 0) const {
    return {book_, volume_, plan_[i], targets_[i], reroll};
  }
  [[nodiscard]] Band band_for(std::size_t i) const { return targets_[i] ? targets_[i]->band : Band{}; }
  [[nodiscard]] Score score_of(std::size_t i) const { return chosen_[i]->assessment.score; }

  /// Finds each maze as if it were alone. `settle` finds any that this leaves out, so stopping early changes nothing.
  void search_in_parallel(const Tick& tick) {
    std::atomic<std::int64_t> wasted = 0;
    parallel_for(plan_.size(), [&](std::size_t i) {
      if (wasted < kMostWastedCells) {
        Candidates candidates = candidates_for(i);
        chosen_[i] = candidates.first_in(band_for(i), taken_);
        if (!chosen_[i]) wasted += std::int64_t{candidates.count()} * plan_[i].grid->cell_count();
      }
      if (tick) tick();
    });
  }

  /// Goes through a section from its easy end, and replaces each maze that repeats another or would make the curve
  /// fall.
  void settle(const Section& section, std::size_t first) {
    struct Curve {
      int rank = 0;
      Score floor = 0;  // The highest score of the lower ranks.
      Score highest = 0;
    };
    std::map<int, Curve> curves;
    const int count = section.maze_count();
    const bool falling = band_rank(section, 0) > 0;
    for (int step = 0; step < count; ++step) {
      const std::size_t i = first + (falling ? count - 1 - step : step);
      const Target target = targets_[i].value_or(Target{});
      Curve& curve = curves[target.curve];
      if (target.rank > curve.rank) curve = {target.rank, curve.highest, curve.highest};

      if (!chosen_[i] || taken_.contains(chosen_[i]->fingerprint) || score_of(i) < curve.floor) {
        choose(i, candidates_for(i), {std::max(curve.floor, target.range.low), target.range.high}, step);
      }
      taken_.insert(chosen_[i]->fingerprint);
      curve.highest = std::max(curve.highest, score_of(i));
    }
  }

  void reroll(std::size_t i, int time) {
    const Target target = targets_[i].value_or(Target{});
    Band room = target.range;
    for (std::size_t other = 0; other < plan_.size(); ++other) {
      if (!targets_[other] || targets_[other]->curve != target.curve) continue;
      if (targets_[other]->rank < target.rank) room.low = std::max(room.low, score_of(other));
      if (targets_[other]->rank > target.rank) room.high = std::min(room.high, score_of(other) + 1);
    }
    choose(i, candidates_for(i, time), room, book_.sections[plan_[i].section].maze_count());
    taken_.insert(chosen_[i]->fingerprint);
  }

  /// `room` holds the scores that keep the curve rising. `found` is how many mazes the section has so far.
  void choose(std::size_t i, Candidates candidates, Band room, int found) {
    const Band band = band_for(i);
    const Band wanted{std::max(band.low, room.low), std::min(band.high, room.high)};
    chosen_[i] = !targets_[i] || wanted.low < wanted.high ? candidates.first_in(wanted, taken_) : std::nullopt;

    // Small mazes offer few scores, and a ramp's narrow band may hold none. The lowest near it leaves the most room for
    // the mazes that follow.
    const Section& section = book_.sections[plan_[i].section];
    if (!chosen_[i] && band_count(section) > 1) {
      chosen_[i] =
          candidates.lowest_in({std::max(room.low, band.low * 3 / 4), std::min(room.high, band.high * 5 / 4)}, taken_);
    }
    if (!chosen_[i]) throw failure(plan_[i], candidates, band, found);
  }

  [[nodiscard]] InputError failure(const PlannedMaze& maze, const Candidates& candidates, Band band, int found) const {
    const Section& section = book_.sections[maze.section];
    const Message kind = phrase(
        "book.sort", {{"size", to_string(maze.recipe.size)}, {"method", as_choice(name_of(maze.recipe.algorithm))}});
    if (candidates.met_repeat()) {
      return InputError(
          phrase("book.too_few_different",
                 {{"found", found}, {"count", section.maze_count()}, {"tries", candidates.count()}, {"sort", kind}}),
          phrase("book.repeats_count"), section.place_of(&Section::sizes));
    }
    const std::optional<Band>& seen = candidates.scores_seen();
    if (!seen) {
      return InputError(phrase("book.routes_too_plain", {{"tries", candidates.count()}, {"sort", kind}}),
                        phrase("book.take_as_they_come"), section.place_of(&Section::difficulty));
    }
    return InputError(phrase("book.score_not_found_1", {{"number", maze.number},
                                                        {"low", in_steps(band.low)},
                                                        {"high", in_steps(band.high)},
                                                        {"tries", candidates.count()},
                                                        {"sort", kind}}),
                      phrase("book.scores_seen_1", {{"low", in_steps(seen->low)},
                                                    {"high", in_steps(seen->high)},
                                                    {"lowest", level_of(seen->low)},
                                                    {"highest", level_of(seen->high)}}),
                      section.place_of(&Section::difficulty));
  }

  const Book& book_;
  const MazePlan& plan_;
  int volume_;
  FingerprintSet& taken_;
  std::vector<std::optional<Target>> targets_;
  std::vector<std::optional<Puzzle>> chosen_;
};

}  // namespace

std::vector<Puzzle> choose_puzzles(const Book& book, const MazePlan& plan, int volume, FingerprintSet& taken,
                                   const Tick& tick) {
  return Chooser(book, plan, volume, taken).run(tick);
}

}  // namespace mazebook::book::format1
