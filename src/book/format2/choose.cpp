#include "book/format2/choose.hpp"

#include <atomic>
#include <map>
#include <span>

#include "base/platform/parallel.hpp"
#include "book/format2/course.hpp"
#include "book/format2/search.hpp"

namespace mazebook::book::format2 {
namespace {

// After this many cells of fruitless search, the rest are left to the settling, which searches again anyway.
constexpr std::int64_t kMostWastedWork = 40'000'000;

/// One section's places, and what fills them so far.
class Places {
 public:
  Places(const Book& book, int volume, std::span<const PlannedMaze> mazes, std::span<std::optional<Puzzle>> chosen)
      : book_(book), volume_(volume), section_(book.sections[mazes.front().section]), mazes_(mazes), chosen_(chosen) {}

  /// Goes through them from the easy end, and replaces each maze that repeats another or would make its curve fall.
  void settle(FingerprintSet& taken) {
    std::map<int, Score> floors;
    const int count = static_cast<int>(mazes_.size());
    for (int step = 0; step < count; ++step) {
      const int i = is_ramp(section_) ? rank_in(section_, step) : step;
      const Target target = mazes_[i].target.value_or(Target{});
      Score& floor = floors[target.curve];
      if (!chosen_[i] || taken.contains(chosen_[i]->fingerprint) || score_of(i) < floor)
        fill(i, 0, {std::max(floor, target.range.low), target.range.high}, taken, step);
      taken.insert(chosen_[i]->fingerprint);
      if (is_ramp(section_)) floor = std::max(floor, score_of(i));
    }
  }

  /// A replaced maze stays taken, so that it never comes back, in this volume or a later one.
  void reroll(FingerprintSet& taken) {
    std::map<int, int> times;
    for (const int place : section_.rerolls) {
      fill(place - 1, ++times[place], room_between_neighbours(place - 1), taken, static_cast<int>(mazes_.size()));
      taken.insert(chosen_[place - 1]->fingerprint);
    }
  }

 private:
  [[nodiscard]] Score score_of(int i) const { return chosen_[i]->assessment.score; }

  [[nodiscard]] Band room_between_neighbours(int i) const {
    const Target target = mazes_[i].target.value_or(Target{});
    Band room = target.range;
    for (const PlannedMaze& other : mazes_) {
      if (!other.target || other.target->curve != target.curve) continue;
      if (other.target->rank < target.rank) room.low = std::max(room.low, score_of(other.index));
      if (other.target->rank > target.rank) room.high = std::min(room.high, score_of(other.index) + kScorePerStep);
    }
    return room;
  }

  /// `room` holds the scores that keep the curve from falling. `found` is how many mazes the section has so far.
  void fill(int i, int reroll, Band room, const FingerprintSet& taken, int found) {
    const Band band = mazes_[i].target.value_or(Target{}).band;
    room.high = std::max(room.high, room.low + kScorePerStep);
    const Score low = std::clamp(band.low, room.low, room.high - kScorePerStep);
    const Band wanted{low, std::clamp(band.high, low + kScorePerStep, room.high)};
    Search search(book_, volume_, mazes_[i], reroll);
    chosen_[i] = search.find_near(wanted, room, taken);
    if (!chosen_[i]) chosen_[i] = search.take_nearest();
    if (!chosen_[i]) throw search.failure(found);
  }

  const Book& book_;
  int volume_;
  const Section& section_;
  std::span<const PlannedMaze> mazes_;
  std::span<std::optional<Puzzle>> chosen_;
};

}  // namespace

std::vector<Puzzle> choose_puzzles(const Book& book, const MazePlan& plan, int volume, FingerprintSet& taken,
                                   const Tick& tick) {
  // Each is first found as if it were alone. Settling finds any that this leaves out, so stopping early changes
  // nothing.
  std::vector<std::optional<Puzzle>> chosen(plan.size());
  std::atomic<std::int64_t> wasted = 0;
  parallel_for(plan.size(), [&](std::size_t i) {
    if (wasted < kMostWastedWork) {
      Search search(book, volume, plan[i]);
      chosen[i] = search.find(plan[i].target.value_or(Target{}).band, taken);
      if (!chosen[i]) wasted += search.work();
    }
    if (tick) tick();
  });

  std::vector<Places> sections;
  for (std::size_t first = 0; first < plan.size();) {
    const std::size_t count = book.sections[plan[first].section].maze_count();
    sections.emplace_back(book, volume, std::span(plan).subspan(first, count), std::span(chosen).subspan(first, count));
    first += count;
  }
  for (Places& places : sections) places.settle(taken);
  for (Places& places : sections) places.reroll(taken);

  std::vector<Puzzle> puzzles;
  puzzles.reserve(chosen.size());
  for (std::optional<Puzzle>& puzzle : chosen) puzzles.push_back(std::move(*puzzle));
  return puzzles;
}

}  // namespace mazebook::book::format2
