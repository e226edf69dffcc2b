#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "book/format2/look_sizer.hpp"

namespace mazebook::book::format2 {

/// The planner of a section whose looks cannot all have their turns, since some have no room, or cannot give the
/// levels of their places. It goes through the places in order, and gives each to the first look that suits it:
///
/// - The entries of a mix wait in a queue, so that one that is passed over comes as soon as it can.
/// - Within an entry, a list moves on to its next outline, picture or word, and a scene does without its outline.
/// - A ramp spans only those of its levels that some look gives. With no `difficulty`, each look takes its nearest.
///
/// So every maze has a level that was asked for, unless the spec names an outline that cannot be so easy.
class PassingOver {
 public:
  /// `section` may be a changed copy of one of the book's.
  PassingOver(const Book& book, const Section& section, MaskLibrary& masks, Ladders& ladders);

  /// Its mazes have no `number` or `section`. Nothing if some place has no look. Call it once.
  std::optional<MazePlan> plan(Diagnostics& warnings);

  /// After `plan` has failed.
  Diagnostic failure();

  /// From the least to the most that the first `turns` of each entry give, of the `asked` heights. Empty if none.
  Stretch reach(Stretch asked, int turns = kTurnsTried);

 private:
  static constexpr int kTurnsTried = 8;

  struct Candidate {
    const SizedLook* look = nullptr;
    int variant = 0;
    int turn = 0;
    double miss = 0;  ///< How far its reach falls short of the share, in levels.
  };

  /// Gives `visit` each look that an entry offers at a place, until it returns true.
  void for_each_look(int variant, int index, int turns, const std::function<bool(const Recipe&, int turn)>& visit);
  std::optional<Candidate> best_of(int variant, int index, Stretch share);
  std::optional<Candidate> best_at(int index, Stretch share);
  Stretch reach_of(int variant, Stretch asked, int turns = kTurnsTried);
  Stretch reach_of(const Recipe& look, const Section& variant, Stretch asked);
  [[nodiscard]] bool keeps_to_reach();
  [[nodiscard]] Target target_of(const SizedLook& look, int index) const;
  void warn_of_levels(const MazePlan& plan, Diagnostics& warnings);
  /// Moves the section to `levels`, if every entry has a part in them. Otherwise one would be mended by losing another.
  std::vector<Remedy> remedy_keeping_all(LevelRange levels);
  void warn_of_looks(const MazePlan& plan, Diagnostics& warnings);

  const Book& book_;
  const Section& section_;
  MaskLibrary& masks_;
  LookSizer sizer_;
  Stretch asked_;    ///< What may be given.
  Stretch stretch_;  ///< What the places share.
  std::deque<int> queue_;
  std::vector<int> next_turns_;
  std::vector<std::pair<Recipe, int>> passed_;  ///< Each with its variant.
  std::optional<Diagnostic> fault_;
};

}  // namespace mazebook::book::format2
