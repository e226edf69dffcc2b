#include "base/message.hpp"

#include <algorithm>
#include <utility>

#include "base/geometry.hpp"
#include "base/text.hpp"

namespace mazebook::base {
namespace {

Argument typed_text(Argument::Type type, std::string_view text) {
  Argument argument("", text);
  argument.type = type;
  return argument;
}

}  // namespace

Argument::Argument(std::string_view called, Argument value) : Argument(std::move(value)) { name = called; }
Argument::Argument(std::string_view called, const char* value) : name(called), text(value) {}
Argument::Argument(std::string_view called, std::string_view value) : name(called), text(value) {}
Argument::Argument(std::string_view called, const std::string& value) : Argument(called, std::string_view(value)) {}
Argument::Argument(std::string_view called, const std::filesystem::path& file)
    : name(called), type(Type::file), text(file.string()) {}
Argument::Argument(std::string_view called, Message value)
    : name(called), type(Type::message), text(std::move(value.id)), items(std::move(value.arguments)) {}

// Clang 16 crashes on a defaulted comparison of a type that holds itself.
bool Argument::operator==(const Argument& other) const {
  return name == other.name && type == other.type && number == other.number && text == other.text &&
         items == other.items;
}

Argument as_length(double points) {
  Argument argument("", points);
  argument.type = Argument::Type::length;
  return argument;
}

Argument as_extent(const Extent& points) {
  return {"", phrase("base.extent", {{"width", as_length(points.width)}, {"height", as_length(points.height)}})};
}

Argument as_character(char32_t character) {
  return {"", phrase("base.character", {{"character", utf8(character)}, {"code", character}})};
}

Argument as_text(std::string_view text) { return {"", text}; }
Argument as_file(std::string_view name) { return typed_text(Argument::Type::file, name); }
Argument as_key(std::string_view key) { return typed_text(Argument::Type::key, key); }
Argument as_choice(std::string_view name) { return typed_text(Argument::Type::choice, name); }
Argument as_json(std::string_view text) { return typed_text(Argument::Type::json, text); }

Argument as_each(Argument (*as)(std::string_view), const std::vector<std::string>& texts) {
  Argument list("", texts);
  for (Argument& item : list.items) item = as(item.text);
  return list;
}

const Argument& Message::operator[](std::string_view name) const {
  static const Argument none;
  const auto found = std::ranges::find(arguments, name, &Argument::name);
  return found == arguments.end() ? none : *found;
}

Message Message::then(Message next) const {
  if (empty()) return next;
  return next.empty() ? *this : phrase("base.sentences", {{"first", *this}, {"second", std::move(next)}});
}

bool Message::operator==(const Message& other) const = default;

Message phrase(std::string_view id, std::vector<Argument> arguments) {
  Message message;
  message.id = id;
  message.arguments = std::move(arguments);
  return message;
}

Message verbatim(std::string_view words) {
  return words.empty() ? Message() : phrase("base.verbatim", {{"words", words}});
}

}  // namespace mazebook::base
