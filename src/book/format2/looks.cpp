#include "book/format2/looks.hpp"

#include "book/format2/course.hpp"
#include "book/format2/kind_sizes.hpp"
#include "puzzle/kind.hpp"
#include "spec/kind_keys.hpp"

namespace mazebook::book::format2 {
namespace {

// Harder mazes need more cells than a picture leaves room for on a page.
constexpr int kHighestLevelWithScenesOutline = 7;

/// The outline of the maze's scene, unless the spec asks for a maze that cannot take one.
std::shared_ptr<const Mask> scenes_outline(const Section& section, int index, Recipe recipe, MaskLibrary& masks,
                                           Diagnostics& diagnostics) {
  const Json& outline = visit_scene(*section.theme, section.first_scene + index).outline;
  const bool sized = !section.variant_at(index).sizes.empty();
  if (outline.is_null() || !is_classic(recipe) || recipe.weave > 0 || section.per_page > 2) return nullptr;
  if (!sized && share_of(stretch_asked(section), section, index).to > kHighestLevelWithScenesOutline) return nullptr;
  recipe.mask = masks.find(outline, diagnostics);
  if (!recipe.mask || find_conflict(recipe)) return nullptr;
  const bool too_coarse = sized && std::min(recipe.size.columns, recipe.size.rows) < recipe.mask->least_columns;
  return too_coarse ? nullptr : recipe.mask;
}

Recipe look_at(const Section& section, int index, MaskLibrary& masks, Diagnostics& diagnostics) {
  Recipe recipe = section.recipe_at(index);
  const std::vector<Json>& outlines = section.variant_at(index).masks;
  if (!outlines.empty()) recipe.mask = masks.find(outlines[section.turn_at(index) % outlines.size()], diagnostics);
  if (outlines.empty() && section.theme) recipe.mask = scenes_outline(section, index, recipe, masks, diagnostics);
  if (const Json picture = hidden_picture_at(section.variant_at(index), section.turn_at(index)); !picture.is_null())
    recipe.settings.picture = masks.find(picture, diagnostics);
  return recipe;
}

}  // namespace

MazePlan plan_looks(const Book& book, MaskLibrary& masks, Diagnostics& diagnostics) {
  for (const Section& section : book.sections) {
    for (const Section& variant : section.variants()) {
      for (const Json& key : variant.masks) masks.find(key, diagnostics);
    }
  }
  diagnostics.stop_if_failed();

  MazePlan plan;
  for (int position = 0; position < std::ssize(book.sections); ++position) {
    const Section& section = book.sections[position];
    for (int index = 0; index < section.maze_count(); ++index) {
      plan.push_back({book.first_number + static_cast<int>(plan.size()), position, index,
                      look_at(section, index, masks, diagnostics)});
      if (Recipe& recipe = plan.back().recipe; !is_classic(recipe) && recipe.size != Size{})
        recipe = settled(recipe, {book.made_for, section.per_page});
    }
  }
  diagnostics.stop_if_failed();
  return plan;
}

}  // namespace mazebook::book::format2
