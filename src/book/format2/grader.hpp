#pragma once

#include <optional>
#include <span>

#include "book/format2/course.hpp"
#include "book/format2/kind_sizes.hpp"
#include "book/format2/scales.hpp"
#include "book/format2/sizes.hpp"

namespace mazebook::book::format2 {

/// Turns one section's `difficulty` into a size and a target for each of its mazes, where every look has its turn.
/// A section for which a step returns false, or throws an InputError, goes to PassingOver.
class Grader {
 public:
  Grader(const Book& book, std::span<PlannedMaze> mazes, Ladders& ladders);

  /// For those that have none. It makes no grid.
  bool choose_sizes();
  /// The mazes must have their grids.
  bool set_targets(Diagnostics& diagnostics);

 private:
  [[nodiscard]] bool is_relative() const { return !section_.sizes.empty(); }
  [[nodiscard]] Size size_at(const PlannedMaze& maze, Stretch stretch) const;
  void find_relative_scales();
  void find_absolute_scales();
  /// For each maze, the heights that it is known not to pass.
  [[nodiscard]] std::vector<Stretch> find_reaches() const;
  /// Likewise for a kind other than classic. Nothing if it cannot give a level that was asked for.
  std::optional<Stretch> reach_of_kind(const PlannedMaze& maze);
  [[nodiscard]] bool is_within(Stretch reach) const;
  void warn_if_too_hard(const std::vector<Stretch>& reaches, Diagnostics& diagnostics) const;
  void size_for_stretch();
  void resize_for_stretch();

  const Book& book_;
  const Section& section_;
  std::span<PlannedMaze> mazes_;
  Ladders& ladders_;
  SlotRoom room_;
  KindSizer kind_sizer_;
  MazePlan unsized_;
  Stretch stretch_;
  std::vector<Scale> scales_;
  std::vector<int> curves_;
  std::vector<Stretch> kind_reaches_;
};

}  // namespace mazebook::book::format2
