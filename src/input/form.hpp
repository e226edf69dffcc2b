#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "base/format_rules.hpp"
#include "input/json.hpp"

namespace mazebook::input {

struct Key;

struct Reading {
  Diagnostics& diagnostics;
  std::filesystem::path folder;          ///< What paths in the file are relative to.
  std::string key;                       ///< Of the value being read, as in "sections.2.size".
  FormatRules format = oldest_format();  ///< The spec's, which decides what some names mean.
  /// Those of the whole file, once inside it, to say where a misplaced key belongs.
  const std::vector<Key>* top_keys = nullptr;
};

/// What a value may be. Reading, hints, the JSON Schema, the flags of `maze` and the studio's form all come from forms.
struct Form {
  /// Takes a value as people type it and returns its one clean spelling, or throws an InputError.
  std::function<Json(const Json&, const Reading&)> clean;
  Json schema;

  /// The clean value, with its place; or null, with the mistake reported.
  [[nodiscard]] Json read(const Json& typed, const Reading& reading) const;
};

struct Key {
  std::string name;
  Form form;
  std::string help;
  Json fallback;  ///< Filled in when the key is missing, unless it is null.
};

/// Other spellings of a choice: what is typed, and what it means.
using Aliases = std::vector<std::pair<std::string_view, std::string_view>>;

constexpr int kLongestLine = 500;
constexpr int kLongestText = 5000;
constexpr std::size_t kMostSpecValues = 50'000;
constexpr std::size_t kMostSpecBytes = std::size_t{2} << 20;

/// Weighs a spec or a template before it is read. `add` throws an InputError once the total is past the limits.
class SizeBudget {
 public:
  void add(const Json& value);

 private:
  std::size_t values_ = 0;
  std::size_t bytes_ = 0;
};

Form text_form(int longest = kLongestLine);
Form path_form();
Form flag_form();
Form whole_form(int least, int most);
Form whole_choice_form(std::vector<int> choices);
Form number_form(double least, double most);
Form choice_form(std::vector<std::string> names, Aliases aliases = {});
/// "Or give the path of a .png or .svg file."
Message advice_to_give_path(std::vector<std::string> extensions);
/// One of `names`, or the path of a file with one of `extensions`.
Form name_or_path_form(std::vector<std::string> names, const std::vector<std::string>& extensions);
Form list_form(const Form& item, int most, bool may_be_empty = false);
Form object_form(std::vector<Key> keys, std::vector<std::string> required = {});
/// The first alternative that takes a value of the typed kind. Failing that, the first reports the mistake.
Form either_form(std::vector<Form> alternatives);
/// `form`, with `advice` added to the hint of each refusal.
Form advising(Form form, Message advice);
/// One value, or a list of them.
Form cycle_form(const Form& item, int most = 1000);

template <std::size_t Count>
std::vector<std::string> names_in(const std::array<std::string_view, Count>& names) {
  return {names.begin(), names.end()};
}

/// The enumerator of a clean choice, or the first for null.
template <typename Enum, std::size_t Count>
Enum chosen(const std::array<std::string_view, Count>& names, const Json& value) {
  return static_cast<Enum>((std::find(names.begin(), names.end(), value.text) - names.begin()) % Count);
}

/// Without case, spaces or punctuation: "Hunt and Kill" and "hunt_and_kill" are one name.
std::string folded_name(std::string_view name);

/// For a key or a value, in quotes, that came with the format `first`, after the spec's `own`.
InputError needs_format(const Message& what, const FormatRules& first, const FormatRules& own);

/// Throws that, unless the spec's format has `rule`.
void require_rule(FormatRule rule, const Message& what, const Reading& reading);

InputError wrong_kind(const Json& typed, const Message& expected);

/// True, false, yes or no.
std::optional<bool> parse_flag(std::string_view text);

/// The text or digits of a value, trimmed. Anything else throws an InputError that says what is `expected`.
std::string scalar_text(const Json& typed, const Message& expected);

/// A decimal number and nothing else. A decimal comma throws an InputError.
std::optional<double> parse_number(std::string_view text);

/// Throws an InputError for a whole number such as "1.000", which in much of the world is a thousand.
void refuse_point_between_thousands(std::string_view digits);

/// For a message: in quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);

}  // namespace mazebook::input
