#include "layout/journey/episode.hpp"

#include <algorithm>
#include <set>

#include "base/random.hpp"
#include "base/text.hpp"
#include "layout/journey/natures.hpp"
#include "puzzle/kind.hpp"
#include "spec/stories.hpp"

namespace mazebook::layout {
namespace casting {
namespace {

// A chapter is never much shorter, so a short book has fewer.
constexpr int kMazesInChapter = 6;
constexpr std::size_t kLettersInLine = 76;

template <typename Item>
std::vector<Item> rotated(std::vector<Item> items, int by) {
  if (!items.empty()) std::rotate(items.begin(), items.begin() + by % std::ssize(items), items.end());
  return items;
}

/// As "cottage-red" and "cottage-blue" do, and not as "little-duck" and "little-mouse".
bool shares_a_word(const Prop& one, const Prop& other) {
  std::vector<std::string> words = split(one.name, '-');
  for (const char* epithet :
       {"little", "baby", "happy", "red", "green", "blue", "white", "snowy", "stone", "alien", "space", "pink"})
    std::erase(words, epithet);
  return std::ranges::find_first_of(words, split(other.name, '-')) != words.end();
}

/// Gives each maze its pictures.
class Caster {
 public:
  Caster(const Book& book, const PlannedMaze& planned)
      : book_(book),
        planned_(planned),
        section_(book.sections[planned.section]),
        theme_(section_.theme.get()),
        turn_(section_.first_scene + planned.index) {}

  Episode cast() && {
    choose_terrain();
    choose_chapter();
    choose_characters();
    choose_scenery();
    return std::move(episode_);
  }

 private:
  [[nodiscard]] bool on_journey() const { return section_.is_journey(); }
  [[nodiscard]] const TerrainLook& dressed(const Terrain& terrain) const {
    return theme_ != nullptr ? theme_->dress(terrain) : look_of(terrain);
  }

  void choose_terrain() {
    if (planned_.recipe.terrain) episode_.terrain = episode_.paths = &dressed(*planned_.recipe.terrain);
    int others = std::max(static_cast<int>(section_.variant_at(planned_.index).terrains.size()), 1);
    if (on_journey() && section_.terrains.empty()) others = static_cast<int>(theme_->terrains.size());
    visit_ = turn_ / others;
    if (episode_.terrain != nullptr && episode_.terrain->has_scene()) return;
    // Walls and ribbons do not belong under the ground.
    const auto terrains = rotated(theme_->terrains, turn_);
    const auto open = std::ranges::find_if(terrains, [](const auto& one) { return one->scenery.world != World::soil; });
    episode_.terrain = (open == terrains.end() ? terrains.front() : *open).get();
  }

  /// With room for fewer than the theme has, they are spread over it, and end with its last.
  void choose_chapter() {
    if (!on_journey() || theme_->chapters.empty()) return;
    const auto all = static_cast<int>(theme_->chapters.size());
    const int length = std::max(section_.journey_length, turn_ + 1);
    const int count = std::clamp(length / kMazesInChapter, 1, all);
    const int number = turn_ * count / length;
    episode_.chapter = &theme_->chapters[count == 1 ? 0 : number * (all - 1) / (count - 1)];
    ends_chapter_ = length >= kMazesInChapter && (turn_ + 1) * count / length > number;
    episode_.opens_chapter = count > 1 && (turn_ == 0 || (turn_ - 1) * count / length < number);
    episode_.is_finale = count > 1 && turn_ + 1 == length;
  }

  void choose_characters() {
    const TerrainLook& terrain = *episode_.terrain;
    const auto goals = static_cast<int>(terrain.goals.size());
    const auto heroes = static_cast<int>(terrain.heroes.size());
    episode_.hero = terrain.heroes[visit_ % heroes];
    // Each round of the heroes shifts the goals, so that lists of one length pair in every way.
    episode_.goal = terrain.goals[(visit_ + (heroes == goals && terrain.tales.empty() ? visit_ / heroes : 0)) % goals];
    if (ends_chapter_ && terrain.scenery.world != World::soil) episode_.goal = episode_.chapter->goal;
    if (theme_ != nullptr && !on_journey()) {
      const Scene& scene = visit_scene(*theme_, turn_).scene;
      episode_.hero = scene.hero;
      episode_.goal = scene.goal;
    }
    if (book_.hero.prop) episode_.hero = *book_.hero.prop;
    if (const Alteration* change = section_.alteration_at(planned_.index); change != nullptr && change->scene) {
      if (!change->hero.is_null()) episode_.hero = change->scene->hero;
      if (!change->goal.is_null()) episode_.goal = change->scene->goal;
    }

    if (!terrain.tales.empty() && episode_.hero.name == terrain.heroes[visit_ % heroes].name &&
        episode_.goal.name == terrain.goals[visit_ % heroes].name)
      episode_.tale = &terrain.tales[visit_ % heroes];

    const auto one_of = [&](std::vector<Prop> Theme::*list, const char* usual) {
      std::vector<Prop> props =
          on_journey() && planned_.recipe.terrain ? rotated(theme_->*list, turn_ / 6) : std::vector<Prop>();
      std::erase_if(props, [&](const Prop& prop) { return is_lead(prop); });
      return props.empty() ? read_prop(usual, {}) : props.front();
    };
    if (planned_.recipe.kind == "collect") {
      episode_.item =
          episode_.tale != nullptr && episode_.tale->item ? *episode_.tale->item : one_of(&Theme::items, "carrot");
      episode_.hazard = one_of(&Theme::hazards, "fox");
    }
    const std::vector<Prop> stars =
        theme_ != nullptr && terrain.scenery.world != World::sea ? rotated(theme_->cast, visit_) : std::vector<Prop>();
    if (episode_.tale != nullptr && episode_.tale->waiting && planned_.recipe.kind != "tangle")
      add_others(episode_.friends, {*episode_.tale->waiting});
    add_others(episode_.friends, episode_.is_finale ? stars : rotated(terrain.heroes, visit_));
    add_others(episode_.friends, episode_.is_finale ? terrain.heroes : stars);
    add_others(episode_.places, rotated(terrain.goals, visit_));
    if (theme_ != nullptr) {
      for (const Chapter& chapter : theme_->chapters) add_others(episode_.places, {chapter.goal});
    }
    for (const Blocker& end : terrain.ends) add_others(episode_.places, {end.picture});
  }

  [[nodiscard]] bool is_lead(const Prop& prop) const {
    return prop.name == episode_.hero.name || prop.name == episode_.goal.name || prop.name == episode_.item.name ||
           prop.name == episode_.hazard.name;
  }

  void add_others(std::vector<Prop>& to, const std::vector<Prop>& props) const {
    for (const Prop& prop : props) {
      if (!is_lead(prop) && std::ranges::count(to, prop.name, &Prop::name) == 0) to.push_back(prop);
    }
  }

  /// A child who is sent to the barn sees only one.
  void choose_scenery() {
    const TerrainLook& terrain = *episode_.terrain;
    Scenery scenery = terrain.scenery;
    episode_.older = section_.years_at(planned_.index) >= kOlderChild;
    episode_.light = scenery.lights[visit_ % scenery.lights.size()];
    const bool outdoors = scenery.world == World::land || scenery.world == World::soil;
    if (const Chapter* chapter = episode_.chapter; chapter != nullptr && outdoors) {
      episode_.light.sky = chapter->sky.value_or(episode_.light.sky);
      std::ranges::copy(chapter->tall, std::back_inserter(scenery.tall));
      if (scenery.world == World::land) std::ranges::copy(chapter->low, std::back_inserter(scenery.low));
    }
    scenery.landmarks = rotated(scenery.landmarks, visit_);
    const auto confuses = [&](const Prop& prop) {
      const auto closes = [&](const Blocker& end) { return end.picture.name == prop.name; };
      const auto is_among = [&](const std::vector<Prop>& props) {
        return std::ranges::count(props, prop.name, &Prop::name) > 0;
      };
      if (planned_.recipe.kind == "tangle" && (is_among(terrain.goals) || is_among(terrain.heroes))) return true;
      return is_lead(prop) || shares_a_word(prop, episode_.goal) || shares_a_word(prop, episode_.hero) ||
             shares_a_word(prop, episode_.item) ||
             (!nature_of(prop).plenty && std::ranges::any_of(terrain.ends, closes));
    };
    for (std::vector<Prop>* props : {&scenery.sun, &scenery.landmarks, &scenery.floating, &scenery.tall, &scenery.low})
      std::erase_if(*props, confuses);
    episode_.scenery = std::move(scenery);

    episode_.ends =
        rotated(terrain.ends, episode_.tale != nullptr ? visit_ / static_cast<int>(terrain.tales.size()) : visit_);
    std::erase_if(episode_.ends, [&](const Blocker& end) {
      return is_lead(end.picture) || (!episode_.friends.empty() && end.picture.name == episode_.friends.front().name);
    });
    episode_.plots = rotated(terrain.plots, visit_);
    for (Plot& plot : episode_.plots) {
      for (std::vector<Prop>* props : {&plot.holds, &plot.rows}) std::erase_if(*props, confuses);
    }
    std::erase_if(episode_.plots, [](const Plot& plot) { return plot.holds.empty() && plot.rows.empty(); });
  }

  const Book& book_;
  const PlannedMaze& planned_;
  const Section& section_;
  const Theme* theme_;
  int turn_;
  int visit_ = 0;  // How often its terrain has come before.
  bool ends_chapter_ = false;
  Episode episode_;
};

/// Gives each maze its words, from the frames of the book's language.
class Teller {
 public:
  explicit Teller(const Book& book)
      : book_(book),
        stories_(Stories::in(book.labels.in_english() ? "en" : book.language)),
        opening_(Random(book.seed, "stories").branch(book.volume).below(60)) {}

  void tell(const PlannedMaze& planned, Episode& episode) {
    const Section& section = book_.sections[planned.section];
    const Cast cast = cast_of(section, planned, episode);
    const std::vector<std::string> topics = topics_of(planned, episode);
    const int turn = section.first_scene + planned.index;
    const auto gather = [&](std::string_view part) {
      std::vector<std::string> lines;
      for (const std::string& topic : topics) {
        const std::vector<std::string> more = stories_.tell(part, topic, cast);
        std::ranges::copy(rotated(more, opening_ + uses_[std::string(part) + topic]++), std::back_inserter(lines));
      }
      return lines;
    };
    episode.title = first_unused(gather("titles"));

    std::vector<std::string> lines = gather("lines");
    const std::vector<std::string> warnings =
        rotated(stories_.tell("warnings", episode.older ? "older" : "any", cast), turn / 2);
    std::vector<std::string> warned;
    for (std::size_t i = 0; i < lines.size() && !warnings.empty(); ++i)
      warned.push_back(lines[i] + ' ' + warnings[i % warnings.size()]);
    // A warning comes first only where there is room for it in one line.
    const auto too_long =
        std::ranges::stable_partition(warned, [](const std::string& line) { return line.size() <= kLettersInLine; });
    lines.insert(lines.end(), too_long.begin(), too_long.end());
    lines.insert(turn % 2 == 1 && !episode.is_finale ? lines.begin() : lines.end() - std::ssize(too_long),
                 warned.begin(), too_long.begin());
    episode.story = lines.empty() ? book_.labels("story") : first_unused(lines);

    const Tale* tale = episode.tale;
    if (tale != nullptr && suits_tale(planned, episode) && !told_.contains(tale->title) &&
        !told_.contains(tale->story)) {
      if (!tale->title.empty()) episode.title = *told_.insert(tale->title).first;
      if (!tale->story.empty()) episode.story = *told_.insert(tale->story).first;
      // What it warns of is sure to be on the page.
      std::ranges::stable_partition(episode.ends, [&](const Blocker& end) {
        return tale->story.find(noun_for(section, end.picture)) != std::string::npos;
      });
    }
    if (!book_.labels.replaces("collect_task")) {
      for (const std::string& rule : stories_.tell("rules", planned.recipe.kind, cast)) episode.rule = rule;
    }
    if (!section.captions.empty()) {
      const std::string& own = section.captions[planned.index % section.captions.size()];
      if (!own.empty() || section.has(&Section::captions)) episode.story = own;
    }
    if (const Alteration* change = section.alteration_at(planned.index)) {
      episode.title = change->title.value_or(episode.title);
      episode.story = change->story.value_or(episode.story);
    }
  }

 private:
  [[nodiscard]] std::string noun_for(const Section& section, const Prop& prop) const {
    if (section.theme && section.theme->nouns.contains(prop.name)) return section.theme->nouns.at(prop.name);
    if (!prop.built_in) return {};
    const std::string noun = stories_.noun_for(prop.name);
    return noun.empty() && book_.labels.in_english() ? "the " + replaced(replaced(prop.name, "classic/", ""), "-", " ")
                                                     : noun;
  }

  [[nodiscard]] Cast cast_of(const Section& section, const PlannedMaze& planned, const Episode& episode) const {
    Cast cast{{"hero", book_.hero.name.empty() ? noun_for(section, episode.hero) : book_.hero.name},
              {"goal", noun_for(section, episode.goal)},
              {"item", noun_for(section, episode.item)},
              {"hazard", noun_for(section, episode.hazard)},
              {"count", std::to_string(planned.recipe.settings.count)}};
    const Recipe& recipe = planned.recipe;
    if (recipe.terrain && is_classic(recipe) && recipe.forks != 0 && !episode.ends.empty())
      cast["end"] = noun_for(section, episode.ends.front().picture);
    return cast;
  }

  /// A tale's words are for a young child's plain maze, and call its hero by no other name.
  [[nodiscard]] bool suits_tale(const PlannedMaze& planned, const Episode& episode) const {
    return book_.labels.in_english() && book_.hero.name.empty() && is_classic(planned.recipe) && !episode.older &&
           !episode.is_finale && episode.paths == episode.terrain && planned.recipe.forks != 0;
  }

  /// The most particular first.
  static std::vector<std::string> topics_of(const PlannedMaze& planned, const Episode& episode) {
    std::vector<std::string> topics;
    const std::string& kind = planned.recipe.kind;
    if (episode.is_finale && kind != "tangle") topics.emplace_back("finale");
    topics.push_back(kind);
    if (kind == "tangle") return {kind, "plain"};
    if (episode.paths == episode.terrain && !episode.terrain->told_as.empty())
      topics.push_back(episode.terrain->told_as + (episode.older ? "-older" : ""));
    topics.emplace_back(episode.older ? "older" : "any");
    if (episode.paths == episode.terrain && episode.older) topics.push_back(episode.terrain->told_as);
    topics.emplace_back("plain");
    return topics;
  }

  std::string first_unused(const std::vector<std::string>& lines) {
    const auto found = std::ranges::find_if(lines, [&](const std::string& line) { return !told_.contains(line); });
    if (found == lines.end()) return lines.empty() ? "" : lines.front();
    return *told_.insert(*found).first;
  }

  const Book& book_;
  const Stories& stories_;
  int opening_;  // So that two books do not begin with the same lines.
  std::set<std::string> told_;
  std::map<std::string, int> uses_;
};

}  // namespace
}  // namespace casting

bool is_episode(const Section& section, const PlannedMaze& planned) {
  if (section.theme && section.theme->staging == StagingName::plain) return false;
  return section.is_journey() || (planned.recipe.terrain && look_of(*planned.recipe.terrain).has_scene());
}

Episodes episodes_of(const Book& book, const MazePlan& plan) {
  Episodes episodes(plan.size());
  if (!book.format.terrains) return episodes;
  std::optional<casting::Teller> teller;
  for (std::size_t i = 0; i < plan.size(); ++i) {
    if (!is_episode(book.sections[plan[i].section], plan[i])) continue;
    Episode episode = casting::Caster(book, plan[i]).cast();
    (teller ? *teller : teller.emplace(book)).tell(plan[i], episode);
    episodes[i] = std::make_shared<const Episode>(std::move(episode));
  }
  return episodes;
}

}  // namespace mazebook::layout
