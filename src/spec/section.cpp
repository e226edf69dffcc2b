#include "spec/section.hpp"

#include "maze/mask.hpp"
#include "puzzle/kind.hpp"
#include "spec/kind_keys.hpp"
#include "spec/limits.hpp"
#include "spec/maze_keys.hpp"
#include "spec/spelling_list.hpp"
#include "spec/themed_book.hpp"
#include "spec/values.hpp"

namespace mazebook::spec {
namespace {

constexpr int kMostMixEntries = 100;

/// An entry has any maze key but `difficulty`, `age` and `passage`, which are one for all.
Row<Section> mix_row() {
  std::vector<Key> keys;
  std::vector<AnyRow> rows;
  for (const MazeKey& key : maze_keys()) {
    const Member& member = key.row.members.front();
    if (member == Member(&Section::difficulty) || member == Member(&Section::age) ||
        member == Member(&Section::passage))
      continue;
    keys.push_back(key.row.key);
    keys.back().fallback = {};
    rows.push_back(key.row);
  }
  Row<Section> row({"mix", list_form(object_form(std::move(keys)), kMostMixEntries),
                    "Sets of maze keys that take turns under one difficulty"},
                   &Section::mix, kInherited | kCycles | kDecidesPlan | kFormat2, Afterward());
  row.inner = std::move(rows);
  return row;
}

Row<Section> changes_row() {
  const Form change = Alteration::table().form({Alteration::name_of(&Alteration::place)});
  Row<Section> row(
      {"changes", list_form(change, kMostMazesInBook, true), "Changes to single mazes, which move no other"},
      &Section::alterations, kInherited | kFormat3);
  row.inner = Alteration::table().rows();
  return row;
}

std::vector<Row<Section>> section_rows() {
  const Form place = whole_form(1, kMostMazesInBook);
  std::vector<Row<Section>> rows{
      {{"title", text_form(), "The section's heading"}, &Section::title},
      {{"seed", seed_form(), "A seed of its own keeps a section's mazes when sections move"},
       &Section::seed,
       kDecidesChoice},
      {{"pages", whole_form(1, kMostMazesInBook), "How many puzzle pages"}, &Section::pages, kInherited | kDecidesPlan},
      {{"per_page", whole_choice_form({1, 2, 4, 6}), "Mazes on each puzzle page", 1},
       &Section::per_page,
       kInherited | kDecidesPlan},
      {{"template", name_or_path_form(built_in_templates(), {"json"}),
        "The page design: a built-in name, or a JSON file", "classic"},
       &Section::look,
       kInherited,
       Afterward()},
      {{"theme", theme_name_form(), "Pictures and a story for each maze: a built-in name, or a JSON file"},
       &Section::theme,
       kInherited | kDecidesPlan | kFormat2,
       Afterward()},
      Row<Section>({"first_scene", whole_form(1, kMostMazesInBook), "The theme's scene that the section starts with"},
                   &Section::first_scene, kDecidesPlan | kFormat2, [](const Json& clean) { return clean.whole() - 1; }),
      {{"captions", cycle_form(text_form()), "Lines printed with the mazes, in turn"},
       &Section::captions,
       kInherited | kCycles},
  };
  for (const MazeKey& key : maze_keys()) rows.push_back(key.row);
  rows.push_back(mix_row());
  rows.push_back({{"reuse", Reuse::form(), "The very mazes of an earlier book, in place of new ones"},
                  &Section::reuse,
                  kDecidesPlan | kFormat2});
  rows.push_back({{"solutions", Solutions::form(), "This section's answers, or false for none"},
                  &Section::solutions,
                  kFormat2,
                  Solutions::of});
  rows.push_back({{"reroll", either_form({list_form(place, kMostMazesInBook, true), place}),
                   "Mazes to replace, by their place in the section. Name one again to replace it again"},
                  &Section::rerolls,
                  kInherited | kDecidesChoice});
  rows.push_back(changes_row());
  return rows;
}

/// Gives the key its usual value in the section or the entry at `owner`. One that has none is taken out.
Remedy undoing(const Section& variant, const Member& member, const Place& owner) {
  const Key& key = Section::table().row_of(member).key;
  if (key.fallback.is_null()) return setting({variant.place_of(member).key}, {});
  return setting({owner.key + (owner.key.empty() ? "" : ".") + key.name}, key.fallback);
}

void report_conflicts(const Section& section, const Place& owner, Diagnostics& diagnostics) {
  Recipe recipe = section.common;
  if (section.has(&Section::masks)) recipe.mask = std::make_shared<const Mask>();
  if (section.has(&Section::photos)) {
    if (recipe.mask) diagnostics.error(section.place_of(&Section::photos), phrase("spec.photo_with_mask"));
    recipe.mask = std::make_shared<const Mask>(Mask{MaskKind::photo});
  }
  const auto check = [&] {
    std::optional<Conflict> conflict = find_kind_conflict(recipe);
    if (!conflict) conflict = find_conflict(recipe);
    if (conflict)
      diagnostics.error(section.place_of(conflict->member), conflict->message, conflict->hint,
                        {undoing(section, conflict->member, owner)});
  };
  for (const Algorithm algorithm : section.algorithms) {
    recipe.algorithm = algorithm;
    check();
  }
  for (const Size size : section.sizes) {
    recipe.size = size;
    check();
  }
}

void check_rerolls(const Section& section, Diagnostics& diagnostics) {
  for (const Json& reroll : section.written(&Section::rerolls).each()) {
    if (reroll.whole() > section.maze_count() && section.pages > 0) {
      diagnostics.error(reroll.place,
                        phrase("spec.no_maze_to_reroll", {{"number", reroll.whole()}, {"count", section.maze_count()}}),
                        phrase("spec.count_within_section"), {{Remedy::Action::see_proof}});
    }
  }
}

Section section_of(const Json& keys) {
  auto section = plain_value<Section>(keys);
  if (!section.has(&Section::difficulty) && !section.has(&Section::sizes))
    section.difficulty = section.age ? section.age->difficulty() : Difficulty();
  if (!section.photos.empty()) {
    section.masks = section.photos;
    // A manifest's spec has the usual shape written out.
    if (section.common.shape == Recipe().shape) section.common.shape = Shape::flow;
  }
  return section;
}

void read_mix(Section& section) {
  Json shared = Json::object();
  shared.place = section.keys.place;
  for (const MazeKey& key : maze_keys()) {
    const std::string& name = key.row.key.name;
    if (section.keys.has(name)) shared.set(name, section.keys[name]);
  }
  SizeBudget budget;
  for (const Json& entry : section.written(&Section::mix).items) {
    Json keys = shared;
    for (const Json& own : entry.items) keys.set(own.key, own);
    budget.add(keys);
    section.mix.push_back(section_of(keys));
  }
}

}  // namespace

Size Section::size_on_ramp(const Section& variant, int index) const {
  const int steps = std::max(maze_count() - 1, 1);
  const auto between = [&](int from, int to) { return (from * (steps - index) + to * index + steps / 2) / steps; };
  return {between(variant.sizes.front().columns, variant.sizes.back().columns),
          between(variant.sizes.front().rows, variant.sizes.back().rows)};
}

Recipe Section::recipe_at(int index) const {
  const Section& own = variant_at(index);
  Recipe recipe = own.common;
  recipe.settings.word = word_at(own, turn_at(index));
  if (recipe.kind == "spelling") recipe.settings.spellings = spellings_at(own, turn_at(index));
  if (kind_of(recipe).carved) recipe.algorithm = own.algorithms[turn_at(index) % own.algorithms.size()];
  if (!uses_twistiness(recipe.algorithm)) recipe.twistiness = Recipe().twistiness;
  if (recipe.algorithm != Algorithm::pathfinder) recipe.pathfinder = {};
  if (traits_of(recipe.shape).raised) {
    recipe.building = own.buildings.empty() ? static_cast<Building>(turn_at(index) % kBuildingNames.size())
                                            : own.buildings[turn_at(index) % own.buildings.size()];
  }
  if (own.sizes_ramp) {
    recipe.size = size_on_ramp(own, index);
  } else if (!own.sizes.empty()) {
    recipe.size = own.sizes[turn_at(index) % own.sizes.size()];
  }
  return recipe;
}

const KeyTable<Section>& Section::table() {
  static const KeyTable<Section> table(section_rows());
  return table;
}

bool Section::uses(Algorithm algorithm) const {
  return std::find(algorithms.begin(), algorithms.end(), algorithm) != algorithms.end();
}

const Alteration* Section::alteration_at(int index) const {
  const auto found = std::ranges::find(alterations, index + 1, &Alteration::place);
  return found == alterations.end() ? nullptr : &*found;
}

SceneVisit Section::scene_at(int index) const {
  const SceneVisit visit = visit_scene(*theme, first_scene + index);
  const Alteration* change = alteration_at(index);
  return {change != nullptr && change->scene ? *change->scene : visit.scene, visit.scenery, visit.light, visit.outline};
}

int Section::years_at(int index) const {
  const auto along = [&](int from, int to) { return from + (to - from + 1) * index / std::max(maze_count(), 1); };
  if (age) return along(age->youngest, age->oldest);
  if (!difficulty || !sizes.empty()) return years_for_level(3);
  if (difficulty->course == Difficulty::Course::level) return years_for_level(difficulty->lowest);
  const int level = along(difficulty->lowest, difficulty->highest);
  const bool falls = difficulty->course == Difficulty::Course::falling;
  return years_for_level(falls ? difficulty->lowest + difficulty->highest - level : level);
}

Place Section::place_of(const Member& member) const {
  const Place& own = written(member).place;
  if (own.source) return own;
  Place whole = keys.place;
  whole.key += (whole.key.empty() ? "" : ".") + name_of(member);
  return whole;
}

Section read_section(const Json& keys, Diagnostics& diagnostics) {
  Section section = section_of(keys);
  read_mix(section);
  if (section.has(&Section::reuse)) {
    if (!section.rerolls.empty()) {
      diagnostics.error(section.place_of(&Section::rerolls), phrase("spec.reroll_reused"),
                        phrase("spec.leave_out_of_reuse"));
    }
    return section;
  }
  if (!section.has(&Section::pages))
    diagnostics.error(section.place_of(&Section::pages), phrase("spec.no_pages"), phrase("spec.give_pages"));
  const std::vector<Json>& entries = section.written(&Section::mix).items;
  for (std::size_t i = 0; i < section.variants().size(); ++i)
    report_conflicts(section.variants()[i], entries.empty() ? keys.place : entries[i].place, diagnostics);
  check_rerolls(section, diagnostics);
  return section;
}

}  // namespace mazebook::spec
