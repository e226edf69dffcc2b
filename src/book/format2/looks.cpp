#include "book/format2/looks.hpp"

#include "book/format2/course.hpp"
#include "book/format2/kind_sizes.hpp"
#include "puzzle/kind.hpp"
#include "spec/kind_keys.hpp"

namespace mazebook::book::format2 {
namespace {

// Harder mazes need more cells than a picture leaves room for on a page.
constexpr int kHighestLevelWithScenesOutline = 7;

/// Whether the spec asks for a maze that can take the outline or the cells of its scene.
bool follows_scene(const Section& section, Turn turn) {
  const Section& variant = section.variant_at(turn.look);
  if (!section.theme || !variant.masks.empty() || section.per_page > 2) return false;
  if (const Recipe asked = section.recipe_at(turn.look); !is_classic(asked) || asked.weave > 0) return false;
  return !variant.sizes.empty() ||
         share_of(stretch_asked(section), section, turn.index).to <= kHighestLevelWithScenesOutline;
}

const SceneOutline& outline_at(const Section& section, int index) {
  return visit_scene(*section.theme, section.first_scene + index).outline;
}

std::vector<Json> outlines_of_scenes(const Section& section) {
  // Every outline of a built-in theme has come by then, and a longer list would only repeat them.
  constexpr int kMostForeseen = 200;
  std::vector<Json> outlines;
  for (int index = 0; index < std::min(section.maze_count(), kMostForeseen); ++index) {
    if (follows_scene(section, {index, index})) outlines.push_back(outline_at(section, index).mask);
  }
  return outlines;
}

}  // namespace

Recipe in_scene(const Recipe& asked, const Section& section, Turn turn, MaskLibrary& masks, Diagnostics& diagnostics) {
  if (!follows_scene(section, turn)) return asked;
  const SceneOutline& outline = outline_at(section, turn.index);
  const Section& variant = section.variant_at(turn.look);
  const bool sized = !variant.sizes.empty();
  Recipe recipe = asked;
  const bool shape_is_free = !sized && variant.written(&Recipe::shape).place.key.empty();
  if (shape_is_free) recipe.shape = outline.shape;
  if (!outline.mask.is_null()) recipe.mask = masks.find(outline.mask, diagnostics);
  const bool too_coarse =
      sized && recipe.mask && std::min(asked.size.columns, asked.size.rows) < recipe.mask->least_columns;
  return too_coarse || find_conflict(recipe) ? asked : recipe;
}

Recipe look_at(const Book& book, const Section& section, Turn turn, MaskLibrary& masks, Diagnostics& diagnostics) {
  const Section& variant = section.variant_at(turn.look);
  const int own_turn = section.turn_at(turn.look);
  Recipe recipe = section.recipe_at(turn.look);
  recipe.fitting = book.format.fitting;
  if (variant.sizes_ramp) recipe.size = section.size_on_ramp(variant, turn.index);
  if (!variant.masks.empty()) recipe.mask = masks.find(variant.masks[own_turn % variant.masks.size()], diagnostics);
  if (const Json picture = hidden_picture_at(variant, own_turn); !picture.is_null())
    recipe.settings.picture = masks.find(picture, diagnostics);
  return is_classic(recipe) || recipe.size == Size{} ? recipe : settled(recipe, {book.made_for, section.per_page});
}

MazePlan plan_looks(const Book& book, MaskLibrary& masks, Diagnostics& diagnostics) {
  for (const Section& section : book.sections) {
    // After a mistake, a section may have no algorithm or level to ask about.
    if (!diagnostics.failed()) masks.prepare(outlines_of_scenes(section));
    for (const Section& variant : section.variants()) {
      for (const Json& key : variant.masks) masks.find(key, diagnostics);
    }
  }
  diagnostics.stop_if_failed();

  MazePlan plan;
  for (int position = 0; position < std::ssize(book.sections); ++position) {
    const Section& section = book.sections[position];
    for (int index = 0; index < section.maze_count(); ++index) {
      const Turn turn{index, index};
      plan.push_back(
          {.number = book.first_number + static_cast<int>(plan.size()),
           .section = position,
           .index = index,
           .recipe = in_scene(look_at(book, section, turn, masks, diagnostics), section, turn, masks, diagnostics),
           .variant = index % static_cast<int>(section.variants().size())});
    }
  }
  diagnostics.stop_if_failed();
  return plan;
}

}  // namespace mazebook::book::format2
