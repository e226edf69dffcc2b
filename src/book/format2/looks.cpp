#include "book/format2/looks.hpp"

#include "book/format2/course.hpp"
#include "book/format2/kind_sizes.hpp"
#include "book/format2/terrain_sizes.hpp"
#include "maze/fitted/following.hpp"
#include "maze/mask.hpp"
#include "puzzle/kind.hpp"
#include "spec/kind_keys.hpp"

namespace mazebook::book::format2 {
namespace {

// Harder mazes need more cells than a picture leaves room for on a page.
constexpr int kHighestLevelWithScenesOutline = 7;

// A journey goes round in twelves. Three mazes in a round have a task, one is a picture, and the rest are terrains
// alone.
constexpr int kRound = 12;
constexpr int kPictureInRound = 7;
constexpr std::array<std::string_view, kRound> kTasksInRound{"", "collect", "", "", "tangle", "",
                                                             "", "",        "", "", "keys",   ""};
// For an older child, every sixth is a building.
constexpr int kMazesToBuilding = 6;
constexpr int kFirstBuilding = 2;
constexpr double kLeastHeightForPictures = 2;
constexpr int kYearsForBuildings = 8;

/// Whether the spec leaves it to the theme what each maze is.
bool leaves_it_to_journey(const Section& section) {
  return section.mix.empty() && section.sizes.empty() && section.terrains.empty() && section.per_page <= 2 &&
         !section.has(&Recipe::kind) && !section.common.forks;
}

/// It is passed over at a level that it cannot give.
bool journey_has_building(const Section& section, int index) {
  return section.theme->building && section.years_at(index) >= kYearsForBuildings &&
         (section.first_scene + index) % kMazesToBuilding == kFirstBuilding;
}

bool journey_has_picture(const Section& section, int index) {
  return leaves_it_to_journey(section) && !section.theme->outlines.empty() &&
         (section.first_scene + index) % kRound == kPictureInRound &&
         share_of(stretch_asked(section), section, index).from >= kLeastHeightForPictures;
}

/// Whether the spec asks for a maze that can take the outline or the cells of its scene.
bool follows_scene(const Section& section, Turn turn) {
  const Section& variant = section.variant_at(turn.look);
  if (!section.theme || !variant.masks.empty() || section.per_page > 2) return false;
  if (const Recipe asked = section.recipe_at(turn.look); !is_classic(asked) || asked.weave > 0) return false;
  if (section.is_journey() && !journey_has_picture(section, turn.index)) return false;
  return !variant.sizes.empty() ||
         share_of(stretch_asked(section), section, turn.index).to <= kHighestLevelWithScenesOutline;
}

SceneOutline outline_at(const Section& section, int index) {
  const Theme& theme = *section.theme;
  const int turn = section.first_scene + index;
  if (theme.is_journey()) return {theme.outlines[turn / kRound % theme.outlines.size()]};
  return visit_scene(theme, turn).outline;
}

/// A picture that the spec names is turned if it is wide and its place is tall. From the hard levels on it would have
/// cells too fine for a pencil, so the maze fills the page round it. In a theme's scene it always stands upright.
std::string_view fitting_for(Recipe look, const Book& book, const Section& section, Turn turn) {
  constexpr double kHeightToFill = 6;
  constexpr double kAspectToTurn = 1.35;
  // Signs and bridges need whole tiles, of which the first way of fitting leaves most.
  if (!is_classic(look) || look.weave > 0) return FormatRules().fitting;
  const Section& variant = section.variant_at(turn.look);
  if (variant.has(&Recipe::fitting)) return look.fitting;
  look.fitting = book.format.fitting;
  if (!follows_picture(look) || section.theme || !variant.sizes.empty() || !section.difficulty) return look.fitting;
  if (share_of(stretch_asked(section), section, turn.index).from >= kHeightToFill) return kFilled;
  const Bitmap& picture = look.mask->bitmap;
  const bool tall_place = section.per_page == 1 && book.made_for.height > 1.2 * book.made_for.width;
  return tall_place && picture.width > kAspectToTurn * picture.height ? kTurned : kUpright;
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

Recipe in_scene(const Recipe& asked, const Section& section, Turn turn, MaskLibrary& masks, Diagnostics& diagnostics) {
  if (!follows_scene(section, turn)) return asked;
  const SceneOutline outline = outline_at(section, turn.index);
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

/// The theme's terrain for that place, first with any task that is due.
std::vector<Recipe> looks_on_journey(const Recipe& asked, const Book& book, const Section& section, Turn turn) {
  const Section& variant = section.variant_at(turn.look);
  const bool has_own_walls = !variant.terrains.empty() || asked.algorithm != Recipe().algorithm || asked.weave > 0;
  if (!section.is_journey() || asked.terrain || has_own_walls || !suits_terrain(asked)) return {};
  const int place = section.first_scene + turn.index;
  const auto& terrains = section.theme->terrains;
  const Recipe plain = on_terrain(asked, terrains[place % terrains.size()], book, section, variant);
  if (find_conflict(plain)) return {};
  const std::string_view task = kTasksInRound[place % kRound];
  if (!leaves_it_to_journey(section) || place + 1 == section.journey_length) return {plain};
  if (journey_has_building(section, turn.index)) {
    Recipe raised = asked;
    raised.shape = Shape::isometric;
    raised.building = *section.theme->building;
    if (!find_conflict(raised)) return {raised, plain};
  }
  if (task.empty()) return {plain};
  Recipe with_task = asked;
  with_task.kind = task;
  // Lines that cross take the next terrain that has bridges.
  std::shared_ptr<const Terrain> terrain = plain.terrain;
  for (std::size_t later = 1; later < terrains.size() && task == "tangle" && terrain->bridges == 0; ++later)
    terrain = terrains[(place + later) % terrains.size()];
  return {on_terrain(with_task, terrain, book, section, variant), plain};
}

}  // namespace

std::vector<Recipe> looks_in_scene(const Recipe& asked, const Book& book, const Section& section, Turn turn,
                                   MaskLibrary& masks, Diagnostics& diagnostics) {
  if (asked.terrain) return {asked};
  std::vector<Recipe> looks = looks_on_journey(asked, book, section, turn);
  if (const Recipe pictured = in_scene(asked, section, turn, masks, diagnostics); pictured != asked)
    looks.insert(looks.begin(), pictured);
  // Walls cannot give level 0.
  if (looks.empty() && section.sizes.empty() && section.difficulty && is_classic(asked) && suits_terrain(asked) &&
      share_of(stretch_asked(section), section, turn.index).from < 0)
    looks.push_back(on_terrain(asked, built_in_terrain(kPlainTerrain), book, section, section.variant_at(turn.look)));
  looks.push_back(asked);
  return looks;
}

bool is_planned_by_place(const Section& section) {
  const auto has_terrain = [](const Section& variant) {
    return !variant.terrains.empty() || !kind_of(variant.common).own_terrain.empty();
  };
  return section.is_journey() || section.age || section.passage > 0 ||
         (section.difficulty && section.difficulty->lowest == 0) ||
         std::ranges::any_of(section.variants(), has_terrain);
}

Recipe look_at(const Book& book, const Section& section, Turn turn, MaskLibrary& masks, Diagnostics& diagnostics) {
  const Section& variant = section.variant_at(turn.look);
  const int own_turn = section.turn_at(turn.look);
  Recipe recipe = section.recipe_at(turn.look);
  if (variant.sizes_ramp) recipe.size = section.size_on_ramp(variant, turn.index);
  if (!variant.masks.empty()) recipe.mask = masks.find(variant.masks[own_turn % variant.masks.size()], diagnostics);
  recipe.fitting = fitting_for(recipe, book, section, turn);
  if (const Json picture = hidden_picture_at(variant, own_turn); !picture.is_null())
    recipe.settings.picture = masks.find(picture, diagnostics);
  const auto terrain = variant.terrains.empty() ? nullptr : variant.terrains[own_turn % variant.terrains.size()];
  if (suits_terrain(recipe)) recipe = on_terrain(recipe, terrain, book, section, variant);
  return is_classic(recipe) || recipe.size == Size{} ? recipe : settled(recipe, {book.made_for, section.per_page});
}

MazePlan plan_looks(const Book& book, MaskLibrary& masks, Diagnostics& diagnostics) {
  for (const Section& section : book.sections) {
    // After a mistake, a section may have no algorithm or level to ask about.
    if (!diagnostics.failed()) masks.prepare(outlines_of_scenes(section));
    for (const Section& variant : section.variants()) {
      masks.prepare(variant.masks);
      std::vector<Json> hidden;
      for (int turn = 0;
           variant.common.kind == "reveal" && turn * std::ssize(section.variants()) < section.maze_count(); ++turn)
        hidden.push_back(hidden_picture_at(variant, turn));
      masks.prepare(hidden);
      for (const Json& key : variant.masks) masks.find(key, diagnostics);
    }
  }
  diagnostics.stop_if_failed();

  MazePlan plan;
  for (int position = 0; position < std::ssize(book.sections); ++position) {
    const Section& section = book.sections[position];
    for (int index = 0; index < section.maze_count(); ++index) {
      const Turn turn{index, index};
      plan.push_back({.number = book.first_number + static_cast<int>(plan.size()),
                      .section = position,
                      .index = index,
                      .recipe = looks_in_scene(look_at(book, section, turn, masks, diagnostics), book, section, turn,
                                               masks, diagnostics)
                                    .front(),
                      .variant = index % static_cast<int>(section.variants().size())});
    }
  }
  diagnostics.stop_if_failed();
  return plan;
}

}  // namespace mazebook::book::format2
