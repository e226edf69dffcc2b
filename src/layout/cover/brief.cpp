#include "layout/cover/brief.hpp"

#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "layout/cover/phrases.hpp"
#include "maze/mask.hpp"
#include "spec/values.hpp"

namespace mazebook::layout {
namespace {

constexpr std::size_t kMostShownMazes = 9;
// A maze of thousands of cells is a blur in a shop's thumbnail.
constexpr double kThumbnailCells = 300;

std::shared_ptr<const Theme> own_theme(const Book& book) {
  for (const Section& section : book.sections) {
    if (section.theme) return book.theme ? book.theme : section.theme;
  }
  return nullptr;
}

bool is_illustrated(const Book& book) {
  return own_theme(book) || std::any_of(book.sections.begin(), book.sections.end(),
                                        [](const Section& section) { return !section.look->pictures.empty(); });
}

/// About the level of a maze that is not carved yet.
double planned_level(const Book& book, const PlannedMaze& planned) {
  const Section& section = book.sections[planned.section];
  if (section.difficulty && section.sizes.empty())
    return (section.difficulty->lowest + section.difficulty->highest) / 2.0;
  // Level 1 has about 25 cells, and each level half as many again as the last.
  return 1 + std::log(planned.grid->cell_count() / 25.0) / std::log(1.58);
}

/// What makes two mazes look to be of different sorts.
std::string style_of(const Book& book, const PlannedMaze& planned) {
  const Recipe& recipe = planned.recipe;
  return fmt::format("{} {} {} {} {}", recipe.kind, recipe.terrain ? recipe.terrain->name : name_of(recipe.shape),
                     recipe.weave > 0, recipe.algorithm == Algorithm::pathfinder,
                     book.sections[planned.section].look->walls.style.has(Along::paths));
}

std::string outline_of(const PlannedMaze& planned) { return planned.recipe.mask ? planned.recipe.mask->source : ""; }

std::vector<int> by_difficulty(const Contents& contents, std::vector<int> mazes) {
  const auto key = [&](int maze) {
    return std::tuple(contents.puzzles[maze].level, contents.puzzles[maze].assessment.score, maze);
  };
  std::sort(mazes.begin(), mazes.end(), [&](int a, int b) { return key(a) < key(b); });
  return mazes;
}

/// From 0 for a picture that is mostly white or grey, as a rabbit is, to 1.
double colourfulness_of(const Drawing& drawing) {
  double area = 0;
  double coloured = 0;
  for (const Layer& layer : drawing.layers) {
    if (!layer.fill) continue;
    const auto [least, most] = std::minmax({layer.fill->red, layer.fill->green, layer.fill->blue});
    const Rect box = layer.path.bounds();
    area += box.width * box.height;
    coloured += box.width * box.height * std::min(2 * (most - least), 1.0);
  }
  return area > 0 ? coloured / area : 0;
}

/// A dinosaur book has a fish among its mazes too, but is not sold by it.
bool shows_one_of_cast(const Book& book, const PlannedMaze& planned) {
  const std::shared_ptr<const Theme>& theme = book.sections[planned.section].theme;
  return theme && std::ranges::find(theme->cast, outline_of(planned), &Prop::name) != theme->cast.end();
}

/// How well it would look on a cover, whatever else is there.
double charm_of(const Book& book, const PlannedMaze& planned) {
  const Recipe& recipe = planned.recipe;
  const double blur = std::max(std::log(planned.grid->cell_count() / kThumbnailCells), 0.0);
  const double gawky = std::abs(std::log(planned.grid->bounds.width / planned.grid->bounds.height / 0.9));
  // Small hexagons and triangles look like a texture, and not like a maze.
  const bool zigzags = recipe.shape == Shape::hex || recipe.shape == Shape::triangle;
  const double colour = recipe.mask && recipe.mask->subject ? colourfulness_of(recipe.mask->subject->drawing) : 0;
  return (recipe.mask ? 0.15 : 0) + (shows_one_of_cast(book, planned) ? 0.5 : 0) + 0.3 * colour - 0.12 * blur -
         0.5 * gawky - (zigzags ? 0.15 : 0);
}

std::vector<int> varied_mazes(const Contents& contents) {
  const std::vector<int> ranked = easiest_first(contents);
  const auto count = static_cast<double>(ranked.size());
  std::vector<std::string> styles;
  std::vector<double> charms;
  for (const int maze : ranked) {
    styles.push_back(style_of(contents.book, contents.plan[maze]));
    charms.push_back(charm_of(contents.book, contents.plan[maze]));
  }
  std::vector<std::size_t> chosen;
  const auto appeal = [&](std::size_t rank) {
    const PlannedMaze& planned = contents.plan[ranked[rank]];
    const double charm = charms[rank];
    if (chosen.empty())
      return charm - std::abs(static_cast<double>(rank) / count - 0.4) - (is_classic(planned.recipe) ? 0 : 0.3);
    double novelty = 3;
    for (const std::size_t other : chosen) {
      if (other == rank) return -1e9;
      novelty = std::min(novelty, std::abs(static_cast<double>(rank) - static_cast<double>(other)) / count +
                                      (styles[rank] != styles[other] ? 1 : 0) +
                                      (outline_of(planned) != outline_of(contents.plan[ranked[other]]) ? 0.7 : 0));
    }
    return novelty + 0.5 * charm;
  };
  std::vector<int> mazes;
  while (mazes.size() < std::min(kMostShownMazes, ranked.size())) {
    std::vector<double> appeals;
    for (std::size_t rank = 0; rank < ranked.size(); ++rank) appeals.push_back(appeal(rank));
    chosen.push_back(std::max_element(appeals.begin(), appeals.end()) - appeals.begin());
    mazes.push_back(ranked[chosen.back()]);
  }
  return mazes;
}

/// "Easy to Hard", or one level's name.
std::string level_span(const Contents& contents, bool inside = false) {
  const std::vector<int> ranked = easiest_first(contents);
  const auto label_of = [&](int maze) { return kLevelNames[tier_of(contents.puzzles[maze].level)]; };
  return contents.book.labels.levels(label_of(ranked.front()), label_of(ranked.back()), inside);
}

int answer_count(const Contents& contents) {
  return static_cast<int>(
      std::ranges::count_if(contents.pagination.answers, [](const auto& place) { return place.has_value(); }));
}

/// Each run of digits.
std::vector<std::string> numbers_in(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char letter) { return letter < '0' || letter > '9'; }, ' ');
  std::vector<std::string> numbers = split(text, ' ');
  std::erase(numbers, "");
  return numbers;
}

/// Nothing unless every section is for an age.
std::optional<Age> stated_ages(const Book& book) {
  std::optional<Age> all = book.sections.front().age;
  for (const Section& section : book.sections) {
    if (!all || !section.age) return std::nullopt;
    all = {std::min(all->youngest, section.age->youngest), std::max(all->oldest, section.age->oldest)};
  }
  return all;
}

/// Those that the title and the subtitle have not already said.
std::vector<std::string> own_badges(const Contents& contents) {
  const Book& book = contents.book;
  const std::string said = plain_lowercase(book.title + ' ' + book.subtitle);
  std::vector<std::string> numbers = numbers_in(said);
  std::vector<std::string> badges;
  const auto add = [&](std::string badge) {
    if (said.find(plain_lowercase(badge)) == std::string::npos) badges.push_back(std::move(badge));
  };
  const auto count = static_cast<int>(mazes_in(contents).size());
  if (std::erase(numbers, std::to_string(count)) == 0) add(book.labels("maze_count", {{"count", count}}));
  if (book.is_large_print()) add(book.labels("badge_large_print"));

  // Any other number may be an age, which ours must not contradict.
  std::erase(numbers, std::to_string(book.volume));
  const std::optional<std::pair<int, int>> ages = ages_for(contents);
  if (book.show_levels && numbers.empty() && ages && ages->first < ages->second)
    add(book.labels("badge_ages", {{"from", ages->first}, {"to", ages->second}}));
  if (book.show_levels) add(level_span(contents));
  if (answer_count(contents) > 0) add(book.labels("badge_solutions"));
  return badges;
}

}  // namespace

int Brief::best_maze(const std::function<double(const PlannedMaze&, const Puzzle&)>& rate) const {
  if (mazes_named) return mazes.front();
  const std::vector<int> all = mazes_in(contents);
  std::vector<double> ratings;
  ratings.reserve(all.size());
  for (const int maze : all) ratings.push_back(rate(contents.plan[maze], contents.puzzles[maze]));
  return all[std::max_element(ratings.begin(), ratings.end()) - ratings.begin()];
}

std::vector<int> Brief::some_mazes(int count) const {
  std::vector<int> some = mazes;
  if (!mazes_named) {
    const std::vector<int> ranked = by_difficulty(contents, mazes);
    std::stable_partition(some.begin(), some.end(),
                          [&](int maze) { return maze == ranked.front() || maze == ranked.back(); });
  }
  some.resize(std::min<std::size_t>(count, some.size()));
  return mazes_named ? some : by_difficulty(contents, std::move(some));
}

Brief brief_of(const Contents& contents) {
  const Book& book = contents.book;
  Brief brief{contents, audience_of(book, contents.plan)};
  brief.badges = book.cover.has(&CoverSpec::badges) ? book.cover.badges : own_badges(contents);
  std::erase(brief.badges, "");
  if (book.in_series) brief.volume = book.labels("cover_volume", {{"number", book.volume}});
  for (const int number : book.cover.mazes) {
    if (contents.pagination.puzzles[number - book.first_number]) brief.mazes.push_back(number - book.first_number);
  }
  brief.mazes_named = !brief.mazes.empty();
  if (!brief.mazes_named) brief.mazes = varied_mazes(contents);
  return brief;
}

Audience audience_of(const Book& book, const MazePlan& plan) {
  double level = 0;
  for (const PlannedMaze& planned : plan) level += planned_level(book, planned) / static_cast<double>(plan.size());
  if (book.is_large_print()) return Audience::large_print;
  if (level < 2.75) return Audience::toddlers;
  if (level < (is_illustrated(book) ? 8 : 4.75)) return Audience::children;
  return level < 8.25 ? Audience::adults : Audience::experts;
}

std::shared_ptr<const Theme> cover_theme(const Book& book) {
  if (auto own = own_theme(book)) return own;
  const std::string title = plain_lowercase(book.title);
  std::string_view name = book.format.cover_theme;
  for (const std::string_view known : book.format.themes_in_titles) {
    if (title.find(known.ends_with('s') ? known.substr(0, known.size() - 1) : known) != std::string::npos) name = known;
  }
  return std::make_shared<const Theme>(built_in_theme(name, book.format));
}

std::vector<int> mazes_in(const Contents& contents) {
  std::vector<int> mazes;
  for (int maze = 0; maze < std::ssize(contents.plan); ++maze) {
    if (contents.pagination.puzzles[maze]) mazes.push_back(maze);
  }
  return mazes;
}

std::vector<int> easiest_first(const Contents& contents) { return by_difficulty(contents, mazes_in(contents)); }

std::optional<std::pair<int, int>> ages_for(const Contents& contents) {
  if (const std::optional<Age> stated = stated_ages(contents.book)) {
    if (stated->oldest >= kAdultYears) return std::nullopt;
    return std::pair(stated->youngest, stated->oldest);
  }
  if (audience_of(contents.book, contents.plan) > Audience::children) return std::nullopt;
  const std::vector<int> ranked = easiest_first(contents);
  const auto easiest = static_cast<std::size_t>(tier_of(contents.puzzles[ranked.front()].level));
  const auto hardest = static_cast<std::size_t>(tier_of(contents.puzzles[ranked.back()].level));
  constexpr std::array<std::pair<int, int>, 3> kAgesByTier{{{3, 5}, {6, 8}, {9, 12}}};
  if (hardest >= kAgesByTier.size()) return std::nullopt;
  return std::pair(kAgesByTier[easiest].first, kAgesByTier[hardest].second);
}

std::string level_name(const Contents& contents, int maze) {
  return contents.book.labels(kLevelNames[tier_of(contents.puzzles[maze].level)]);
}

std::vector<std::string> facts_of(const Contents& contents) {
  const Book& book = contents.book;
  const Labels& labels = book.labels;
  std::set<std::string> styles;
  std::set<std::string> outlines;
  std::set<int> to_a_page;
  const std::vector<int> mazes = mazes_in(contents);
  const auto count = static_cast<int>(mazes.size());
  for (const int maze : mazes) {
    const PlannedMaze& planned = contents.plan[maze];
    styles.insert(style_of(book, planned));
    if (planned.recipe.mask) outlines.insert(outline_of(planned));
    to_a_page.insert(book.sections[planned.section].per_page);
  }
  std::vector<std::string> facts{labels("maze_count", {{"count", count}})};
  if (book.show_levels) facts.push_back(labels("fact_level", {{"level", level_span(contents, true)}}));
  if (book.is_large_print()) facts.push_back(labels("badge_large_print"));
  if (outlines.size() > 1) facts.push_back(labels("fact_pictures", {{"count", static_cast<int>(outlines.size())}}));
  if (styles.size() > 1) facts.push_back(labels("fact_styles", {{"count", static_cast<int>(styles.size())}}));
  if (to_a_page.size() == 1) facts.push_back(labels("fact_per_page", {{"count", *to_a_page.begin()}}));
  if (book.one_sided) facts.push_back(labels("fact_one_sided"));
  if (is_colour(book.paper) && !book.line_art) facts.push_back(labels("fact_colour"));
  if (answer_count(contents) == count) facts.push_back(labels("fact_solutions"));
  return facts;
}

}  // namespace mazebook::layout
