#include "spec/themed_book.hpp"

#include <map>
#include <tuple>

namespace mazebook::spec {
namespace {

constexpr std::string_view kNoTheme = "none";
constexpr std::string_view kKidsTemplate = "kids";
constexpr std::size_t kLargestThemeFile = std::size_t{1} << 20;

class ThemeShelf {
 public:
  ThemeShelf(Book& book, const LookLoader& look_of, Diagnostics& diagnostics)
      : book_(book), look_of_(look_of), diagnostics_(diagnostics) {}

  /// Sets `theme`, and dresses `look` in it unless the spec chose a template of another kind.
  void apply(const Json& name, const Json& look_name, const Section& readers, std::shared_ptr<const Theme>& theme,
             std::shared_ptr<const Template>& look) {
    if (name.is_null() || name.text == kNoTheme) {
      if (readers.age && look_name.place.key.empty()) look = look_of_(readers.age->template_name());
      return;
    }
    if (themes_.try_emplace(name.text).second) {
      diagnostics_.attempt(name.place, [&] {
        themes_[name.text] = std::make_shared<const Theme>(
            load_theme(name, files_, book_.format, book_.labels.in_english() ? "en" : book_.language));
      });
    }
    theme = themes_[name.text];
    if (!theme) return;
    const Json& wanted = look_name.place.key.empty() ? theme->look : look_name;
    if (wanted.text != theme->look.text && wanted.text != kKidsTemplate) return;
    const bool older = theme->is_journey() && readers.years_at(readers.maze_count() / 2) >= kOlderChild;
    std::shared_ptr<const Template>& shared_look = looks_[{name.text, wanted.text, older}];
    if (!shared_look) shared_look = std::make_shared<const Template>(dressed(wanted, *theme, older));
    look = shared_look;
  }

  void load_terrains(Section& variant) {
    for (const Json& name : variant.written(&Section::terrains).each()) {
      if (name.is_null()) continue;
      const auto [entry, is_new] = terrains_.try_emplace(name.text);
      std::shared_ptr<const Terrain>& terrain = entry->second;
      if (is_new && name.text != kWalls)
        diagnostics_.attempt(name.place, [&] { terrain = load_terrain(name, files_); });
      variant.terrains.push_back(terrain);
    }
  }

  void load_hero() {
    Hero& hero = book_.hero;
    if (!hero.picture.is_null())
      diagnostics_.attempt(hero.picture.place, [&] { hero.prop = read_prop(hero.picture, files_); });
  }

 private:
  [[nodiscard]] Template dressed(const Json& look_name, const Theme& theme, bool older) const {
    Template look = *look_of_(look_name);
    look.walls.colour = look.heading_colour = book_.draws_line_art() ? kBlack : theme.ink;
    if (look_name.text == kKidsTemplate)
      look.heading_font.insert(look.heading_font.begin(), older ? "spartan-black" : "cherry-bomb");
    look.answer.colour = look.accent = theme.accent;
    if (book_.draws_line_art()) look.accent = kBlack;
    look.pictures.clear();
    for (const Scene& scene : theme.scenes)
      look.pictures.push_back({{scene.hero.name, scene.hero.built_in}, {scene.goal.name, scene.goal.built_in}});
    return look;
  }

  Book& book_;
  const LookLoader& look_of_;
  Diagnostics& diagnostics_;
  ThemeFiles files_ = [this](const std::filesystem::path& file) { return book_.keep(file, kLargestThemeFile); };
  std::map<std::string, std::shared_ptr<const Theme>> themes_;
  std::map<std::string, std::shared_ptr<const Terrain>> terrains_;
  std::map<std::tuple<std::string, std::string, bool>, std::shared_ptr<const Template>>
      looks_;  // By theme, template and age.
};

std::vector<std::string> stories_for(const Section& section, const Labels& labels) {
  const Theme& theme = *section.theme;
  if (theme.is_journey()) return {""};
  if (!theme.has_stories) return {labels("story")};
  std::vector<std::string> stories(std::min<std::size_t>(theme.scenes.size(), std::max(section.maze_count(), 1)));
  for (int index = 0; index < std::ssize(stories); ++index) {
    stories[index] = visit_scene(theme, section.first_scene + index).scene.story;
  }
  return stories;
}

/// A theme or an age chooses these where the spec is silent, so a manifest must not record their fallbacks as choices.
template <typename Keys>
void forget_fallbacks(Keys& owner) {
  for (const Member& member : {Member(&Section::look), Member(&Recipe::shape)}) {
    if (owner.written(member).place.key.empty()) owner.keys.erase(Keys::name_of(member));
  }
}

}  // namespace

Form theme_name_form() {
  std::vector<std::string> names = built_in_themes();
  names.emplace_back(kNoTheme);
  return name_or_path_form(std::move(names), {"json"});
}

void apply_themes(Book& book, const LookLoader& look_of, Diagnostics& diagnostics) {
  if (!book.format.themes || book.sections.empty()) return;
  ThemeShelf shelf(book, look_of, diagnostics);
  shelf.load_hero();
  shelf.apply(book.written(&Section::theme), book.written(&Section::look), book.sections[book.sections.size() / 2],
              book.theme, book.look);
  if (book.theme) forget_fallbacks(book);
  std::map<const Theme*, int> next_scenes;
  for (Section& section : book.sections) {
    shelf.apply(section.written(&Section::theme), section.written(&Section::look), section, section.theme,
                section.look);
    shelf.load_terrains(section);
    for (Section& variant : section.mix) shelf.load_terrains(variant);
    if (!section.theme && !section.age) continue;
    forget_fallbacks(book);
    forget_fallbacks(section);
    for (Section& variant : section.mix) forget_fallbacks(variant);
    if (!section.theme) continue;
    // A section with a seed of its own keeps its mazes wherever it is moved, so it cannot follow on.
    int& next = next_scenes[section.theme.get()];
    if (!section.has(&Section::first_scene) && !section.seed) section.first_scene = next;
    if (!section.has(&Section::first_scene) && section.seed && next > 0) {
      diagnostics.warn(section.place_of(&Section::seed), phrase("spec.scenes_start_again"), {},
                       {setting({section.place_of(&Section::first_scene).key}, next + 1)});
    }
    next = section.first_scene + section.maze_count();
    if (!section.has(&Section::captions)) section.captions = stories_for(section, book.labels);
  }
  std::map<const Theme*, int> lengths;
  for (const Section& section : book.sections) {
    int& length = lengths[section.theme.get()];
    length = std::max(length, section.first_scene + section.maze_count());
  }
  for (Section& section : book.sections) section.journey_length = lengths[section.theme.get()];
  if (book.theme && book.title.empty()) {
    book.title = book.theme->title;
    if (!book.has(&Book::subtitle)) book.subtitle = book.theme->subtitle;
  }
}

}  // namespace mazebook::spec
