#pragma once

#include <optional>
#include <string>
#include <vector>

#include "book/puzzle.hpp"

namespace mazebook::book {

/// All that a format freezes: how its mazes are sized, chosen and graded. Each has a folder of its own.
class Model {
 public:
  virtual ~Model() = default;

  [[nodiscard]] virtual Scorer scorer() const = 0;
  [[nodiscard]] virtual LevelScale scale() const = 0;

  /// Gives every maze its recipe and grid, and carves none of them. Throws an InputError with all of `diagnostics` if
  /// they hold an error, old or new.
  virtual MazePlan plan(const Book& book, MaskLibrary& masks, Diagnostics& diagnostics, const Tick& tick) const = 0;

  /// A puzzle for each maze of the plan. None is in `taken`, which gains them all.
  /// Throws an InputError if a target cannot be met, or the mazes run out.
  virtual std::vector<Puzzle> choose(const Book& book, const MazePlan& plan, int volume, FingerprintSet& taken,
                                     const Tick& tick) const = 0;

  /// As `choose`, but only at the indices `wanted`, each as if it were alone: the book takes another only where one
  /// repeats or would make the curve fall. Nothing if the whole book must be chosen to tell.
  [[nodiscard]] virtual std::optional<std::vector<Puzzle>> sketch(const Book& book, const MazePlan& plan,
                                                                  const std::vector<int>& wanted,
                                                                  const Tick& tick) const = 0;

  /// The puzzle of one seed, with no search.
  [[nodiscard]] virtual Puzzle make(const PlannedMaze& planned, std::string seed) const {
    return completed(make_candidate(planned, std::move(seed), scorer()), planned, scale());
  }
};

const Model& model_of(const FormatRules& format);

}  // namespace mazebook::book
