#include <functional>
#include <set>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "spec/labels.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

std::set<std::string> fields_of(const Json& text) {
  const std::vector<std::string> fields = fields_in(text.text);
  return {fields.begin(), fields.end()};
}

std::string english_warning(const char* replacements, const Json& language = {}) {
  const Labels labels(parse_json("labels", replacements), language);
  for (const char* name : {"instructions", "bridges", "page", "maze"}) labels(name);
  Diagnostics diagnostics;
  labels.warn_of_english(diagnostics);
  return diagnostics.all().empty()
             ? ""
             : diagnostics.all()[0].message.english() + "; " + diagnostics.all()[0].hint.english();
}

}  // namespace

TEST_CASE("Every language has every label, with its fields and plural forms", "[language]") {
  CHECK(language_codes() ==
        std::vector<std::string>{"de", "en", "es", "fr", "it", "ja", "nl", "pl", "pt", "sv", "tr", "uk"});
  for (const std::string& code : language_codes()) {
    const Language& language = *find_language(code);
    CAPTURE(code);
    CHECK(language.labels.items.size() <= kLabelNames.size());
    std::set<std::string> forms;
    for (int count = 0; count < 30; ++count) forms.emplace(language.plural_form(count));
    for (const Json& original : english().labels.items) {
      CAPTURE(original.key);
      const Json& label = language.labels[original.key];
      CHECK_FALSE(label.is_null());
      const Json& general = original.has("other") ? original["other"] : original;
      if (label.is(Json::Kind::text)) {
        CHECK(fields_of(label) == fields_of(general));
        if (general.text.size() > 30 && code != "en") CHECK(label.text != general.text);
      }
      std::set<std::string> given;
      for (const Json& form : label.items) {
        given.insert(form.key);
        std::set<std::string> fields = fields_of(form);
        // "One" may be spelt out, unless that form serves 21 too.
        if (form.key == "one" && language.plural_form(21) != "one") fields.insert("count");
        CHECK(fields == fields_of(general));
      }
      if (!given.empty()) CHECK(given == forms);
    }
  }
}

TEST_CASE("Format 3 has each language's revised words and units, and older formats keep theirs", "[language]") {
  const auto newest = [](const char* tag) { return Labels({}, tag, newest_format()); };
  CHECK(newest("fr").levels("easy", "hard") == "De facile à difficile");
  CHECK(newest("es").levels("easy", "hard", true) == "de fácil a difícil");
  CHECK(newest("pl").levels("easy", "hard") == "Od łatwych do trudnych");
  CHECK(newest("pl").levels("easy", "easy") == "Łatwy");
  CHECK(newest("en").levels("easy", "hard") == "Easy to Hard");
  CHECK(Labels({}, "fr").levels("easy", "hard") == "Facile à Difficile");
  CHECK(Labels(Json::object({{"easy", "doux"}}), "fr", newest_format()).levels("easy", "hard") == "doux à Difficile");
  CHECK(newest("de")("trail_count_task", {{"step", 1}}).starts_with("Zähle immer 1 weiter"));
  CHECK(newest("de").page_size({inches(6), inches(9)}) == "15,2 × 22,9 cm");
  CHECK(newest("en").page_size({inches(6), inches(9)}) == "6 x 9 in (152 x 229 mm)");

  for (const std::string& code : language_codes()) {
    for (const Json& label : find_language(code)->revised["labels"].items) {
      CAPTURE(code, label.key);
      const Json& original = english().labels[label.key];
      REQUIRE_FALSE(original.is_null());
      CHECK(fields_of(label.has("other") ? label["other"] : label) ==
            fields_of(original.has("other") ? original["other"] : original));
    }
  }
}

TEST_CASE("Every language has the shop's sentences, and keywords that KDP takes", "[language]") {
  const auto shop_words = [](const std::string& code) {
    return parse_json(code, std::string(find_embedded(project_files(), "templates/shop/" + code + ".json").value()));
  };
  const std::function<void(const Json&, const Json&)> check_alike = [&](const Json& own, const Json& original) {
    CHECK(own.kind == original.kind);
    CHECK(fields_of(own) == fields_of(original));
    REQUIRE(own.items.size() == original.items.size());
    for (std::size_t i = 0; i < own.items.size(); ++i) {
      CHECK(own.items[i].key == original.items[i].key);
      check_alike(own.items[i], original.items[i]);
    }
  };
  for (const std::string& code : language_codes()) {
    CAPTURE(code);
    const Json words = shop_words(code);
    check_alike(words, shop_words("en"));
    for (const Json& entry : words["keywords"].items) {
      for (const Json& keyword : entry.each()) {
        CHECK(characters_of(keyword.text).size() <= 50);
        for (const std::string& word : split(plain_lowercase(keyword.text), ' '))
          CHECK_FALSE(std::set<std::string>{"free", "new", "best", "kindle", "amazon", "gratis", "neu"}.contains(word));
      }
    }
  }
}

TEST_CASE("A count takes its language's plural", "[language]") {
  const auto mazes = [](const char* tag, int count) { return Labels({}, tag)("maze_count", {{"count", count}}); };
  CHECK(mazes("en", 1) == "1 maze");
  CHECK(mazes("en-GB", 21) == "21 mazes");
  CHECK(mazes("pt-BR", 2) == "2 labirintos");
  CHECK(mazes("tr", 40) == "40 labirent");
  CHECK(mazes("pl", 1) == "1 labirynt");
  CHECK(mazes("pl", 21) == "21 labiryntów");
  CHECK(mazes("pl", 22) == "22 labirynty");
  CHECK(mazes("pl", 112) == "112 labiryntów");
  CHECK(mazes("uk", 11) == "11 лабіринтів");
  CHECK(mazes("uk", 101) == "101 лабіринт");
  CHECK(mazes("uk", 104) == "104 лабіринти");
}

TEST_CASE("Labels that leave English in a book in another language are warned of", "[language]") {
  const char* german = R"({"instructions": "Finde den Weg zum Ausgang."})";
  CHECK(english_warning(german) == R"(these labels still print in English: "bridges", "maze"; )"
                                   R"(add "language": "de" for German, or add them to "labels".)");
  CHECK(english_warning(german, "de").empty());
  CHECK(english_warning(R"({"maze": "מבוך {number}"})").ends_with(R"("instructions"; add them to "labels".)"));
  CHECK_FALSE(english_warning(R"({"maze": "Sokkelo {number}"})", "fi").empty());
  CHECK(english_warning(R"({"maze": "Puzzle {number}"})").empty());
  CHECK(english_warning(R"({"maze": "Anna & Tom, 12 June 2027"})").empty());
  CHECK(english_warning(R"({"maze": "Zoë & René"})").empty());
  CHECK(english_warning(R"({"maze": "Tom {number}"})").empty());
  CHECK(english_warning(R"({"maze": "Labirynt {number}"})").find("Polish") != std::string::npos);
  CHECK(english_warning(R"({"instructions": "Do not die in a dead end: get to the café."})").empty());
}

}  // namespace mazebook::testing
