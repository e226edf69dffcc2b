#include <set>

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
