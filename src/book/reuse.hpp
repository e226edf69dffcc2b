#pragma once

#include <string>

#include "book/model.hpp"

namespace mazebook::book {

/// A maze of another book, as it was made there.
struct ReusedMaze {
  std::string manifest;
  int number = 0;  ///< As printed there.
  int format = 1;  ///< In which its recipe and seed make it.
  Puzzle puzzle;
};

/// `model`, for the sections that make new mazes. Those with `reuse` get theirs from manifests, graded on the same
/// scale, and no new maze repeats one.
class WithReuse : public Model {
 public:
  explicit WithReuse(const Model& model) : model_(model) {}

  [[nodiscard]] Scorer scorer() const override { return model_.scorer(); }
  [[nodiscard]] LevelScale scale() const override { return model_.scale(); }
  MazePlan plan(const Book& book, MaskLibrary& masks, Diagnostics& diagnostics, const Tick& tick) const override;
  std::vector<Puzzle> choose(const Book& book, const MazePlan& plan, int volume, FingerprintSet& taken,
                             const Tick& tick) const override;
  [[nodiscard]] std::optional<std::vector<Puzzle>> sketch(const Book& book, const MazePlan& plan,
                                                          const std::vector<int>& wanted,
                                                          const Tick& tick) const override;
  [[nodiscard]] Puzzle make(const PlannedMaze& planned, std::string seed) const override {
    return planned.reused ? planned.reused->puzzle : model_.make(planned, std::move(seed));
  }

 private:
  const Model& model_;
};

}  // namespace mazebook::book
