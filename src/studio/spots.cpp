#include "studio/spots.hpp"

#include <algorithm>
#include <optional>

#include "base/text.hpp"
#include "layout/page/walk.hpp"
#include "studio/mending.hpp"

namespace mazebook::studio {
namespace {

Json box_on(const Page& page, const Rect& box) {
  const Extent size = page.sheet.media;
  const Rect seen = box.within({0, 0, size.width, size.height});
  return Json::list({seen.x / size.width, seen.y / size.height, seen.width / size.width, seen.height / size.height});
}

/// Lines may be set in capitals, and broken anywhere.
std::u32string bare_letters(std::string_view text) {
  std::u32string letters = decomposed_capitals(text);
  std::erase_if(letters, [](char32_t character) { return character <= U' ' || character == U'\u00A0'; });
  return letters;
}

/// Where `words` are on the page, in one run or in several that follow each other.
std::optional<Rect> find_words(const Page& page, const std::string& words) {
  const std::u32string wanted = bare_letters(words);
  std::u32string so_far;
  std::optional<Rect> box;
  for_each_leaf(page, [&](const Item& leaf, const Placing& placing) {
    const auto* text = std::get_if<Text>(&leaf);
    if (text == nullptr || so_far == wanted) return;
    const std::optional<Rect> ink = ink_bounds(leaf, placing);
    const std::u32string run = bare_letters(text->run.text);
    if (!ink || run.empty()) return;
    if (wanted.starts_with(so_far + run)) {
      box = so_far.empty() ? *ink : box->joined_to(*ink);
      so_far += run;
    } else if (wanted.starts_with(run)) {
      box = ink;
      so_far = run;
    }
  });
  return so_far == wanted ? box : std::nullopt;
}

void add_text_spots(const Page& page, const std::vector<std::pair<std::string, std::string>>& texts, Json& spots) {
  std::vector<std::pair<Rect, Json>> found;
  for (const auto& [key, words] : texts) {
    const std::optional<Rect> box = find_words(page, words);
    const auto is_there = [&](const auto& other) { return other.first.contains(box->centre()); };
    if (!box || std::ranges::any_of(found, is_there)) continue;
    found.emplace_back(*box,
                       Json::object({{"role", "text"}, {"key", key}, {"box", box_on(page, *box)}, {"value", words}}));
  }
  std::ranges::stable_sort(found, {}, [](const auto& spot) { return spot.first.y; });
  for (auto& spot : found) spots.items.push_back(std::move(spot.second));
}

std::vector<std::pair<std::string, std::string>> titles_of(const Book& book) {
  return {{Book::name_of(&Book::title), book.title},
          {Book::name_of(&Book::subtitle), book.subtitle},
          {Book::name_of(&Book::author), book.author}};
}

/// The name of the picture at one end of a maze.
std::string character_of(const Book& book, const PlannedMaze& maze, const Episode* episode, bool is_hero) {
  const Section& section = book.sections[maze.section];
  Asset picture;
  if (episode != nullptr) {
    const Prop& prop = is_hero ? episode->hero : episode->goal;
    picture = {prop.name, prop.built_in};
  } else if (section.theme) {
    const Scene& scene = section.scene_at(maze.index).scene;
    const Prop& prop = is_hero ? scene.hero : scene.goal;
    picture = {prop.name, prop.built_in};
  } else {
    const PicturePair& pair = section.look->pictures[maze.index % section.look->pictures.size()];
    picture = is_hero ? pair.start : pair.finish;
  }
  return picture.built_in ? picture.name : relative_to(book.source->folder(), Json::path(picture.name)).text;
}

void add_maze_spots(const Page& page, const Contents& contents, int i, Json& spots) {
  const PlannedMaze& maze = contents.plan[i];
  const Position& position = *contents.pagination.puzzles[i];
  const std::vector<std::string>& captions = contents.book.sections[maze.section].captions;
  const auto add = [&](std::string_view role, const Rect& box, const Json& value) {
    spots.items.push_back(
        Json::object({{"role", role}, {"maze", maze.number}, {"box", box_on(page, box)}, {"value", value}}));
  };
  const Episode* episode = position.episode.get();
  add("title", position.slot.heading,
      episode != nullptr && !episode->title.empty() ? episode->title : maze_title(contents.book, maze));
  if (episode != nullptr || !captions.empty())
    add("story", position.slot.caption, story_of(contents.book, contents.plan, contents.pagination, i).value_or(""));
  add("maze", position.fit.box, {});
  for (const CharacterBox& character : page.characters) {
    if (position.slot.maze.joined_to(position.fit.area).contains(character.box.centre()))
      add(character.is_hero ? "hero" : "goal", character.box,
          character_of(contents.book, maze, episode, character.is_hero));
  }
}

}  // namespace

Json spots_on(const Page& page, const Contents& contents, int number) {
  const Book& book = contents.book;
  const PlannedPage& planned = contents.pagination.pages[number - 1];
  auto texts = titles_of(book);
  if (planned.section != kNone && book.has(&Book::sections)) {
    texts.emplace(texts.begin(), section_key(book, planned.section) + Section::name_of(&Section::title),
                  planned.kind == PageKind::divider ? section_title(book, planned.section)
                                                    : book.sections[planned.section].title);
  }
  const auto add_matter = [&](const Member& part, const std::string& name, const std::string& words) {
    texts.emplace_back(Book::name_of(part) + '.' + name, words);
  };
  add_matter(&Book::front, FrontMatter::name_of(&FrontMatter::dedication), book.front.dedication);
  add_matter(&Book::back, BackMatter::name_of(&BackMatter::certificate), book.back.certificate);

  Json spots = Json::list();
  add_text_spots(page, texts, spots);
  if (planned.kind == PageKind::puzzles) {
    for (const int i : planned.mazes) add_maze_spots(page, contents, i, spots);
  }
  return spots;
}

Json spots_on_cover(const Page& front, const Book& book) {
  Json spots = Json::list();
  add_text_spots(front, titles_of(book), spots);
  return spots;
}

}  // namespace mazebook::studio
