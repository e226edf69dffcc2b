#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/layers.hpp"

namespace mazebook::base {

struct Extent;
struct Message;

/// A value in a message. Its type lets each front end word it: the studio shows a key by its field's label, and nothing
/// ever alters a user's text.
struct Argument {
  enum class Type { number, length, text, file, key, choice, json, list, message };

  std::string name;
  Type type = Type::text;
  double number = 0;            ///< For a length, in points.
  std::string text;             ///< For a message, its id.
  std::vector<Argument> items;  ///< A list's items, or a message's arguments.

  Argument() = default;
  Argument(std::string_view called, Argument value);
  Argument(std::string_view called, const char* value);
  Argument(std::string_view called, std::string_view value);
  Argument(std::string_view called, const std::string& value);
  Argument(std::string_view called, const std::filesystem::path& file);
  Argument(std::string_view called, Message value);
  template <typename Number, typename = std::enable_if_t<std::is_arithmetic_v<Number>>>
  Argument(std::string_view called, Number value)
      : name(called), type(Type::number), number(static_cast<double>(value)) {}
  template <typename Item>
  Argument(std::string_view called, const std::vector<Item>& list) : name(called), type(Type::list) {
    for (const Item& item : list) items.emplace_back("", item);
  }

  bool operator==(const Argument& other) const;
};

Argument as_length(double points);
/// As in "8.5 x 11 in".
Argument as_extent(const Extent& points);
/// As in `"ż" (U+017C)`.
Argument as_character(char32_t character);
Argument as_text(std::string_view text);
Argument as_file(std::string_view name);
/// A key of a spec or a template, as in "trim" or "cover.title".
Argument as_key(std::string_view key);
/// One of the values that a key offers, such as "hex".
Argument as_choice(std::string_view name);
Argument as_json(std::string_view text);
/// A list, as in `as_each(as_key, names)`.
Argument as_each(Argument (*as)(std::string_view), const std::vector<std::string>& texts);

/// What is said to a user, as data. The words are in messages/, under its id.
struct Message {
  std::string id;
  std::vector<Argument> arguments;

  Message() = default;  // So that braces cannot take bare words for an id.

  [[nodiscard]] bool empty() const { return id.empty(); }
  /// An empty text if there is no such argument.
  const Argument& operator[](std::string_view name) const;
  /// This sentence, and then the next. Either may be empty.
  [[nodiscard]] Message then(Message next) const;
  /// In the command line's words.
  [[nodiscard]] std::string english() const;

  bool operator==(const Message& other) const;
};

/// As in `phrase("input.too_long", {{"limit", 500}})`. A test holds each call to its line in messages/en.
Message phrase(std::string_view id, std::vector<Argument> arguments = {});

/// Words that are not ours to translate, such as a library's account of a failure.
Message verbatim(std::string_view words);

}  // namespace mazebook::base
