#include "input/message_json.hpp"

#include <array>

namespace mazebook::input {
namespace {

Json arguments_to_json(const std::vector<Argument>& arguments);

Json argument_to_json(const Argument& argument) {
  using Type = Argument::Type;
  constexpr std::array kTypeNames{"number", "length", "text", "file", "key", "choice", "json", "list", "message"};
  Json value = argument.text;
  if (argument.type == Type::number || argument.type == Type::length) {
    value = argument.number;
  } else if (argument.type == Type::message) {
    value = Json::object({{"id", argument.text}, {"arguments", arguments_to_json(argument.items)}});
  } else if (argument.type == Type::list) {
    value = Json::list();
    for (const Argument& item : argument.items) value.items.push_back(argument_to_json(item));
  }
  return Json::object({{"type", kTypeNames[static_cast<int>(argument.type)]}, {"value", value}});
}

Json arguments_to_json(const std::vector<Argument>& arguments) {
  Json named = Json::object();
  for (const Argument& argument : arguments) named.set(argument.name, argument_to_json(argument));
  return named;
}

}  // namespace

void set_messages(Json& problem, const Message& message, const Message& hint) {
  problem.set("message", message.english());
  problem.set("hint", hint.english());
  problem.set("id", message.id);
  problem.set("arguments", arguments_to_json(message.arguments));
  problem.set("hint_id", hint.id);
  problem.set("hint_arguments", arguments_to_json(hint.arguments));
}

}  // namespace mazebook::input
