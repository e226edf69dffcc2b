#include "book/format2/remedies.hpp"

#include <algorithm>
#include <optional>

#include "book/format2/looks.hpp"
#include "book/format2/passing_over.hpp"
#include "book/format2/shortfalls.hpp"
#include "book/format2/sizes.hpp"
#include "maze/fitted/name_mask.hpp"
#include "puzzle/kind.hpp"

namespace mazebook::book::format2 {
namespace {

constexpr int kMostLevelsTried = 4;
constexpr int kMostLargerSizes = 8;

/// With a key set to a clean value, or taken out by null. Nothing if its keys then clash.
std::optional<Section> amended(const Section& section, const Member& member, const Json& value) {
  Json keys = section.keys;
  value.is_null() ? keys.erase(Section::name_of(member)) : keys.set(Section::name_of(member), value);
  Diagnostics clashes;
  Section changed = read_section(keys, clashes);
  if (clashes.failed()) return std::nullopt;
  changed.theme = section.theme;
  changed.first_scene = section.first_scene;
  // Questions come from files, and not from the keys.
  const auto keep_settings = [](Section& fresh, const Section& old) {
    if (fresh.common.kind == old.common.kind) fresh.common.settings = old.common.settings;
    fresh.terrains = old.terrains;
  };
  keep_settings(changed, section);
  for (std::size_t i = 0; i < changed.mix.size(); ++i) keep_settings(changed.mix[i], section.mix[i]);
  return changed;
}

class RemedyFinder {
 public:
  RemedyFinder(const Book& book, const Section& section, MaskLibrary& masks, Ladders& ladders)
      : book_(book), section_(section), masks_(masks), ladders_(ladders) {}

  std::vector<Remedy> find() {
    try_levels();
    for (const int per_page : {4, 2, 1}) {
      if (per_page < section_.per_page && section_.rerolls.empty() && try_setting(&Section::per_page, per_page)) break;
    }
    try_larger_size();
    try_without(&Section::sizes);
    try_without(&Section::passage);
    try_plaque();
    if (found_.empty() && section_.mix.empty() && !is_classic(section_.common)) try_setting(&Recipe::kind, "classic");
    if (found_.empty()) try_without(&Section::masks);
    if (found_.empty()) try_without(&Section::mix);
    return found_;
  }

 private:
  bool mends(const Member& member, const Json& value) {
    const std::optional<Section> changed = amended(section_, member, value);
    Diagnostics warnings;
    return changed && PassingOver(book_, *changed, masks_, ladders_).plan(warnings);
  }

  bool try_setting(const Member& member, const Json& value) {
    if (!mends(member, value)) return false;
    found_.push_back(setting_in(section_, member, value));
    return true;
  }

  /// It is taken out where it was written, or the section would inherit it still.
  void try_without(const Member& member) {
    if (section_.has(member) && mends(member, {})) found_.push_back(setting({section_.place_of(member).key}, {}));
  }

  void try_levels() {
    if (!section_.has(&Section::difficulty)) return;
    const Difficulty& asked = *section_.difficulty;
    PassingOver planner(book_, section_, masks_, ladders_);
    LevelRange given = levels_in(planner.reach({0, 1.0 * asked.highest}));
    if (given.highest < given.lowest) given = levels_in(planner.reach(kWholeScale));
    for (int tried = 0; tried < kMostLevelsTried && given.lowest <= given.highest; ++tried) {
      if (try_setting(&Section::difficulty, nearest_within(asked, given.lowest, given.highest))) return;
      asked.highest < given.lowest ? ++given.lowest : --given.highest;
    }
  }

  /// For one outline that has no room at one size.
  void try_larger_size() {
    if (section_.sizes.size() != 1 || section_.masks.size() != 1 || !section_.mix.empty()) return;
    Diagnostics already_reported;
    Recipe recipe = look_at(book_, section_, {}, masks_, already_reported);
    const Size stated = recipe.size;
    const SlotRoom room = SlotRoom(book_.made_for, section_.per_page).with_arrows_alone();
    const int first = std::max(stated.columns + 1, recipe.mask->least_columns);
    for (int columns = first; columns < first + kMostLargerSizes; ++columns) {
      recipe.size = {columns, (stated.rows * columns + stated.columns - 1) / stated.columns};
      if (!is_classic(recipe) || !is_legal(recipe, room) || try_setting(&Section::sizes, to_string(recipe.size)))
        return;
    }
  }

  void try_plaque() {
    Json masks = section_.written(&Section::masks);
    if (!masks.is(Json::Kind::object)) return;
    masks.set("style", kTextStyleNames.front());
    if (mends(&Section::masks, masks)) found_.push_back(setting({section_.place_of(&Section::masks).key}, masks));
  }

  const Book& book_;
  const Section& section_;
  MaskLibrary& masks_;
  Ladders& ladders_;
  std::vector<Remedy> found_;
};

}  // namespace

std::vector<Remedy> find_remedies(const Book& book, const Section& section, MaskLibrary& masks, Ladders& ladders) {
  return RemedyFinder(book, section, masks, ladders).find();
}

}  // namespace mazebook::book::format2
