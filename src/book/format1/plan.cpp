#include "book/format1/plan.hpp"

#include <map>

#include "book/format1/sizing.hpp"
#include "book/format1/targets.hpp"
#include "spec/keys.hpp"

namespace mazebook::book::format1 {
namespace {

// Fewer, and the holes of A, B and 8 close up.
constexpr double kLeastLetterHeight = 9;

using Sizers = std::map<std::pair<Recipe, double>, Sizer>;

Size size_for_difficulty(const Section& section, int index, const Recipe& recipe, Sizers& sizers) {
  Sizer& sizer = sizers.try_emplace({recipe, section.aspect}, recipe, section.aspect).first->second;
  const Score target = band_of(section, band_rank(section, index), kAbsoluteLevels).middle();
  if (const std::optional<Size> size = sizer.size_for(target)) return *size;
  throw InputError(phrase("book.too_easy", {{"level", level_of(target)}}),
                   phrase("book.levels_spanned", {{"highest", level_of(sizer.highest_score()) - 1}}),
                   section.place_of(&Section::difficulty));
}

void warn_of_small_letters(const Book& book, const MazePlan& plan, Diagnostics& diagnostics) {
  for (const PlannedMaze& maze : plan) {
    const Mask* mask = maze.recipe.mask.get();
    if (mask == nullptr || mask->kind != MaskKind::text ||
        letter_height_in_cells(*mask, *maze.grid) >= kLeastLetterHeight)
      continue;
    diagnostics.warn(book.sections[maze.section].place_of(&Section::masks),
                     phrase("book.letters_too_low", {{"text", mask->source}, {"cells", kLeastLetterHeight}}),
                     phrase("book.give_more_columns"));
  }
}

}  // namespace

MazePlan plan_mazes(const Book& book, MaskLibrary& masks, Diagnostics& diagnostics, const Tick& tick) {
  std::vector<std::vector<std::shared_ptr<const Mask>>> section_masks;
  for (const Section& section : book.sections) {
    section_masks.emplace_back();
    for (const Json& key : section.masks) section_masks.back().push_back(masks.find(key, diagnostics));
  }
  diagnostics.stop_if_failed();

  MazePlan plan;
  Sizers sizers;
  std::int64_t cells = 0;
  for (int position = 0; position < std::ssize(book.sections); ++position) {
    const Section& section = book.sections[position];
    const auto& outlines = section_masks[position];
    for (int index = 0; index < section.maze_count(); ++index) {
      Recipe recipe = section.recipe_at(index);
      if (!outlines.empty()) recipe.mask = outlines[index % outlines.size()];
      if (section.sizes.empty()) recipe.size = size_for_difficulty(section, index, recipe, sizers);
      // A ramp from tall to wide is largest in its middle.
      if (const auto conflict = find_conflict(recipe))
        throw InputError(conflict->message, conflict->hint, section.place_of(&Section::sizes));
      cells += cell_count(recipe.shape, recipe.size);
      if (cells > kMostCellsInBook) {
        throw InputError(phrase("book.too_many_cells", {{"limit", kMostCellsInBook}}), phrase("book.use_fewer_mazes"),
                         section.place_of(&Section::sizes));
      }
      plan.push_back({book.first_number + static_cast<int>(plan.size()), position, index, std::move(recipe)});
      if (tick) tick();
    }
    refuse_long_search(section, std::span(plan).last(section.maze_count()));
  }
  make_grids(book, plan);
  warn_of_small_letters(book, plan, diagnostics);
  return plan;
}

}  // namespace mazebook::book::format1
