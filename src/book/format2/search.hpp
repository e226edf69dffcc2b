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

  /// After one of those has found nothing: the new maze that came nearest, though it was outside the room.
  std::optional<Puzzle> take_nearest() { return std::move(nearest_); }

  /// Why there was not even that. The section has `found` mazes so far.
  [[nodiscard]] InputError failure(int found) const;
  /// Cells surveyed so far.
  [[nodiscard]] std::int64_t work() const { return work_; }

 private:
  /// Nothing if its kind found no puzzle for that seed.
  std::optional<Puzzle> attempt(Band band);
  /// Makes `seed` one of those that draw the design which is being tried.
  void keep_to_design(std::string& seed);
  void keep_if_nearest(Puzzle puzzle, Band room, const FingerprintSet& taken);

  const Section& section_;
  const PlannedMaze& planned_;
  std::optional<int> share_;  ///< Of tiny mazes, the one that is its volume's.
  Random seeds_;
  std::shared_ptr<const Grid> grid_;  ///< The plan's, unless the walls draw something.
  std::string design_;                ///< The first digits of the seeds that have that grid.
  int tries_ = 0;
  std::int64_t work_ = 0;
  std::optional<Puzzle> nearest_;
  std::optional<Diagnostic> dead_seed_;  ///< Why a seed gave no puzzle.
  int dead_seeds_ = 0;
};

}  // namespace mazebook::book::format2
