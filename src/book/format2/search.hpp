#pragma once

#include <optional>

#include "base/random.hpp"
#include "book/puzzle.hpp"

namespace mazebook::book::format2 {

/// The seeded mazes that may fill one place in a book, in a fixed order, up to a fixed amount of work.
class Search {
 public:
  /// Each `reroll` of a place, from 1, has mazes of its own.
  Search(const Book& book, int volume, const PlannedMaze& planned, int reroll = 0);

  /// One that is not `taken`, and, if the place has a target, scores in `band`.
  std::optional<Puzzle> find(Band band, const FingerprintSet& taken);
  /// Small mazes offer few scores, and a ramp's narrow band may hold none. This then settles for the nearest in `room`.
  std::optional<Puzzle> find_near(Band band, Band room, const FingerprintSet& taken);

  /// Why nothing was found in `band`. The section has `found` mazes so far.
  [[nodiscard]] InputError failure(Band band, int found) const;
  /// Cells surveyed so far.
  [[nodiscard]] std::int64_t work() const { return work_; }

 private:
  Puzzle attempt(Band band);

  const Section& section_;
  const PlannedMaze& planned_;
  Random seeds_;
  int tries_ = 0;
  std::int64_t work_ = 0;
  std::optional<Band> scores_seen_;
  bool met_repeat_ = false;
};

}  // namespace mazebook::book::format2
