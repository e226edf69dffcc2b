#include "publish/shop/pitch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/text.hpp"
#include "layout/cover/brief.hpp"
#include "layout/scene/credit.hpp"

// The sentences are in templates/shop, a file for each language. This only chooses those that are true of the book.

namespace mazebook::publish {
namespace {

// In the order of Audience.
constexpr std::array<std::string_view, 5> kReaders{"young", "children", "adults", "large_print", "adults"};

std::vector<std::string> sentences_of(std::string line) {
  for (const char end : {'.', '!', '?'}) line = replaced(line, std::string{end, ' '}, std::string{end, '\n'});
  return split(line, '\n');
}

/// As in "www.example.com", "example.com/mazes" and "jo@example.com".
bool is_address(const std::string& typed) {
  const std::string word = plain_lowercase(typed);
  const auto holds = [&](std::string_view part) { return word.find(part, 1) != std::string::npos; };
  return word.find("www.") != std::string::npos || holds("://") || (holds("@") && holds(".")) ||
         std::ranges::any_of(std::array{".com", ".org", ".net", ".co.", ".de/", ".ly/"}, holds);
}

/// A price, an offer, a telephone number, or talk of reviews or of sales, none of which a description may have.
bool is_promotion(const std::string& sentence) {
  const std::string text = plain_lowercase(sentence);
  const auto holds = [&](std::string_view part) { return text.find(part) != std::string::npos; };
  std::size_t digits = 0;
  std::size_t longest_number = 0;
  for (const char letter : text) {
    const bool is_digit = letter >= '0' && letter <= '9';
    digits = is_digit ? digits + 1 : (std::string_view(" -()").find(letter) == std::string_view::npos ? 0 : digits);
    longest_number = std::max(longest_number, digits);
  }
  const bool has_money =
      std::ranges::any_of(std::array{"$", "€", "£", "¥", "円", "zł", "₺", "₴", "usd", " eur"}, holds);
  constexpr std::array kStems{"review",   "rezension", "reseña",       "recensi",    "recenz",        "votre avis",
                              "★★",       "⭐⭐",      "bestsell",     "best-sell",  "best sell",     "% off",
                              "discount", "on sale",   "limited time", "offer ends", "rabatt",        "descuento",
                              "desconto", "sconto",    "réduction",    "korting",    "free shipping", "free download"};
  const bool is_preview = holds("preview") && !holds(" review");
  return longest_number >= 9 || (longest_number > 0 && has_money) ||
         (!is_preview && std::ranges::any_of(kStems, holds));
}

template <typename Keep>
std::string with_sentences_that(const std::string& text, Keep keep) {
  std::vector<std::string> lines = split(text, '\n');
  for (std::string& line : lines) {
    std::vector<std::string> sentences = sentences_of(line);
    std::erase_if(sentences, [&](const std::string& sentence) { return !keep(sentence); });
    line = joined(sentences, " ");
  }
  return trimmed(joined(lines, "\n"));
}

std::string in_tag(std::string_view tag, const std::string& html) {
  return html.empty() ? "" : fmt::format("<{0}>{1}</{0}>", tag, html);
}

std::string as_html(const std::string& text) {
  return replaced(replaced(replaced(replaced(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;"), "\n", "<br>");
}

std::string as_html_list(const std::vector<std::string>& items) {
  std::string html;
  for (const std::string& item : items) html += in_tag("li", item);
  return in_tag("ul", html);
}

class PitchWriter {
 public:
  PitchWriter(const Contents& contents, Diagnostics& diagnostics)
      : contents_(contents),
        book_(contents.book),
        diagnostics_(diagnostics),
        own_(find_language(book_.language)),
        labels_({}, (own_ != nullptr ? *own_ : english()).code, newest_format()),
        audience_(audience_of(book_, contents.plan)),
        readers_(kReaders[static_cast<int>(ages_for(contents) ? std::min(audience_, Audience::children) : audience_)]),
        ranked_(easiest_first(contents)) {
    const std::string file = fmt::format("templates/shop/{}.json", (own_ != nullptr ? *own_ : english()).code);
    words_ = project_json(file);
    for (const PlannedMaze& maze : contents.plan) {
      const auto is_same = [&](const Recipe* other) { return other->kind == maze.recipe.kind; };
      if (!is_classic(maze.recipe) && std::ranges::none_of(kinds_, is_same)) kinds_.push_back(&maze.recipe);
      const std::shared_ptr<const Theme>& theme = book_.sections[maze.section].theme;
      if (theme && words_["themes"].has(theme->name) && std::ranges::count(themes_, theme->name) == 0)
        themes_.push_back(theme->name);
    }
  }

  Pitch write(bool credited) {
    return {description(credited), keywords(), categories(), ages(), own_ == nullptr && !book_.language.empty()};
  }

 private:
  [[nodiscard]] bool for_children() const { return audience_ <= Audience::children || ages(); }
  [[nodiscard]] int tier_at(int maze) const { return tier_of(contents_.puzzles[maze].level); }
  [[nodiscard]] bool has_answers() const {
    return std::ranges::all_of(contents_.pagination.answers, [](const auto& place) { return place.has_value(); });
  }
  [[nodiscard]] bool has_arithmetic() const {
    return std::ranges::any_of(contents_.plan, [](const PlannedMaze& maze) {
      return maze.recipe.settings.count_by > 0 || !maze.recipe.settings.operations.empty();
    });
  }

  [[nodiscard]] std::optional<std::pair<int, int>> ages() const { return ages_for(contents_); }

  [[nodiscard]] bool has_age_range() const { return ages() && ages()->first < ages()->second; }

  /// Whether each third of the book is harder than the one before.
  [[nodiscard]] bool rises() const {
    std::array<double, 3> sums{};
    const std::size_t third = contents_.puzzles.size() / 3;
    for (std::size_t i = 0; i < 3 * third; ++i) sums[i / third] += contents_.puzzles[i].level;
    return sums[0] <= sums[1] && sums[1] <= sums[2] &&
           tier_at(0) < tier_at(static_cast<int>(contents_.plan.size()) - 1);
  }

  /// With its fields filled.
  [[nodiscard]] std::string say(const Json& words, const std::string& theme = {}) const {
    std::string text =
        replaced(words.text, "{mazes}", labels_("maze_count", {{"count", static_cast<int>(ranked_.size())}}));
    if (const auto range = ages())
      text = replaced(replaced(text, "{from}", std::to_string(range->first)), "{to}", std::to_string(range->second));
    return replaced(text, "{theme}", words_["themes"][theme].text);
  }

  /// The user's words, less what a shop forbids.
  std::string allowed(const std::string& text, const Place& place) {
    return with_sentences_that(without_addresses(text, place, diagnostics_), [&](const std::string& sentence) {
      if (!is_promotion(sentence)) return true;
      diagnostics_.warn(place, phrase("publish.promotion_left_out", {{"text", sentence}}));
      return false;
    });
  }

  [[nodiscard]] std::string opening() const {
    std::vector<std::string> sentences{say(words_["opening"][readers_])};
    if (has_age_range()) sentences.push_back(say(words_["ages"]));
    if (rises()) sentences.push_back(say(words_["rises"]));
    if (!themes_.empty()) {
      std::vector<std::string> names;
      names.reserve(themes_.size());
      for (const std::string& theme : themes_) names.push_back(words_["themes"][theme].text);
      sentences.push_back(replaced(words_["themed"].text, "{themes}", joined(names, words_["comma"].text)));
      if (book_.draws_line_art()) sentences.push_back(say(words_["to_colour"]));
    }
    return joined(sentences, words_["space"].text);
  }

  [[nodiscard]] std::string inside() const {
    Book plain = book_;
    plain.labels = labels_;
    std::vector<std::string> facts = facts_of({plain, contents_.plan, contents_.pagination, contents_.puzzles});
    if (!book_.back.certificate.empty()) facts.push_back(say(words_["certificate"]));
    facts.push_back(
        labels_("fact_pages", {{"count", contents_.pagination.page_count()}, {"size", labels_.page_size(book_.trim)}}));
    for (std::string& fact : facts) fact = as_html(fact);
    return in_tag("h5", as_html(labels_("cover_inside"))) + as_html_list(facts);
  }

  [[nodiscard]] std::string kinds() const {
    std::vector<std::string> names;
    names.reserve(kinds_.size());
    for (const Recipe* recipe : kinds_) names.push_back(as_html(labels_(recipe->kind + "_name")));
    return names.empty() ? "" : in_tag("h5", as_html(say(words_["kinds"]))) + as_html_list(names);
  }

  std::string sections() {
    std::vector<std::string> lines;
    for (const Section& section : book_.sections) {
      const std::string title = allowed(section.title, section.place_of(&Section::title));
      if (title.empty()) continue;
      lines.push_back(fmt::format("{} ({})", in_tag("b", as_html(title)),
                                  labels_("maze_count", {{"count", section.maze_count()}})));
    }
    return lines.size() < 2 ? "" : in_tag("h5", as_html(labels_("contents"))) + as_html_list(lines);
  }

  /// The user's blurb takes what room the facts leave, and the list of sections any that is left after that.
  std::string description(bool credited) {
    const std::string head = in_tag("h4", as_html(say(words_["headline"][readers_])));
    const std::string facts = in_tag("p", as_html(opening())) + inside() + kinds();
    const std::string foot = in_tag("p", as_html(say(words_["closing"][for_children() ? "children" : "adults"]))) +
                             (credited ? in_tag("p", in_tag("i", std::string(kShortCredit))) : "");
    const auto length_of = [](const std::string& html) { return characters_of(html).size(); };
    const std::size_t room = kLongestDescription - 1 - length_of(head + facts + foot);

    const Place place = book_.cover.place_of(&CoverSpec::blurb);
    std::size_t used = length_of("<p></p>");
    const std::string blurb = with_sentences_that(allowed(book_.cover.blurb, place), [&](const std::string& sentence) {
      used += length_of(as_html(sentence + '\n'));
      return used <= room;
    });
    if (used > room) diagnostics_.warn(place, phrase("publish.blurb_cut", {{"limit", kLongestDescription}}));
    const std::string own = in_tag("p", as_html(blurb));
    const std::string parts = sections();
    return head + own + facts + (length_of(own + parts) <= room ? parts : "") + foot;
  }

  /// The most particular first.
  [[nodiscard]] std::vector<std::string> keywords() const {
    const Json& all = words_["keywords"];
    std::vector<std::string> phrases;
    if (has_age_range()) phrases.push_back(say(all["ages"]));
    for (std::size_t i = 0; i < std::min<std::size_t>(themes_.size(), 2); ++i)
      phrases.push_back(say(all["theme"], themes_[i]));
    if (has_arithmetic()) phrases.push_back(say(all["maths"]));
    if (!themes_.empty() && book_.draws_line_art()) phrases.push_back(say(all["to_colour"]));
    if (tier_at(ranked_[ranked_.size() / 2]) >= 3) phrases.push_back(say(all["hard"]));
    if (tier_at(ranked_.back()) <= 1) phrases.push_back(say(all["easy"]));
    if (book_.is_large_print()) phrases.push_back(say(all["large_print"]));
    if (has_answers() && phrases.size() < 4) phrases.push_back(say(all["solutions"]));
    phrases.resize(std::min<std::size_t>(phrases.size(), 4));
    if (audience_ == Audience::toddlers) phrases.push_back(say(all["young"]));
    for (const Json& general : all[for_children() ? "children" : "adults"].items) phrases.push_back(general.text);
    std::erase_if(phrases, [](const std::string& one) { return characters_of(one).size() > kLongestKeyword; });
    phrases.resize(std::min(phrases.size(), kKeywordCount));
    return phrases;
  }

  /// BISAC's headings, which Lulu and IngramSpark ask for, and which KDP's own categories follow closely.
  [[nodiscard]] std::vector<std::string> categories() const {
    if (!for_children()) {
      return {"Games & Activities / Puzzles", "Games & Activities / Logic & Brain Teasers",
              "Games & Activities / Activity Books"};
    }
    return {"Juvenile Nonfiction / Activity Books / Mazes", "Juvenile Nonfiction / Games & Activities / Puzzles",
            has_arithmetic() ? "Juvenile Nonfiction / Mathematics / Arithmetic"
                             : "Juvenile Nonfiction / Activity Books / General"};
  }

  const Contents& contents_;
  const Book& book_;
  Diagnostics& diagnostics_;
  const Language* own_;
  Labels labels_;
  Audience audience_;
  std::string_view readers_;
  std::vector<int> ranked_;
  Json words_;
  std::vector<const Recipe*> kinds_;
  std::vector<std::string> themes_;
};

}  // namespace

Pitch pitch_for(const Contents& contents, bool credited, Diagnostics& diagnostics) {
  return PitchWriter(contents, diagnostics).write(credited);
}

std::string without_addresses(const std::string& text, const Place& place, Diagnostics& diagnostics) {
  return with_sentences_that(text, [&](const std::string& sentence) {
    if (std::ranges::none_of(split(sentence, ' '), is_address)) return true;
    diagnostics.warn(place, phrase("publish.address_left_out", {{"text", sentence}}));
    return false;
  });
}

}  // namespace mazebook::publish
