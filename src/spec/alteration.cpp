#include "spec/alteration.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "spec/book.hpp"
#include "spec/limits.hpp"
#include "spec/maze_keys.hpp"
#include "spec/picture_form.hpp"
#include "spec/roster.hpp"
#include "spec/values.hpp"

namespace mazebook::spec {
namespace {

constexpr std::size_t kLargestOwnHero = std::size_t{1} << 20;
constexpr std::size_t kPupilTagLength = 8;

Form kept_form() {
  std::vector<Key> keys{{"format", whole_form(1, newest_format().number), "The format that made it"},
                        {"seed", seed_form(), "Its own"},
                        {"made_for", trim_form(), "The trim that it was made for"},
                        {"volume", whole_form(1, kMostVolumes), "The one volume that has it"},
                        {std::string(kKeptDigest), text_form(), "As in a manifest"},
                        {std::string(kKeptPupil), text_form(), "Whose it is, in a class"}};
  for (const MazeKey& key : maze_keys()) {
    if (key.recorded) keys.push_back({key.row.key.name, key.row.key.form, key.row.key.help});
  }
  const Form recipe = object_form(std::move(keys), {"format", "seed", "size", std::string(kKeptDigest)});
  const auto clean = [recipe](const Json& typed, const Reading& reading) {
    // Its names mean what they did in its own format.
    return recipe.clean(typed, {reading.diagnostics, reading.folder, reading.key, format_of(typed), reading.top_keys});
  };
  return {clean, Json::object({{"type", "object"}})};
}

/// Lists that take turns get an entry for each maze, so that one can differ.
template <typename Item>
void unroll(std::vector<Item>& turns, std::size_t count) {
  const std::vector<Item> once = turns;
  for (std::size_t turn = once.size(); turn < count; ++turn) turns.push_back(once[turn % once.size()]);
}

void set_story(Section& section, int index, const std::string& story) {
  if (section.captions.empty()) section.captions.emplace_back();
  unroll(section.captions, section.maze_count());
  section.captions[index] = story;
}

void set_pictures(Book& book, Section& section, Alteration& change, Diagnostics& diagnostics) {
  const int turn = change.place - 1 + (section.theme ? section.first_scene : 0);
  const Place& place = (change.hero.is_null() ? change.goal : change.hero).place;
  if (!section.look->pictures.empty()) {
    Template look = *section.look;
    unroll(look.pictures, turn - change.place + 1 + section.maze_count());
    if (!change.hero.is_null()) look.pictures[turn].start = asset_of(change.hero);
    if (!change.goal.is_null()) look.pictures[turn].finish = asset_of(change.goal);
    section.look = std::make_shared<const Template>(std::move(look));
  } else if (!section.theme && section.terrains.empty()) {
    diagnostics.warn(place, phrase("spec.no_pictures_to_change", {{"place", change.place}}));
  }
  if (!section.theme && section.terrains.empty()) return;

  const ThemeFiles files = [&](const std::filesystem::path& file) { return book.keep(file, kLargestOwnHero); };
  diagnostics.attempt(place, [&] {
    Scene scene = section.theme ? visit_scene(*section.theme, turn).scene : Scene();
    if (!change.hero.is_null()) scene.hero = read_prop(change.hero, files);
    if (!change.goal.is_null()) scene.goal = read_prop(change.goal, files);
    change.scene = std::move(scene);
  });
  // The scene's own story names the hero and the goal that are gone.
  if (!change.story && !section.has(&Section::captions) && section.theme && !section.is_journey())
    set_story(section, change.place - 1, book.labels("story"));
}

}  // namespace

const KeyTable<Alteration>& Alteration::table() {
  static const Form picture = picture_form({"svg"});
  static const KeyTable<Alteration> table{
      {{"maze", whole_form(1, kMostMazesInBook), "Its place in the section, from 1"}, &Alteration::place, kDecidesPlan},
      {{"title", text_form(), "In place of its number"}, &Alteration::title},
      {{"story", text_form(), "The line printed with it"}, &Alteration::story},
      {{"hero", picture, "The picture at its start"}, &Alteration::hero},
      {{"goal", picture, "The picture at its finish"}, &Alteration::goal},
      {{"level", whole_form(1, kHighestLevel), "A level of its own, which chooses its size"},
       &Alteration::level,
       kDecidesPlan},
      {{"keep", list_form(kept_form(), kMostPupils), "The very maze, whatever else changes. The studio writes this"},
       &Alteration::kept,
       kDecidesPlan},
  };
  return table;
}

const Json& Alteration::kept_for(const Book& book) const {
  static const Json none;
  const std::string tag = pupil_tag(book);
  const auto found = std::ranges::find_if(kept, [&](const Json& maze) { return maze[kKeptPupil].text == tag; });
  return found == kept.end() ? none : *found;
}

std::string pupil_tag(const Book& book) {
  if (book.owner.empty()) return {};
  // The last two lines of their seed, which no change to the rest of the list moves, as it may their printed name.
  return sha256(book.seed.substr(book.seed.rfind('\n', book.seed.rfind('\n') - 1))).substr(0, kPupilTagLength);
}

void apply_alterations(Book& book, Diagnostics& diagnostics) {
  for (Section& section : book.sections) {
    std::set<int> places;
    for (Alteration& change : section.alterations) {
      if (change.place > 0 && !places.insert(change.place).second) {
        diagnostics.error(change.place_of(&Alteration::place), phrase("spec.changed_twice", {{"place", change.place}}),
                          phrase("spec.join_changes"));
      }
      // One past the end waits for its section to be that long again.
      if (change.place > section.maze_count() && !change.kept.empty()) {
        diagnostics.warn(section.place_of(&Section::pages),
                         phrase("spec.kept_maze_left_out", {{"place", change.place}, {"count", section.maze_count()}}));
      }
      if (change.place < 1 || change.place > section.maze_count()) continue;
      if (change.story) set_story(section, change.place - 1, *change.story);
      if (!change.hero.is_null() || !change.goal.is_null()) set_pictures(book, section, change, diagnostics);
    }
  }
}

}  // namespace mazebook::spec
