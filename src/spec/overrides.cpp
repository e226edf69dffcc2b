#include "spec/overrides.hpp"

#include <cmath>

#include "base/text.hpp"
#include "input/form.hpp"

namespace mazebook::spec {
namespace {

/// Marks a whole value as written in `place`.
void move_to(const Place& place, Json& value) {
  value.place = place;
  for (Json& item : value.items) move_to(place, item);
}

Json typed_on_command_line(const std::string& value) {
  if (value == "null") return {};
  if (!value.starts_with('{') && !value.starts_with('[') && !value.starts_with('"')) return value;
  try {
    return parse_json({}, value);
  } catch (const InputError&) {
    return value;  // A title may start with a bracket.
  }
}

}  // namespace

void override_key(Json& typed, std::string_view path, const std::string& value, const std::string& origin) {
  const Place place{std::make_shared<const Source>(Source{origin})};
  if (valid_utf8_length(value) < value.size()) throw InputError(phrase("cli.value_not_utf8"), {}, place);
  override_key(typed, path, typed_on_command_line(value), place);
}

void override_key(Json& typed, std::string_view path, Json value, const Place& place) {
  const std::vector<std::string> names = split(path, '.');
  if (names.size() > kDeepestNesting) throw InputError(phrase("cli.key_too_deep"), {}, place);

  Json* target = &typed;
  for (const std::string& name : names) {
    std::vector<Json>& items = target->items;
    if (target->is_null() && parse_number(name))
      throw InputError(phrase("cli.no_list_here", {{"item", name}}), {}, place);
    if (target->is(Json::Kind::list)) {
      const double position = parse_number(name).value_or(0);
      if (position < 1 || position > static_cast<double>(items.size()) || position != std::floor(position)) {
        throw InputError(phrase("cli.no_such_item", {{"item", name}}),
                         phrase("cli.items_count", {{"count", items.size()}}), place);
      }
      target = &items[static_cast<std::size_t>(position) - 1];
      continue;
    }
    target->kind = Json::Kind::object;
    const auto found = std::find_if(items.begin(), items.end(),
                                    [&](const Json& item) { return folded_name(item.key) == folded_name(name); });
    target = found != items.end() ? &*found : &target->member(name);
    if (!target->place.source) target->place = place;
  }
  std::string key = std::move(target->key);
  *target = std::move(value);
  target->key = std::move(key);
  move_to(place, *target);
}

}  // namespace mazebook::spec
