#include "spec/book.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "spec/idle_keys.hpp"
#include "spec/keys.hpp"
#include "spec/values.hpp"

namespace mazebook::spec {
namespace {

/// The keys that a section takes from the top of the spec, under its own.
Json with_defaults(const Json& section, const Json& top) {
  const Json& section_keys = spec_form().schema["properties"]["sections"]["items"]["properties"];
  Json keys = section;
  keys.kind = Json::Kind::object;
  for (const Json& key : top.items) {
    const bool inherited = section_keys.has(key.key) && key.key != "title" && key.key != "seed";
    if (inherited && !keys.has(key.key)) keys.set(key.key, key);
  }
  return keys;
}

void read_sections(Book& book, Diagnostics& diagnostics) {
  Json top = book.keys;
  std::vector<Json> sections = top["sections"].items;
  if (!top.has("sections")) sections.emplace_back().place = top.place;
  if (top.has("sections") && top.has("reroll")) {
    diagnostics.error(top["reroll"].key_place(), "\"reroll\" belongs in a section",
                      "move it into the section whose maze you want replaced.");
    top.erase("reroll");
  }

  std::map<std::string, std::shared_ptr<const Template>> looks;
  const auto look_of = [&](const Json& name) {
    std::shared_ptr<const Template>& look = looks[name.text];
    if (!look) look = std::make_shared<const Template>(load_template(name, diagnostics));
    return look;
  };
  book.look = look_of(top["template"]);
  SizeBudget bulk;
  for (const Json& own : sections) {
    if (own.is_null() && top.has("sections")) continue;
    Json keys = with_defaults(own, top);
    bulk.add(keys);
    Section& section = book.sections.emplace_back(read_section(std::move(keys), diagnostics));
    section.look = look_of(section.keys["template"]);
  }
}

void read_matter(Book& book) {
  const Json& front = book.keys["front_matter"];
  const auto words = [&](std::string_view key, const std::string& standard) {
    return front[key].flag ? standard : front[key].text;
  };
  book.front.title_page = front.has("title_page") ? front["title_page"].flag : book.look->title_page;
  book.front.copyright =
      words("copyright", book.labels("copyright", {{"author", book.author.empty() ? book.title : book.author}}));
  if (front.has("isbn")) {
    book.front.copyright = trimmed(book.front.copyright + "\n\n" + book.labels("isbn", {{"isbn", front["isbn"].text}}));
  }
  book.front.dedication = front["dedication"].text;
  book.front.belongs_to = words("belongs_to", book.labels("belongs_to"));
  const bool has_bridges = std::any_of(book.sections.begin(), book.sections.end(),
                                       [](const Section& section) { return section.common.weave > 0; });
  book.front.how_to_play =
      words("how_to_play", book.labels("instructions") + (has_bridges ? "\n\n" + book.labels("bridges") : ""));
  book.front.contents = front["contents"].flag;
  book.front.dividers = front["dividers"].flag;
  book.closing_title = book.keys["back_matter"]["title"].text;
  book.closing_text = book.keys["back_matter"]["text"].text;
}

CoverSpec read_cover(const Json& keys) {
  CoverSpec cover{keys["blurb"].text};
  if (keys["picture"].is_path) cover.picture = Asset{keys["picture"].text, false};
  cover.text = !keys.has("text") || keys["text"].flag;
  if (!keys["colour"].is_null()) cover.colour = parse_colour(keys["colour"].text);
  if (!keys["spine"].is_null()) cover.spine = parse_length(keys["spine"].text);
  return cover;
}

void check_book(const Book& book, Diagnostics& diagnostics) {
  if (book.maze_count() > kMostMazesInBook) {
    diagnostics.error(book.sections.back().place_of("pages"),
                      fmt::format("the book has {} mazes; the limit is {}", book.maze_count(), kMostMazesInBook),
                      "split it into volumes.");
  }
  if (!book.keys["trim"].is_null() && !page_range(book.printer, book.trim, book.paper)) {
    diagnostics.error(book.keys["trim"].place,
                      fmt::format("{} does not print the trim {}", book.rules().title, describe_trim(book.trim)),
                      "its trims are from 4 to 8.5 in wide and from 6 to 11.69 in high.");
  }
  for (const Section& section : book.sections) {
    if (book.rules().press && !book.bleed && (section.look->background || section.look->frame)) {
      diagnostics.error(section.place_of("template"),
                        fmt::format("this template's art runs to the edge of the page, which {} prints only with bleed",
                                    book.rules().title),
                        R"(add "bleed": true.)");
    }
  }
}

void collect_paths(const Json& value, std::vector<std::filesystem::path>& paths) {
  if (value.is_path) paths.emplace_back(value.text);
  for (const Json& item : value.items) collect_paths(item, paths);
}

/// Marks a whole value as written in `place`.
void move_to(const Place& place, Json& value) {
  value.place = place;
  for (Json& item : value.items) move_to(place, item);
}

Json typed_on_command_line(const std::string& value) {
  if (value == "null") return {};
  if (!value.starts_with('{') && !value.starts_with('[') && !value.starts_with('"')) return value;
  try {
    return parse_json({}, value);
  } catch (const InputError&) {
    return value;  // A title may start with a bracket.
  }
}

}  // namespace

int Book::maze_count() const {
  int count = 0;
  for (const Section& section : sections) count += section.maze_count();
  return count;
}

std::vector<std::filesystem::path> Book::files() const {
  std::vector<std::filesystem::path> paths = look->files;
  collect_paths(keys, paths);
  for (const Section& section : sections) {
    if (section.look != look) paths.insert(paths.end(), section.look->files.begin(), section.look->files.end());
  }
  return paths;
}

Book read_book(const Json& typed, const std::filesystem::path& folder, Diagnostics& diagnostics) {
  SizeBudget().add(typed);
  Book book;
  book.keys = spec_form().read(typed, {diagnostics, folder});
  if (book.keys.is_null()) diagnostics.stop_if_failed();
  book.keys.erase("$schema");
  if (book.keys["seed"].place.key.empty()) {  // It was filled in.
    diagnostics.warn({typed.place.source, typed.place.offset, 1, "seed"},
                     "there is no \"seed\", so anyone can make the same book",
                     R"(add one of your own, as in "seed": "my-first-book".)");
  }

  const Json& keys = book.keys;
  book.labels = Labels(keys["labels"]);
  book.volume = keys["volume"].whole();
  const auto numbered = [&](const std::string& text) {
    return replaced(text, "{volume}", std::to_string(book.volume));
  };
  book.title = keys["title"].text.empty() ? book.labels("untitled") : numbered(keys["title"].text);
  book.subtitle = numbered(keys["subtitle"].text);
  book.author = keys["author"].text;
  book.seed = keys["seed"].text;
  if (!keys["trim"].is_null()) book.trim = parse_trim(keys["trim"].text);
  book.printer = chosen<Printer>(kPrinterNames, keys["printer"]);
  book.paper = chosen<Paper>(kPaperNames, keys["paper"]);
  book.bleed = keys["bleed"].flag;
  book.one_sided = keys["one_sided"].flag;
  book.solutions = keys["solutions"].flag || keys["solutions"].is(Json::Kind::object);
  if (keys["solutions"].has("per_page")) book.answers_per_page = keys["solutions"]["per_page"].whole();
  book.first_number = keys["first_number"].whole();
  if (keys.has("total_pages")) book.total_pages = keys["total_pages"].whole();
  book.cover = read_cover(keys["cover"]);
  book.cover.blurb = numbered(book.cover.blurb);

  read_sections(book, diagnostics);
  for (Section& section : book.sections) section.title = numbered(section.title);
  read_matter(book);
  check_book(book, diagnostics);
  if (!diagnostics.failed()) warn_of_idle_keys(book, diagnostics);
  return book;
}

void override_key(Json& typed, std::string_view path, const std::string& value, const std::string& origin) {
  const Place place{std::make_shared<const Source>(Source{origin})};
  if (valid_utf8_length(value) < value.size()) throw InputError("this value is not UTF-8 text", {}, place);
  const std::vector<std::string> names = split(path, '.');
  if (names.size() > kDeepestNesting) throw InputError("this key has too many parts", {}, place);

  Json* target = &typed;
  for (const std::string& name : names) {
    std::vector<Json>& items = target->items;
    if (target->is_null() && parse_number(name))
      throw InputError(fmt::format("there is no list here to take item {} from", name), {}, place);
    if (target->is(Json::Kind::list)) {
      const double position = parse_number(name).value_or(0);
      if (position < 1 || position > static_cast<double>(items.size()) || position != std::floor(position)) {
        throw InputError(fmt::format("there is no item {} in this list", in_quotes(name)),
                         fmt::format("items count from 1 to {}.", items.size()), place);
      }
      target = &items[static_cast<std::size_t>(position) - 1];
      continue;
    }
    target->kind = Json::Kind::object;
    const auto found = std::find_if(items.begin(), items.end(),
                                    [&](const Json& item) { return folded_name(item.key) == folded_name(name); });
    target = found != items.end() ? &*found : &target->member(name);
    if (!target->place.source) target->place = place;
  }
  std::string key = std::move(target->key);
  *target = typed_on_command_line(value);
  target->key = std::move(key);
  move_to(place, *target);
}

}  // namespace mazebook::spec
