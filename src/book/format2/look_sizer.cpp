#include "book/format2/look_sizer.hpp"

#include <array>

#include "base/recent.hpp"
#include "book/format2/looks.hpp"
#include "book/format2/picture_sizes.hpp"
#include "book/format2/sample.hpp"
#include "book/format2/sizes.hpp"
#include "book/format2/terrain_sizes.hpp"
#include "maze/fitted/name_mask.hpp"
#include "maze/fitted/picture_mask.hpp"
#include "puzzle/grading/score.hpp"
#include "puzzle/kind.hpp"

namespace mazebook::book::format2 {
namespace {

// Whether a neck or a letter's bridge has a passage depends on where the cells fall, so a size a little larger may do.
constexpr int kMostSizesTried = 12;
constexpr int kStepsToDoubleSize = 25;
constexpr int kMostRememberedCells = 2500;
// A building needs no room for marks round it, so it prints at least this much larger than a SlotRoom promises.
constexpr double kGainOfBuilding = 1.3;
// Under a title and a story, a tall picture prints this much smaller.
constexpr double kLossOfPicture = 1.08;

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
  // Fitting cells to its pictures is most of the work of planning a journey, and few edits change those.
  static Recent<Grid, std::pair<Recipe, bool>, 64> fitted;
  const auto make = [&] { return may_grow && may_be_cramped(recipe) ? make_roomy_grid(recipe) : make_grid(recipe); };
  const bool is_of_gallery = recipe.mask && recipe.mask->kind == MaskKind::built_in &&
                             cell_count(recipe.shape, recipe.size) < kMostRememberedCells;
  std::shared_ptr<const Grid> grid = is_of_gallery ? fitted.find_or({recipe, may_grow}, make) : make();
  if (!is_classic(recipe)) make_graded(recipe, grid, "trial", assess_effort);
  return grid;
}

}  // namespace

bool is_in_letters(const Recipe& look) {
  return look.mask && look.mask->kind == MaskKind::text && style_of(*look.mask) == TextStyle::letters;
}

std::optional<Diagnostic> find_recipe_fault(const Recipe& recipe, const Section& variant) {
  std::optional<Conflict> conflict = find_conflict(recipe);
  if (!conflict && !is_classic(recipe) && recipe.size != Size{}) conflict = find_room_conflict(recipe);
  if (!conflict) return std::nullopt;
  return Diagnostic{Severity::error, variant.place_of(conflict->member), conflict->message, conflict->hint};
}

LookSizer::LookSizer(const Book& book, const Section& section, Ladders& ladders)
    : book_(book),
      section_(section),
      ladders_(ladders),
      of_pupil_(!book.owner.empty()),
      room_(SlotRoom(book.made_for, section.per_page).with_passage(section.passage)),
      bare_room_(room_.with_arrows_alone()),
      kind_sizer_(room_) {}

/// An age's passage gives way to an outline or a task that the spec names.
double LookSizer::passage_for(const Recipe& look, const Section& variant) const {
  if (section_.has(&Section::passage)) return section_.passage;
  if (!variant.masks.empty() || (!is_classic(variant.common) && !look.terrain)) return 0;
  if (section_.age) {
    const double passage = passage_at_age(section_.age->oldest, book_.made_for, section_.per_page);
    return traits_of(look.shape).raised ? passage / kGainOfBuilding : passage * (look.mask ? kLossOfPicture : 1);
  }
  // Difficulty alone must be met, so only a picture, which can be passed over, is held to the age that it suits.
  if (!section_.is_journey() || !look.mask || !section_.difficulty) return 0;
  return passage_at_age(years_for_level(section_.difficulty->highest), book_.made_for, section_.per_page);
}

/// An outline that the spec names is worth more than the marks at its ends. A scene's is not, but a journey's page has
/// no room for marks.
SlotRoom LookSizer::room_for(const Recipe& look, const Section& variant) const {
  const bool is_bare = look.mask && !look.mask->subject_in && (!variant.masks.empty() || section_.is_journey());
  return (is_bare ? bare_room_ : room_).with_passage(passage_for(look, variant));
}

bool LookSizer::prints(const Recipe& recipe, const Section& variant) const {
  if (recipe.terrain) return true;  // Its size was chosen to.
  if (!is_classic(recipe)) return kind_sizer_.is_legible(recipe);
  if (traits_of(recipe.shape).drawn) return is_usually_legal(recipe, room_for(recipe, variant).with_arrows_alone());
  // Letters cannot shrink, so the real page may judge them. A pupil's must fit any page, since a plaque will do.
  if (is_in_letters(recipe) && !of_pupil_) return is_usually_legal(recipe, bare_room_);
  return is_legal(recipe, room_for(recipe, variant));
}

const SizedLook& LookSizer::sized(const Recipe& look, const Section& variant, Stretch share, Stretch asked) {
  const auto [entry, is_new] = sized_.try_emplace({look, &variant, share, asked});
  if (!is_new) return entry->second;
  if (!section_.difficulty || !variant.difficulty) return entry->second = with_grid(look, variant);
  if (look.terrain) return entry->second = sized_terrain(look, variant, share);
  return entry->second =
             is_classic(look) ? sized_classic(look, variant, share) : sized_kind(look, variant, share, asked);
}

const SizedLook& LookSizer::with_grid(const Recipe& recipe, const Section& variant) {
  const auto [entry, is_new] = grids_.try_emplace({recipe, &variant}, SizedLook{recipe});
  SizedLook& look = entry->second;
  const bool stated = !variant.sizes.empty();
  const auto fits = [&] { return stated || prints(look.recipe, variant); };
  for (int tried = 0; is_new && tried < (stated ? 1 : kMostSizesTried) && !look.grid && fits(); ++tried) {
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
      if (!fits()) look.grid = nullptr;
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
  if (variant.sizes.empty())
    look.size = size_for_share(look, share, section_, variant, room_for(look, variant), ladders_.of(look));
  SizedLook sized = with_grid(look, variant);
  if (!sized.grid) return sized;
  sized.scale = is_relative() ? relative_scale(sized) : absolute_scale(look, *sized.grid, ladders_.of(look));

  const Scale& scale = sized.scale;
  const Band band = band_on(scale.levels, share);
  const Score low = band.low < scale.sure.low ? reach_down_to(band.low, sized.recipe, sized.grid) : band.low;
  const Score high = band.high > scale.sure.high ? reach_up_to(band.high, sized.recipe, sized.grid) : band.high;
  if (low > band.low) sized.reach.from = height_of(scale.levels, low);
  if (share.from < 0) sized.reach.from = std::max(sized.reach.from, 0.0);
  if (high < band.high)
    sized.reach.to = height_of(scale.levels, is_relative() ? std::max(high, scale.sure.high) : high);
  return sized;
}

SizedLook LookSizer::sized_terrain(const Recipe& look, const Section& variant, Stretch share) {
  if (!variant.sizes.empty()) {
    SizedLook sized = with_grid(look, variant);
    if (!sized.grid || !is_relative()) return sized;
    sized.scale = relative_scale(sized);
    sized.reach = {0, kHighestNaturalLevel};
    return sized;
  }
  const TerrainSizer sizer(look, usual_field(book_.made_for, section_.per_page, !is_classic(look)),
                           passage_for(look, variant));
  const Stretch reach = sizer.reach();
  // A theme's task waits for a level that it can give.
  if (reach.to <= reach.from || (is_of_scene(look, variant) && overlap(reach, share) < (share.to - share.from) * 0.99))
    return {.recipe = look, .reach = reach};
  SizedLook sized =
      with_grid(sizer.sized(overlap(reach, share) > 0 ? common_part(share, reach) : within(share, reach)), variant);
  if (sized.grid) sized.reach = reach;
  return sized;
}

Stretch LookSizer::reach_of_kind(const Recipe& look, const Section& variant, Stretch asked) {
  if (is_relative()) return {0, kHighestNaturalLevel};
  const Stretch natural = KindSizer::natural_reach(look);
  if (!overlaps(natural, asked)) return natural;
  Stretch reach = kind_sizer_.reach(look, aspect_of(variant), asked);
  const double top = std::min(natural.to, asked.to);
  if (reach.to >= top || reach.to <= reach.from || reach.to + 1 < asked.from) return reach;

  // The page is full, but a search that goes on finds harder puzzles than most of that size.
  const Score aim = score_at(kLevelEdges, reach.to + 1);
  const SizedLook& largest = with_grid(kind_sizer_.sized(look, aim, aspect_of(variant)), variant);
  if (!largest.grid) return reach;
  const auto [entry, is_new] = best_scores_.try_emplace(largest.recipe);
  if (is_new) entry->second = high_score_of_kind(largest.recipe, largest.grid, aim);
  reach.to = std::clamp(height_of(kLevelEdges, entry->second), reach.to, std::min(natural.to, reach.to + 1));
  return reach;
}

SizedLook LookSizer::sized_kind(Recipe look, const Section& variant, Stretch share, Stretch asked) {
  if (const std::optional<Diagnostic> fault = variant.sizes.empty() ? std::nullopt : with_grid(look, variant).fault)
    return {.recipe = look, .fault = fault};
  Stretch reach = reach_of_kind(look, variant, asked);
  if (look.settings.questions && reach.to < asked.to) {
    look.settings.tight = true;
    reach = reach_of_kind(look, variant, asked);
  }
  if (!overlaps(reach, asked)) return {.recipe = look, .reach = reach};

  const Score aim = band_on(kLevelEdges, within(share, reach)).middle();
  SizedLook sized = with_grid(kind_sizer_.sized(look, aim, aspect_of(variant)), variant);
  if (!sized.grid) return sized;
  sized.reach = reach;
  if (is_relative()) sized.scale = relative_scale(sized);
  return sized;
}

}  // namespace mazebook::book::format2
