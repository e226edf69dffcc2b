#include "book/format2/look_sizer.hpp"

#include <array>

#include "book/format2/picture_sizes.hpp"
#include "book/format2/sample.hpp"
#include "book/format2/sizes.hpp"
#include "maze/fitted/picture_mask.hpp"
#include "puzzle/grading/score.hpp"
#include "puzzle/kind.hpp"

namespace mazebook::book::format2 {
namespace {

// Whether a neck or a letter's bridge has a passage depends on where the cells fall, so a size a little larger may do.
constexpr int kMostSizesTried = 12;
constexpr int kStepsToDoubleSize = 25;

Size next_larger(Size size, Size first) {
  const auto step = [](int count) { return (count + kStepsToDoubleSize - 1) / kStepsToDoubleSize; };
  if (first.columns < first.rows) {
    size.rows += step(first.rows);
    return {(size.rows * first.columns + first.rows - 1) / first.rows, size.rows};
  }
  size.columns += step(first.columns);
  return {size.columns, (size.columns * first.rows + first.columns - 1) / first.columns};
}

/// Throws an InputError unless the recipe gives puzzles on it.
std::shared_ptr<const Grid> proven_grid(const Recipe& recipe, bool may_grow) {
  std::shared_ptr<const Grid> grid = may_grow && may_be_cramped(recipe) ? make_roomy_grid(recipe) : make_grid(recipe);
  if (!is_classic(recipe)) make_graded(recipe, grid, "trial", assess_effort);
  return grid;
}

}  // namespace

std::optional<Diagnostic> find_recipe_fault(const Recipe& recipe, const Section& variant) {
  std::optional<Conflict> conflict = find_conflict(recipe);
  if (!conflict && !is_classic(recipe) && recipe.size != Size{}) conflict = find_room_conflict(recipe);
  if (!conflict) return std::nullopt;
  return Diagnostic{Severity::error, variant.place_of(conflict->member), conflict->message, conflict->hint};
}

LookSizer::LookSizer(const Book& book, const Section& section, Ladders& ladders)
    : section_(section), ladders_(ladders), room_(book.made_for, section.per_page), kind_sizer_(room_) {}

const SizedLook& LookSizer::sized(const Recipe& look, const Section& variant, Stretch share, Stretch asked) {
  const auto [entry, is_new] = sized_.try_emplace({look, &variant, share, asked});
  if (!is_new) return entry->second;
  if (!section_.difficulty || !variant.difficulty) return entry->second = with_grid(look, variant);
  return entry->second =
             is_classic(look) ? sized_classic(look, variant, share) : sized_kind(look, variant, share, asked);
}

const SizedLook& LookSizer::with_grid(const Recipe& recipe, const Section& variant) {
  const auto [entry, is_new] = grids_.try_emplace({recipe, &variant}, SizedLook{recipe});
  SizedLook& look = entry->second;
  const bool stated = !variant.sizes.empty();
  const auto prints = [&] {
    return stated || (is_classic(recipe) ? is_legal(look.recipe, room_) : kind_sizer_.is_legible(look.recipe));
  };
  for (int tried = 0; is_new && tried < (stated ? 1 : kMostSizesTried) && !look.grid && prints(); ++tried) {
    std::optional<Diagnostic> fault = find_recipe_fault(look.recipe, variant);
    try {
      if (!fault) look.grid = proven_grid(look.recipe, !stated);
    } catch (const InputError& error) {
      // Its hint is a guess, and the remedies will have been tried.
      fault = Diagnostic{Severity::error, variant.place_of(&Section::sizes), error.first().message};
    }
    if (stated) {
      look.fault = std::move(fault);
    } else if (!look.grid) {
      look.recipe.size = next_larger(look.recipe.size, recipe.size);
    } else if (may_be_cramped(look.recipe)) {
      look.recipe.size = look.grid->size;
      if (!prints()) look.grid = nullptr;
    }
  }
  if (look.grid) look.reach = kAnyHeight;
  return look;
}

const Scale& LookSizer::relative_scale(const SizedLook& look) {
  const auto [entry, is_new] = relative_scales_.try_emplace(look.recipe);
  const PlannedMaze maze{.recipe = look.recipe, .grid = look.grid};
  if (is_new) entry->second = relative_scales(std::array{&maze}, false, false).front();
  return entry->second;
}

SizedLook LookSizer::sized_classic(Recipe look, const Section& variant, Stretch share) {
  if (variant.sizes.empty()) look.size = size_for_share(look, share, section_, variant, room_, ladders_.of(look));
  SizedLook sized = with_grid(look, variant);
  if (!sized.grid) return sized;
  sized.scale = is_relative() ? relative_scale(sized) : absolute_scale(look, *sized.grid, ladders_.of(look));

  const Scale& scale = sized.scale;
  const Band band = band_on(scale.levels, share);
  const Score low = band.low < scale.sure.low ? reach_down_to(band.low, sized.recipe, sized.grid) : band.low;
  const Score high = band.high > scale.sure.high ? reach_up_to(band.high, sized.recipe, sized.grid) : band.high;
  if (low > band.low) sized.reach.from = height_of(scale.levels, low);
  if (high < band.high)
    sized.reach.to = height_of(scale.levels, is_relative() ? std::max(high, scale.sure.high) : high);
  return sized;
}

SizedLook LookSizer::sized_kind(const Recipe& look, const Section& variant, Stretch share, Stretch asked) {
  if (const std::optional<Diagnostic> fault = variant.sizes.empty() ? std::nullopt : with_grid(look, variant).fault)
    return {.recipe = look, .fault = fault};
  Stretch reach = is_relative() ? Stretch{0, kHighestNaturalLevel} : KindSizer::natural_reach(look);
  if (!is_relative() && overlaps(reach, asked)) reach = kind_sizer_.reach(look, aspect_of(variant), asked);
  if (!overlaps(reach, asked)) return {.recipe = look, .reach = reach};

  const Score aim = band_on(kLevelEdges, within(share, reach)).middle();
  SizedLook sized = with_grid(kind_sizer_.sized(look, aim, aspect_of(variant)), variant);
  if (!sized.grid) return sized;
  sized.reach = reach;
  if (is_relative()) sized.scale = relative_scale(sized);
  return sized;
}

}  // namespace mazebook::book::format2
