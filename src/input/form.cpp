#include "input/form.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/decimal.hpp"
#include "base/text.hpp"

namespace mazebook::input {
namespace {

using Kind = Json::Kind;

InputError too_long(int longest) { return InputError(phrase("input.text_too_long", {{"limit", longest}})); }

std::string last_name(const Reading& reading) {
  std::vector<std::string> names = split(reading.key, '.');
  while (names.size() > 1 && (parse_number(names.back()) || names.back() == "from" || names.back() == "to"))
    names.pop_back();
  return names.back();
}

double read_number(const Json& typed, const Message& expected) {
  if (typed.is(Kind::number)) return typed.number;
  const std::string text = scalar_text(typed, expected);
  const std::optional<double> number = parse_number(text);
  if (!number) throw InputError(phrase("input.expected_not_text", {{"expected", expected}, {"text", text}}));
  return *number;
}

/// A path has no use for a tab or a line break: one there is a backslash that was not doubled.
void refuse_control_characters(std::string_view text, std::u32string_view allowed) {
  const bool has_zero = text.find('\0') != std::string_view::npos;  // Decoding would hide it.
  for (const char32_t character : has_zero ? std::u32string(1, 0) : characters_of(text)) {
    if ((character >= ' ' && (character < 0x7F || character > 0x9F)) || allowed.find(character) != allowed.npos)
      continue;
    throw InputError(phrase("input.control_character", {{"code", static_cast<unsigned>(character)}}),
                     phrase("input.remove_control_character"));
  }
}

}  // namespace

Json Form::read(const Json& typed, const Reading& reading) const {
  Place place = typed.place;
  place.key = reading.key;
  Json result;
  try {
    result = clean(typed, reading);
  } catch (const InputError& error) {
    reading.diagnostics.absorb(error, place);
  }
  result.place = std::move(place);
  result.key_offset = typed.key_offset;
  result.key_length = typed.key_length;
  return result;
}

InputError needs_format(const Message& what, const FormatRules& first, const FormatRules& own) {
  return InputError(phrase("input.needs_format", {{"feature", what}, {"first", first.number}, {"own", own.number}}),
                    first.chooser == own.chooser ? Message() : phrase("input.format_changes_mazes"), {},
                    {{Remedy::Action::change_format}});
}

void require_rule(FormatRule rule, const Message& what, const Reading& reading) {
  if (!(reading.format.*rule)) throw needs_format(what, first_format_with(rule), reading.format);
}

InputError wrong_kind(const Json& typed, const Message& expected) {
  constexpr std::array kKindNames{"input.null", "input.a_flag", "input.a_number",
                                  "input.text", "input.a_list", "input.an_object"};
  return InputError(
      phrase("input.expected", {{"expected", expected}, {"found", phrase(kKindNames[static_cast<int>(typed.kind)])}}));
}

std::string folded_name(std::string_view name) {
  std::string folded = plain_lowercase(name.substr(0, kLongestLine));
  for (const std::string_view mark : {"’", "‐", "–"}) folded = replaced(std::move(folded), mark, "");
  std::erase_if(folded, [](char byte) { return std::string_view(" \t\r\n-_'").find(byte) != std::string_view::npos; });
  return folded;
}

std::optional<bool> parse_flag(std::string_view text) {
  const std::string word = folded_name(text);
  if (word == "true" || word == "yes") return true;
  return word == "false" || word == "no" ? std::optional(false) : std::nullopt;
}

std::string scalar_text(const Json& typed, const Message& expected) {
  if (!typed.is(Kind::text) && !typed.is(Kind::number)) throw wrong_kind(typed, expected);
  if (typed.text.size() > std::size_t{8} * kLongestText) throw too_long(kLongestText);
  return trimmed(typed.is(Kind::number) ? to_compact_text(typed) : typed.text);
}

std::optional<double> parse_number(std::string_view text) {
  const std::optional<LeadingDecimal> read = leading_decimal(text);
  if (!read) return std::nullopt;
  const auto [number, rest] = *read;
  if (rest.size() > 1 && rest[0] == ',' && rest[1] >= '0' && rest[1] <= '9') {
    throw InputError(phrase("input.decimal_comma", {{"text", text}}), phrase("input.write_a_point"));
  }
  return rest.empty() ? std::optional(number) : std::nullopt;
}

void refuse_point_between_thousands(std::string_view digits) {
  if (!digits.ends_with(".000")) return;
  throw InputError(phrase("input.ambiguous_point", {{"typed", digits},
                                                    {"small", replaced(std::string(digits), ".000", "")},
                                                    {"large", replaced(std::string(digits), ".", "")}}),
                   phrase("input.write_without_point"));
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongestQuote = 60;
  const std::string_view start = text.substr(0, kLongestQuote);
  return fmt::format("\"{}{}\"", start.substr(0, valid_utf8_length(start)), text.size() > kLongestQuote ? "…" : "");
}

Form text_form(int longest) {
  const auto clean = [longest](const Json& typed, const Reading& /*reading*/) {
    std::string text = scalar_text(typed, phrase("input.text"));
    refuse_control_characters(typed.text, U"\t\r\n");
    text = composed(replaced(replaced(replaced(std::move(text), "\r\n", "\n"), "\r", "\n"), "\t", " "));
    if (std::ssize(characters_of(text)) > longest) throw too_long(longest);
    return Json(std::move(text));
  };
  return {clean, Json::object({{"type", "string"}, {"maxLength", longest}})};
}

Form path_form() {
  const auto clean = [](const Json& typed, const Reading& reading) {
    const std::string name = scalar_text(typed, phrase("input.a_path"));
    if (name.empty()) throw InputError(phrase("input.empty_path"));
    refuse_control_characters(typed.text, U"");
    return Json::path(reading.folder / name);
  };
  return {clean, Json::object({{"type", "string"}, {"minLength", 1}})};
}

Form flag_form() {
  const auto clean = [](const Json& typed, const Reading& /*reading*/) {
    if (typed.is(Kind::flag)) return Json(typed.flag);
    const std::optional<bool> flag = parse_flag(scalar_text(typed, phrase("input.a_flag")));
    if (!flag) throw InputError(phrase("input.expected_flag", {{"text", typed.text}}));
    return Json(*flag);
  };
  return {clean, Json::object({{"type", "boolean"}})};
}

Form number_form(double least, double most) {
  const auto clean = [least, most](const Json& typed, const Reading& reading) {
    const double number = read_number(typed, phrase("input.a_number"));
    if (number < least || number > most) {
      throw InputError(
          phrase("input.out_of_range",
                 {{"key", as_key(last_name(reading))}, {"least", least}, {"most", most}, {"value", number}}));
    }
    return Json(number + 0.0);  // Minus zero becomes zero.
  };
  return {clean, Json::object({{"type", "number"}, {"minimum", least}, {"maximum", most}})};
}

Form whole_form(int least, int most) {
  Form form = number_form(least, most);
  form.schema.set("type", "integer");
  form.clean = [in_range = form.clean](const Json& typed, const Reading& reading) {
    const double number = read_number(typed, phrase("input.a_whole_number"));
    if (number != std::floor(number)) {
      throw InputError(phrase("input.not_whole", {{"key", as_key(last_name(reading))}, {"value", number}}));
    }
    refuse_point_between_thousands(scalar_text(typed, {}));
    return in_range(typed, reading);
  };
  return form;
}

Form whole_choice_form(std::vector<int> choices) {
  Json schema = Json::object({{"type", "integer"}, {"enum", Json::list({choices.begin(), choices.end()})}});
  const auto clean = [choices = std::move(choices)](const Json& typed, const Reading& reading) {
    const double number = read_number(typed, phrase("input.a_whole_number"));
    if (std::find(choices.begin(), choices.end(), number) != choices.end()) return Json(number);
    const int nearest = *std::min_element(choices.begin(), choices.end(),
                                          [&](int a, int b) { return std::abs(a - number) < std::abs(b - number); });
    throw InputError(phrase("input.cannot_be", {{"key", as_key(last_name(reading))}, {"value", number}}),
                     phrase("input.did_you_mean_number", {{"guess", nearest}, {"choices", choices}}));
  };
  return {clean, std::move(schema)};
}

Form choice_form(std::vector<std::string> names, Aliases aliases) {
  Json schema = Json::object({{"type", "string"}, {"enum", Json::list({names.begin(), names.end()})}});
  const auto clean = [names = std::move(names), aliases = std::move(aliases)](const Json& typed,
                                                                              const Reading& reading) {
    const std::string word = scalar_text(typed, phrase("input.one_of", {{"choices", as_each(as_choice, names)}}));
    const std::string folded = folded_name(word);
    for (const std::string& name : names) {
      if (name == word || folded_name(name) == folded) return Json(name);
    }
    for (const auto& alias : aliases) {
      if (folded_name(alias.first) == folded) return Json(alias.second);
    }
    throw InputError(phrase("input.unknown_choice", {{"key", as_key(last_name(reading))}, {"text", word}}),
                     suggest(word, names));
  };
  return {clean, std::move(schema)};
}

Message advice_to_give_path(std::vector<std::string> extensions) {
  for (std::string& extension : extensions) extension.insert(0, ".");
  return phrase("input.or_give_path", {{"extensions", extensions}});
}

Form name_or_path_form(std::vector<std::string> names, const std::vector<std::string>& extensions) {
  const Form name = advising(choice_form(std::move(names)), advice_to_give_path(extensions));
  const Json path_schema = Json::object({{"type", "string"}, {"pattern", "[./]"}});
  const auto clean = [name](const Json& typed, const Reading& reading) {
    const std::string word = scalar_text(typed, phrase("input.a_name_or_path"));
    return word.find_first_of("./") == std::string::npos ? name.clean(typed, reading)
                                                         : path_form().clean(typed, reading);
  };
  return {clean, Json::object({{"anyOf", Json::list({name.schema, path_schema})}})};
}

}  // namespace mazebook::input
