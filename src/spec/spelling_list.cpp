#include "spec/spelling_list.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.hpp"
#include "puzzle/kind.hpp"
#include "puzzle/parts/paths.hpp"
#include "spec/misspellings.hpp"

namespace mazebook::spec {
namespace {

constexpr int kLongestSpelling = 16;
constexpr int kMostSpellingsInMaze = 12;
constexpr int kUsualSpellingsInMaze = 6;
// A word needs two cells of the route and a wrong turn, and some maze must lie between.
constexpr double kCellsForSpelling = 4.5;
// What margins, a name line, headings, the task and the marks take from a page.
constexpr Extent kAroundSpellings{100, 270};

/// A word, and perhaps the teacher's own misspellings of it, as in "said/sed/siad".
Form spelling_entry_form() {
  Form form = text_form();
  form.clean = [text = form.clean](const Json& typed, const Reading& reading) {
    const std::string entry = composed(text(typed, reading).text);
    if (entry.find_first_of(",;\n") != std::string::npos)
      throw InputError(phrase("spec.several_words", {{"text", entry}}), phrase("spec.write_word_list"));
    std::vector<std::string> words = split(entry, '/');
    for (std::string& word : words) {
      word = trimmed(word);
      const auto count = std::ssize(kinds::letters_of(word));
      const int most = kLongestSpelling + (&word == words.data() ? 0 : 2);
      if (count < (&word == words.data() ? 2 : 1) || count > most)
        throw InputError(phrase("spec.word_length", {{"text", word}, {"count", count}, {"most", most}}));
    }
    return Json(joined(words, "/"));
  };
  form.schema = Json::object({{"type", "string"}, {"pattern", "^[^/,;]{2,16}(/[^/,;]{1,18})*$"}});
  return form;
}

/// Each entry with misspellings, none of which is a word of the list.
std::vector<Json> with_misspellings(std::vector<Json> entries, Diagnostics& diagnostics) {
  std::set<std::string> right;
  for (const Json& entry : entries) right.insert(plain_lowercase(split(entry.text, '/').front()));
  for (Json& entry : entries) {
    std::vector<std::string> words = split(entry.text, '/');
    for (std::size_t i = 1; i < words.size(); ++i) {
      const auto spells_it = [&](const Json& other) { return split(other.text, '/').front() == words[i]; };
      if (std::ranges::any_of(entries, spells_it))
        diagnostics.error(entry.place, phrase("spec.misspelling_is_right", {{"word", words[i]}}));
    }
    if (words.size() == 1) entry.text += '/' + joined(misspellings_of(entry.text, right), "/");
  }
  return entries;
}

/// The most cells across and down that leave each one `cell` points.
Size largest_grid(const Book& book, int per_page, double cell) {
  Extent room{book.made_for.width - kAroundSpellings.width, book.made_for.height - kAroundSpellings.height};
  for (int share = 1; share < per_page; share *= 2) {
    double& longer = room.width > room.height ? room.width : room.height;
    longer = longer / 2 - 30;
  }
  return {std::max(static_cast<int>(room.width / cell), 4), std::max(static_cast<int>(room.height / cell), 4)};
}

void prepare_variant(const Book& book, const Section& section, Section& variant, Diagnostics& diagnostics) {
  const Json given = variant.keys["spelling"];
  std::vector<Json> entries = given["words"].each();
  std::erase_if(entries, [](const Json& entry) { return entry.is_null(); });
  const bool is_listed = given["words"].place.source != nullptr;
  if (entries.empty()) {
    for (std::string& word : split(english().words, ' ')) entries.emplace_back(std::move(word));
  }
  entries = with_misspellings(std::move(entries), diagnostics);

  Recipe whole_list = variant.common;
  for (const Json& entry : entries) whole_list.settings.spellings += entry.text + '/';
  const bool is_sized = !variant.sizes.empty();
  Size size = is_sized ? variant.sizes.front()
                       : largest_grid(book, section.per_page, kind_of(whole_list).limits(whole_list).cell);
  const int listed = static_cast<int>(entries.size());
  const int most = std::clamp(static_cast<int>(size.columns * size.rows / kCellsForSpelling), 1,
                              is_listed ? kMostSpellingsInMaze : kUsualSpellingsInMaze);
  const int mazes = (listed + most - 1) / most;
  const int count = std::min(given["count"].is_null() ? (listed + mazes - 1) / mazes : given["count"].whole(), listed);
  variant.keys.set("spelling", Json::object({{"words", Json::list(std::move(entries))}, {"count", count}}));

  const int variants = static_cast<int>(section.variants().size());
  if (const int shown = count * ((section.maze_count() + variants - 1) / variants); is_listed && shown < listed) {
    diagnostics.warn(given["words"].place,
                     phrase("spec.spellings_left_out", {{"shown", shown}, {"listed", listed}, {"count", count}}));
  }
  if (is_sized || !section.mix.empty()) return;

  // The level only says how much maze lies round the words.
  const double wanted = kCellsForSpelling * count + 12.0 * variant.difficulty.value_or(Difficulty()).highest;
  while (std::min(size.columns, size.rows) > 4 && (size.columns - 1) * (size.rows - 1) >= wanted)
    size = {size.columns - 1, size.rows - 1};
  variant.sizes = {size};
  variant.difficulty.reset();
  variant.keys.erase(Section::name_of(&Section::difficulty));
}

}  // namespace

Form spelling_form() {
  return object_form(
      {{"words", cycle_form(spelling_entry_form()), "The list. To give your own misspellings, write said/sed/siad"},
       {"count", whole_form(1, 2 * kMostSpellingsInMaze), "How many words go in a maze. By default, all that fit"}});
}

void prepare_spellings(Book& book, Diagnostics& diagnostics) {
  for (Section& section : book.sections) {
    for (Section& variant : section.mix.empty() ? std::span(&section, 1) : std::span(section.mix)) {
      if (variant.common.kind == "spelling" && !section.reuse) prepare_variant(book, section, variant, diagnostics);
    }
  }
}

std::string spellings_at(const Section& variant, int turn) {
  const Json& settings = variant.keys["spelling"];
  const std::vector<Json> entries = settings["words"].each();
  const std::size_t count = settings.has("count") ? settings["count"].whole() : entries.size();
  std::vector<std::string> taken(std::min(count, entries.size()));
  for (std::size_t i = 0; i < taken.size(); ++i) taken[i] = entries[(turn * count + i) % entries.size()].text;
  return joined(taken, ",");
}

Json recorded_spellings(const KindSettings& settings) {
  const std::vector<std::string> entries = split(settings.spellings, ',');
  return Json::object({{"words", Json::list({entries.begin(), entries.end()})}, {"count", entries.size()}});
}

}  // namespace mazebook::spec
