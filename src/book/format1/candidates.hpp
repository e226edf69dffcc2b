#pragma once

#include <optional>

#include "base/random.hpp"
#include "book/format1/targets.hpp"
#include "book/puzzle.hpp"

namespace mazebook::book::format1 {

/// Whether `seed` is among those that the book tries at that place, short of a very long search. Nothing is carved.
bool is_candidate_seed(const Book& book, const PlannedMaze& planned, const std::string& seed);

/// The seeded mazes that may fill one place in a book, in a fixed order, up to a fixed number.
class Candidates {
 public:
  /// Each `reroll` of a place, from 1, has candidates of its own.
  Candidates(const Book& book, int volume, const PlannedMaze& planned, const std::optional<Target>& target,
             int reroll = 0);

  /// The first that is not `taken`, and, if there is a target, is in `band`, no dud, and fair to both kinds of solver.
  std::optional<Puzzle> first_in(Band band, const FingerprintSet& taken);
  /// Likewise, but the one with the lowest score.
  std::optional<Puzzle> lowest_in(Band band, const FingerprintSet& taken);

  [[nodiscard]] int count() const { return count_; }
  /// The scores of those tried so far, duds aside.
  [[nodiscard]] const std::optional<Band>& scores_seen() const { return scores_seen_; }
  /// Whether one was passed over only because it was taken.
  [[nodiscard]] bool met_repeat() const { return met_repeat_; }

 private:
  std::optional<Puzzle> attempt(int number, Band band, const FingerprintSet& taken);

  const PlannedMaze& planned_;
  const std::optional<Target>& target_;
  Random seeds_;
  int count_;
  std::optional<Band> scores_seen_;
  bool met_repeat_ = false;
};

}  // namespace mazebook::book::format1
