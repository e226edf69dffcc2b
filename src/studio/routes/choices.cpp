// What would work, so that the page offers nothing that then fails.

#include <glib.h>

#include "art/lettering/alphabet.hpp"
#include "base/platform/parallel.hpp"
#include "base/text.hpp"
#include "maze/fitted/name_mask.hpp"
#include "spec/keys.hpp"
#include "studio/mending.hpp"
#include "studio/routes.hpp"

namespace mazebook::studio {
namespace {

constexpr std::size_t kMostChoices = 100;
constexpr std::size_t kMostLettersInName = 40;

void collect_listed(const Json& schema, std::vector<Json>& values) {
  if (values.empty()) values = schema["enum"].items;
  for (const Json& alternative : schema["anyOf"].items) collect_listed(alternative, values);
}

std::vector<Json> values_to_try(const Request& request, const std::string& key) {
  std::vector<Json> values;
  if (request.has("values")) {
    values = parse_json("values", request.text("values")).each();
  } else {
    const Json* schema = &spec_form().schema;
    for (const std::string& name : split(key, '.'))
      schema = schema->has("items") ? &(*schema)["items"] : &(*schema)["properties"][name];
    collect_listed(*schema, values);
  }
  if (values.empty() || values.size() > kMostChoices)
    throw Refusal(kBadRequest, phrase("studio.how_many_values", {{"most", kMostChoices}}));
  return values;
}

/// The part of a spec that a key bears on, since planning the other sections for each choice would be slow.
struct Trial {
  Trial(Json whole, const std::string& key) : spec(std::move(whole)) {
    const std::vector<std::string> names = split(key, '.');
    const std::string& sections = Book::name_of(&Book::sections);
    if (names.size() < 2 || names[0] != sections || spec.has(Book::name_of(&Book::total_pages))) return;
    in_book = sections + '.' + names[1];
    in_trial = sections + ".1";
    spec.set(sections, Json::list({value_at(spec, in_book)}));
    spec.erase(Book::name_of(&Book::cover));
  }

  static std::string moved(const std::string& key, const std::string& from, const std::string& to) {
    return !from.empty() && (key + '.').starts_with(from + '.') ? to + key.substr(from.size()) : key;
  }

  Json spec;
  std::string in_book;
  std::string in_trial;
};

Json try_choice(Call& call, const Order& order, const std::string& key, const Json& value) {
  const Trial trial(order.spec, key);
  const std::string own = Trial::moved(key, trial.in_book, trial.in_trial);
  const bool is_whole_section = value.is(Json::Kind::object) && (own.empty() || parse_number(split(own, '.').back()));
  Amended book{trial.spec};
  if (!is_whole_section) book.set(own, value);
  for (const Json& member : is_whole_section ? value.items : std::vector<Json>())
    book.set(own.empty() ? member.key : own + '.' + member.key, member);

  Mending mending{.counts_pages = trial.in_book.empty()};
  for (const Remedy& chosen : book.settings) mending.fixed.push_back(chosen.key);
  try {
    mend(
        book, mending, [&](const Json& spec) { return call.open(order.with(spec)); }, call.job.stage(0));
  } catch (const InputError& error) {
    std::vector<Diagnostic> faults = error.diagnostics();
    for (Diagnostic& fault : faults) {
      fault.place.key = Trial::moved(fault.place.key, trial.in_trial, trial.in_book);
      fault.remedies.clear();
    }
    return Json::object({{"value", value}, {"works", false}, {"problems", problems_to_json(faults)}});
  }
  for (Remedy& made : book.settings) made.key = Trial::moved(made.key, trial.in_trial, trial.in_book);
  return Json::object({{"value", value}, {"works", true}, {"settings", settings_to_json(book.settings)}});
}

/// Not a joiner or a selector, which has no shape, and belongs to an emoji if to anything.
bool can_follow(const std::string& letters, char32_t character) {
  if (g_unichar_type(character) == G_UNICODE_FORMAT || (character >= U'\uFE00' && character <= U'\uFE0F')) return false;
  Diagnostics faults;
  faults.attempt({}, [&] { spell(letters + utf8(character)); });
  return !faults.failed() && characters_of(letters).size() < kMostLettersInName;
}

}  // namespace

Reply try_choices(Call& call) {
  const Order order = call.request.order();
  const std::string key = call.request.text("key");
  const std::vector<Json> values = values_to_try(call.request, key);
  const Advance advance = call.job.stage(1);
  Json choices = Json::list(values);
  parallel_for(values.size(), [&](std::size_t i) {
    choices.items[i] = try_choice(call, order, key, values[i]);
    advance(1 / static_cast<double>(values.size()));
  });
  return json_reply(Json::object({{"choices", choices}}));
}

Reply spell_name(Call& call) {
  std::string letters;
  std::string left_out;
  for (const char32_t character : characters_of(composed(call.request.read("name", text_form()).text)))
    (can_follow(letters, character) ? letters : left_out) += utf8(character);
  letters = trimmed(replaced(letters, "  ", " "));
  Diagnostics faults;
  faults.attempt({}, [&] {
    if (!letters.empty()) name_mask(letters, {});
  });
  return json_reply(Json::object({{"letters", faults.failed() ? "" : letters}, {"left_out", left_out}}));
}

}  // namespace mazebook::studio
