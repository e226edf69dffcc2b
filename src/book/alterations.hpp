#pragma once

#include <optional>

#include "book/model.hpp"

namespace mazebook::book {

/// A place whose maze is kept, or has a level of its own. Its section still chooses the maze that it would have had,
/// which is then left out, so that no other maze can tell.
struct AlteredMaze {
  PlannedMaze original;
  Book alone;       ///< A book of this one maze,
  PlannedMaze own;  ///< and its plan.
  std::optional<Puzzle> kept;
};

/// `model`, with each section's `changes` made.
class WithAlterations : public Model {
 public:
  explicit WithAlterations(const Model& model) : model_(model) {}

  [[nodiscard]] Scorer scorer() const override { return model_.scorer(); }
  [[nodiscard]] LevelScale scale() const override { return model_.scale(); }
  MazePlan plan(const Book& book, MaskLibrary& masks, Diagnostics& diagnostics, const Tick& tick) const override;
  std::vector<Puzzle> choose(const Book& book, const MazePlan& plan, int volume, FingerprintSet& taken,
                             const Tick& tick) const override;
  [[nodiscard]] std::optional<std::vector<Puzzle>> sketch(const Book& book, const MazePlan& plan,
                                                          const std::vector<int>& wanted,
                                                          const Tick& tick) const override;
  [[nodiscard]] Puzzle make(const PlannedMaze& planned, std::string seed) const override;

 private:
  const Model& model_;
};

/// `plan` with the book's changes in place of any that it had, which is all that differs between two pupils' plans.
MazePlan with_alterations(const Book& book, MazePlan plan, MaskLibrary& masks, Diagnostics& diagnostics);

/// The entry of `keep` that gives this very maze again, as it would be typed.
Json entry_to_keep(const Book& book, const PlannedMaze& planned, const Puzzle& puzzle);

}  // namespace mazebook::book
