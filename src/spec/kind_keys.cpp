#include "spec/kind_keys.hpp"

#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "puzzle/kind.hpp"
#include "puzzle/parts/lookalikes.hpp"
#include "puzzle/parts/paths.hpp"
#include "spec/language.hpp"
#include "spec/spelling_list.hpp"

namespace mazebook::spec {
namespace {

constexpr unsigned kKindKey = kInherited | kDecidesPlan | kFormat2;
constexpr int kLongestWord = 24;
constexpr std::string_view kOperationCodes = "+-*/";
constexpr std::array<std::string_view, 4> kOperationNames{"+", "-", "×", "÷"};

// Mazes depend on this list. Pictures that are known by their outline in a few cells come first.
constexpr std::string_view kUsualPictures =
    "red-heart star umbrella evergreen-tree duck mushroom sailboat cactus crescent-moon t-shirt anchor trophy fish "
    "musical-note high-voltage hourglass-done jeans airplane bone spade-suit rocket elephant dress sauropod";

/// `form`, and then `check`, which may throw an InputError or give a cleaner value.
template <typename Check>
Form checked(Form form, Check check) {
  form.clean = [clean = form.clean, check](const Json& typed, const Reading& reading) {
    return check(clean(typed, reading));
  };
  return form;
}

Json checked_word(const Json& clean) {
  std::vector<std::string> parts =
      split(replaced(replaced(trimmed(composed(clean.text)), "\u00a0", " "), "\n", " "), ' ');
  std::erase(parts, "");
  const std::string word = joined(parts, " ");
  if (word.find_first_of(",;") != std::string::npos)
    throw InputError(phrase("spec.several_words", {{"text", word}}), phrase("spec.write_word_list"));
  if (const auto count = std::ssize(kinds::letters_of(word)); count < 2 || count > kLongestWord)
    throw InputError(phrase("spec.word_length", {{"text", word}, {"count", count}, {"most", kLongestWord}}));
  return word;
}

Form word_form() {
  Form form = checked(text_form(), checked_word);
  form.schema = Json::object({{"type", "string"}, {"minLength", 2}, {"maxLength", kLongestWord}});
  return form;
}

/// Letters that are typed together, or apart as in "a, b, c".
Form letters_form(int least, int most) {
  Form any_text = text_form();
  any_text.schema =
      Json::object({{"type", "string"}, {"pattern", fmt::format(R"(^(?!.*(.).*\1)[^ ,]{{{},{}}}$)", least, most)}});
  return checked(any_text, [=](const Json& clean) {
    const std::string text = replaced(replaced(composed(clean.text), ",", ""), " ", "");
    const std::vector<std::string> letters = kinds::letters_of(text);
    if (std::ssize(letters) < least || std::ssize(letters) > most) {
      throw InputError(phrase("spec.letter_count", {{"text", text}, {"count", std::ssize(letters)}}),
                       least == most ? phrase("spec.give_one_letter")
                                     : phrase("spec.give_letters", {{"least", least}, {"most", most}}));
    }
    std::set<std::string> seen;
    for (const std::string& letter : letters) {
      if (!seen.insert(letter).second)
        throw InputError(phrase("spec.letter_twice", {{"text", text}, {"letter", letter}}),
                         phrase("spec.write_letters_once"));
    }
    if (letters.size() == 3 && letters[1] == "-")
      throw InputError(phrase("spec.not_a_range", {{"text", text}}), phrase("spec.write_out_letters"));
    return Json(text);
  });
}

Json checked_trail(const Json& clean) {
  const auto given = [&](std::string_view key) { return clean.has(key) ? 1 : 0; };
  if (given("count_by") + given("letters") + given("only") > 1)
    throw InputError(phrase("spec.trail_has_one_rule"), phrase("spec.give_one_rule"));
  const std::string& only = clean["only"].text;
  const std::string& decoys = clean["decoys"].text;
  if (clean.has("decoys") && !clean.has("only")) throw InputError(phrase("spec.decoys_need_only"));
  if (!only.empty() && decoys.find(only) != std::string::npos)
    throw InputError(phrase("spec.decoy_is_followed", {{"letter", only}}));
  if (!only.empty() && !clean.has("decoys") && lookalikes_of(only).empty()) {
    throw InputError(phrase("spec.no_lookalikes", {{"letter", only}}), phrase("spec.name_decoys"));
  }
  return clean;
}

/// `choice_form` would fold all four signs to nothing.
Form operation_form() {
  Form form = choice_form(names_in(kOperationNames));
  form.clean = [](const Json& typed, const Reading& /*reading*/) {
    static const std::array<std::vector<std::string>, 4> spellings{
        split("+ add addition plus", ' '), split("- − – subtract subtraction minus", ' '),
        split("× x * · multiply multiplication times", ' '), split("÷ / : divide division", ' ')};
    const std::string text = plain_lowercase(scalar_text(typed, phrase("spec.an_operation")));
    for (std::size_t i = 0; i < spellings.size(); ++i) {
      if (std::count(spellings[i].begin(), spellings[i].end(), text) > 0) return Json(std::string(kOperationNames[i]));
    }
    throw InputError(phrase("spec.not_an_operation", {{"text", text}}), phrase("spec.give_operations"));
  };
  return form;
}

Json checked_sums(const Json& clean) {
  if (clean.has("questions") && (clean.has("operations") || clean.has("up_to")))
    throw InputError(phrase("spec.questions_twice"), phrase("spec.give_questions_alone"));
  if (clean.has("encoding") && !clean.has("questions")) throw InputError(phrase("questions.encoding_alone"));
  const auto multiplies = [](const Json& name) { return chosen<int>(kOperationNames, name) >= 2; };
  const auto operations = clean["operations"].each();
  if (!clean["up_to"].is_null() && clean["up_to"].whole() < 10 &&
      std::any_of(operations.begin(), operations.end(), multiplies))
    throw InputError(phrase("spec.too_few_products"), phrase("spec.raise_up_to"));
  return clean;
}

KindSettings sums_settings(const Json& clean) {
  KindSettings settings{.up_to = clean["up_to"].whole(), .questions_file = clean["questions"].text};
  for (const Json& name : clean["operations"].each())
    settings.operations += kOperationCodes[chosen<int>(kOperationNames, name)];
  return settings;
}

Json recorded_sums(const KindSettings& settings) {
  if (settings.questions) return Json::object({{"questions", Json::path(settings.questions_file)}});
  std::vector<Json> names;
  for (const char code : settings.operations)
    names.emplace_back(std::string(kOperationNames[kOperationCodes.find(code)]));
  return Json::object({{"operations", Json::list(std::move(names))}, {"up_to", settings.up_to}});
}

Json recorded_trail(const KindSettings& settings) {
  if (settings.count_by > 0) return Json::object({{"count_by", settings.count_by}});
  if (!settings.letters.empty()) return Json::object({{"letters", settings.letters}});
  Json keys = Json::object({{"only", settings.only}});
  if (!settings.decoys.empty()) keys.set("decoys", settings.decoys);
  return keys;
}

template <typename Read, typename Record>
MazeKey settings_key(const std::string& kind, Form form, Read read, Record record) {
  Row<Section> row({kind, std::move(form), "Settings of the kind " + kind},
                   kKindKey | (kind_of({.kind = kind}).needs != nullptr ? unsigned{kFormat3} : 0U));
  row.members = {&Recipe::settings};
  return {row.binds([=](Section& section, const Json& clean) {
            if (section.common.kind == kind) section.common.settings = read(clean);
          }),
          [=](const Recipe& recipe) { return recipe.kind == kind ? record(recipe.settings) : Json(); },
          [=](const Section& section) { return section.common.kind == kind ? "" : "spec.idle_other_kind"; }};
}

MazeKey count_key(const std::string& kind, std::vector<Key> keys) {
  return settings_key(
      kind, object_form(std::move(keys)),
      [](const Json& clean) {
        return KindSettings{.count = clean["count"].whole(), .floors_across = clean["across"].whole()};
      },
      [](const KindSettings& settings) {
        Json values = Json::object({{"count", settings.count}});
        if (settings.floors_across > 0) values.set("across", settings.floors_across);
        return values;
      });
}

MazeKey kind_key() {
  std::vector<std::string> names;
  for (const Kind& kind : all_kinds()) names.emplace_back(kind.name);
  Form form = choice_form(names);
  form.clean = [any_kind = form.clean](const Json& typed, const Reading& reading) {
    Json name = any_kind(typed, reading);
    if (const FormatRule rule = kind_of({.kind = name.text}).needs)
      require_rule(rule, phrase("spec.the_kind", {{"name", as_choice(name.text)}}), reading);
    return name;
  };
  Row<Section> row({"kind", std::move(form), "The task that the solver is set"}, kKindKey);
  row.members = {&Recipe::kind};
  return {row.binds([](Section& section, const Json& clean) { section.common.kind = clean.text; }),
          [](const Recipe& recipe) { return is_classic(recipe) ? Json() : Json(recipe.kind); }};
}

/// One of the values that were given, or else of the `usual`.
Json in_turn(const Json& given, std::string_view usual, int turn) {
  if (!given.is_null()) return given.each()[turn % given.each().size()];
  const std::vector<std::string> names = split(usual, ' ');
  return names[turn % names.size()];
}

}  // namespace

std::vector<MazeKey> kind_keys(const Form& picture) {
  Form trail = object_form({{"count_by", whole_form(1, 1000), "3 gives 3, 6, 9 and so on"},
                            {"letters", letters_form(3, 60), "Letters to follow in this order"},
                            {"only", letters_form(1, 1), "The one letter to step on"},
                            {"decoys", letters_form(1, 60), "With only, the letters of the other cells"}});
  trail.schema.set("dependencies", Json::object({{"decoys", Json::list({"only"})}}));
  Form sums = object_form({{"operations", cycle_form(operation_form(), 20), "Of +, -, × and ÷"},
                           {"up_to", whole_form(5, 10'000), "The largest number in a sum or its answer"},
                           {"questions", path_form(), "A CSV file of your own questions and answers"},
                           {"encoding", text_form(40), "Of that file, if it is not UTF-8, as windows-1252"}});
  sums.schema.set("dependencies", Json::object({{"encoding", Json::list({"questions"})}}));
  const auto by_turn = [](const Json& /*clean*/) { return KindSettings(); };
  return {
      kind_key(),
      settings_key("reveal", object_form({{"picture", cycle_form(picture), "As for mask. A list cycles"}}), by_turn,
                   [](const KindSettings& settings) {
                     return Json::object({{"picture", to_json(*settings.picture)}});
                   }),
      settings_key("word", object_form({{"words", cycle_form(word_form()), "The words, in turn"}}), by_turn,
                   [](const KindSettings& settings) {
                     return Json::object({{"words", Json::list({Json(settings.word)})}});
                   }),
      settings_key("spelling", spelling_form(), by_turn, recorded_spellings),
      count_key("choice", {{"count", whole_form(2, 6), "How many starts"}}),
      settings_key(
          "trail", checked(trail, checked_trail),
          [](const Json& clean) {
            return KindSettings{.count_by = clean["count_by"].whole(),
                                .letters = clean["letters"].text,
                                .only = clean["only"].text,
                                .decoys = clean["decoys"].text};
          },
          recorded_trail),
      settings_key("sums", checked(sums, checked_sums), sums_settings, recorded_sums),
      count_key("keys", {{"count", whole_form(1, 6), "How many keys"}}),
      count_key("floors", {{"count", whole_form(2, 6), "How many floors"},
                           {"across", whole_form(1, 6), "How many stand in a row"}}),
      count_key("collect", {{"count", whole_form(2, 12), "How many things to gather"}}),
      count_key("tangle", {{"count", whole_form(2, 6), "How many lines"}}),
  };
}

std::string word_at(const Section& variant, int turn) {
  return variant.common.kind == "word" ? in_turn(variant.keys["word"]["words"], english().words, turn).text : "";
}

std::vector<Json> hidden_pictures_of(const Section& variant) { return variant.keys["reveal"]["picture"].each(); }

Json hidden_picture_at(const Section& variant, int turn) {
  return variant.common.kind == "reveal" ? in_turn(variant.keys["reveal"]["picture"], kUsualPictures, turn) : Json();
}

}  // namespace mazebook::spec
