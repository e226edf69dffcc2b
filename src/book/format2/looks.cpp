#include "book/format2/looks.hpp"

#include "book/format2/kind_sizes.hpp"
#include "puzzle/kind.hpp"
#include "spec/kind_keys.hpp"

namespace mazebook::book::format2 {
namespace {

Recipe look_at(const Section& section, int index, MaskLibrary& masks, Diagnostics& diagnostics) {
  Recipe recipe = section.recipe_at(index);
  const std::vector<Json>& outlines = section.variant_at(index).masks;
  if (!outlines.empty()) recipe.mask = masks.find(outlines[section.turn_at(index) % outlines.size()], diagnostics);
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
