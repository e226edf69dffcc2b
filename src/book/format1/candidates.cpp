#include "book/format1/candidates.hpp"

namespace mazebook::book::format1 {
namespace {

// A maze whose score one kind of solver would not feel is taken only as the best of this many.
constexpr int kShortList = 5;

Random seed_stream(const Book& book, int volume, const PlannedMaze& planned, int reroll) {
  const std::optional<std::string>& own_seed = book.sections[planned.section].seed;
  const std::string section = own_seed ? "section seed " + *own_seed : "section " + std::to_string(planned.section + 1);
  return Random(book.seed, section).branch(volume).branch(planned.index).branch(reroll);
}

/// Enough that a target within reach is as good as never missed. Small mazes cost little and repeat often, so they get
/// more.
int candidate_count(const Grid& grid, const std::optional<Target>& target) {
  return 200 + 200'000 / std::max(grid.cell_count(), 40) + (target ? 30 * target->expected_tries : 0);
}

}  // namespace

bool is_candidate_seed(const Book& book, const PlannedMaze& planned, const std::string& seed) {
  constexpr int kMostTries = 200'000;
  const std::vector<int>& rerolls = book.sections[planned.section].rerolls;
  const auto times = static_cast<int>(std::count(rerolls.begin(), rerolls.end(), planned.index + 1));
  const Random seeds = seed_stream(book, book.volume, planned, times);
  for (int number = 0; number < kMostTries; ++number) {
    if (to_hex(seeds.branch(number).next()) == seed) return true;
  }
  return false;
}

Candidates::Candidates(const Book& book, int volume, const PlannedMaze& planned, const std::optional<Target>& target,
                       int reroll)
    : planned_(planned),
      target_(target),
      seeds_(seed_stream(book, volume, planned, reroll)),
      count_(candidate_count(*planned.grid, target)) {}

std::optional<Puzzle> Candidates::attempt(int number, Band band, const FingerprintSet& taken) {
  Puzzle puzzle = make_candidate(planned_, to_hex(seeds_.branch(number).next()), assess);
  if (target_) {
    const Score score = puzzle.assessment.score;
    // Most candidates neither fit nor are the highest or lowest yet, and need no test for a dud.
    const bool matters = band.contains(score) || !scores_seen_ || !scores_seen_->contains(score);
    if (!matters || is_dud(puzzle.maze, puzzle.assessment.route)) return std::nullopt;
    const Band seen = scores_seen_.value_or(Band{score, score});
    scores_seen_ = {std::min(seen.low, score), std::max(seen.high, score + 1)};
    if (!band.contains(score)) return std::nullopt;
    puzzle.band = target_->band;
  }
  puzzle = completed(std::move(puzzle), planned_, {kAbsoluteLevels});
  if (!taken.contains(puzzle.fingerprint)) return puzzle;
  met_repeat_ = true;
  return std::nullopt;
}

std::optional<Puzzle> Candidates::first_in(Band band, const FingerprintSet& taken) {
  std::optional<Puzzle> best;
  for (int number = 0, fitting = 0; number < count_ && fitting < kShortList; ++number) {
    std::optional<Puzzle> puzzle = attempt(number, band, taken);
    if (!puzzle) continue;
    if (!target_ || puzzle->assessment.imbalance == 0) return puzzle;
    if (!best || puzzle->assessment.imbalance < best->assessment.imbalance) best = std::move(puzzle);
    ++fitting;
  }
  return best;
}

std::optional<Puzzle> Candidates::lowest_in(Band band, const FingerprintSet& taken) {
  std::optional<Puzzle> lowest;
  for (int number = 0; number < count_; ++number) {
    if (std::optional<Puzzle> puzzle = attempt(number, band, taken)) {
      band.high = puzzle->assessment.score;
      lowest = std::move(puzzle);
    }
  }
  return lowest;
}

}  // namespace mazebook::book::format1
