#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "book/format2/kind_sizes.hpp"
#include "book/format2/ladder.hpp"
#include "book/format2/scales.hpp"

namespace mazebook::book::format2 {

/// A look at the size that suits one part of the scale.
struct SizedLook {
  Recipe recipe;
  std::shared_ptr<const Grid> grid;  ///< Null if it has no room, or gives none of the levels asked for.
  Scale scale;
  Stretch reach;                    ///< The heights that it is known not to pass. Empty if it has no room.
  std::optional<Diagnostic> fault;  ///< What is wrong with the size, if the spec states one.
};

/// Finds out what single looks can give in a section's slot, by making their grids and trying them.
class LookSizer {
 public:
  LookSizer(const Book& book, const Section& section, Ladders& ladders);

  /// `look` is of `variant`, and is to give `share` of the `asked` heights.
  const SizedLook& sized(const Recipe& look, const Section& variant, Stretch share, Stretch asked);

 private:
  [[nodiscard]] bool is_relative() const { return !section_.sizes.empty(); }
  [[nodiscard]] double passage_for(const Recipe& look, const Section& variant) const;
  [[nodiscard]] SlotRoom room_for(const Recipe& look, const Section& variant) const;
  [[nodiscard]] bool prints(const Recipe& recipe, const Section& variant) const;
  Stretch reach_of_kind(const Recipe& look, const Section& variant, Stretch asked);
  SizedLook sized_classic(Recipe look, const Section& variant, Stretch share);
  SizedLook sized_terrain(const Recipe& look, const Section& variant, Stretch share);
  SizedLook sized_kind(Recipe look, const Section& variant, Stretch share, Stretch asked);
  const SizedLook& with_grid(const Recipe& recipe, const Section& variant);
  const Scale& relative_scale(const SizedLook& look);

  const Book& book_;
  const Section& section_;
  Ladders& ladders_;
  bool of_pupil_;
  SlotRoom room_;
  SlotRoom bare_room_;
  KindSizer kind_sizer_;
  std::map<std::tuple<Recipe, const Section*, Stretch, Stretch>, SizedLook> sized_;
  std::map<std::pair<Recipe, const Section*>, SizedLook> grids_;
  std::map<Recipe, Score> best_scores_;
  std::map<Recipe, Scale> relative_scales_;
};

bool is_in_letters(const Recipe& look);

/// Why its keys, and its size if it has one, cannot go together.
std::optional<Diagnostic> find_recipe_fault(const Recipe& recipe, const Section& variant);

}  // namespace mazebook::book::format2
