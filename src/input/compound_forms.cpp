// Forms that are made of other forms.

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "input/form.hpp"

namespace mazebook::input {
namespace {

using Kind = Json::Kind;

struct KeyIndex {
  explicit KeyIndex(std::vector<Key> table) : keys(std::move(table)) {
    for (const Key& key : keys) {
      names.push_back(key.name);
      folded_names.push_back(folded_name(key.name));
    }
  }

  std::vector<Key> keys;
  std::vector<std::string> names;
  std::vector<std::string> folded_names;
};

Reading below(const Reading& reading, std::string_view name) {
  return {reading.diagnostics, reading.folder, fmt::format("{}{}{}", reading.key, reading.key.empty() ? "" : ".", name),
          reading.format, reading.top_keys};
}

/// Whether a value of this schema is, or lists, an object that takes the key.
bool holds_key(const Json& schema, const std::string& folded) {
  const auto is_it = [&](const Json& property) { return folded_name(property.key) == folded; };
  const auto holds_it = [&](const Json& alternative) { return holds_key(alternative, folded); };
  return std::ranges::any_of(schema["properties"].items, is_it) ||
         std::ranges::any_of(schema["anyOf"].items, holds_it) || (schema.has("items") && holds_it(schema["items"]));
}

/// A key that is spelt rightly and misplaced needs its place, and not the nearest spelling.
Message hint_for_unknown(const std::string& typed, const std::string& folded, const KeyIndex& table,
                         const Reading& reading) {
  std::vector<std::string> homes;
  for (const Key& top : reading.top_keys != nullptr ? *reading.top_keys : table.keys) {
    if (folded_name(top.name) == folded) {
      return phrase("input.belongs_at_top",
                    {{"key", as_key(top.name)}, {"group", as_key(reading.key.substr(0, reading.key.find('.')))}});
    }
    if (holds_key(top.form.schema, folded)) homes.push_back(top.name);
  }
  const Message nearest = suggest(typed, table.names, as_key);
  return homes.empty() ? nearest
                       : phrase("input.belongs_inside", {{"groups", as_each(as_key, homes)}, {"otherwise", nearest}});
}

Json read_members(const Json& typed, const KeyIndex& table, const Reading& reading) {
  const std::vector<std::string>& known = table.folded_names;
  Json result = Json::object();
  std::vector<bool> seen(known.size());
  for (const Json& member : typed.items) {
    const std::string folded = replaced(folded_name(member.key), "color", "colour");
    const std::size_t index = std::find(known.begin(), known.end(), folded) - known.begin();
    const bool unknown = index == known.size();
    if (unknown && reading.diagnostics.full()) continue;
    Reading inner = below(reading, unknown ? member.key.substr(0, kLongestLine) : table.names[index]);
    if (reading.key.empty()) inner.top_keys = &table.keys;
    Place place = member.key_place();
    place.key = inner.key;
    if (unknown) {
      reading.diagnostics.error(place, phrase("input.unknown_key", {{"name", member.key}}),
                                hint_for_unknown(member.key, folded, table, reading));
      continue;
    }
    if (seen[index]) {
      reading.diagnostics.error(place, phrase("input.duplicate_key", {{"key", as_key(table.names[index])}}),
                                phrase("input.keep_one"));
    } else if (!member.is_null()) {
      result.set(table.names[index], table.keys[index].form.read(member, inner));
    }
    seen[index] = true;
  }
  return result;
}

bool takes(const Json& schema, const Json& typed) {
  const auto& alternatives = schema["anyOf"].items;
  if (!alternatives.empty()) {
    return std::any_of(alternatives.begin(), alternatives.end(), [&](const Json& one) { return takes(one, typed); });
  }
  const std::string& type = schema["type"].text;
  if (typed.is(Kind::list)) return type == "array";
  if (typed.is(Kind::object)) return type == "object";
  if (typed.is(Kind::flag)) return type == "boolean";
  if (type == "boolean") return parse_flag(typed.text).has_value();
  const auto numeric = [&] { return typed.is(Kind::number) || parse_number(scalar_text(typed, {})); };
  if (type == "integer" || type == "number") return numeric();
  return type == "string" && !(schema.has("enum") && numeric());
}

}  // namespace

void SizeBudget::add(const Json& value) {
  values_ += 1;
  bytes_ += value.key.size() + value.text.size();
  if (values_ > kMostSpecValues || bytes_ > kMostSpecBytes) {
    throw InputError(
        phrase("input.too_many_values", {{"values", kMostSpecValues}, {"megabytes", kMostSpecBytes >> 20}}),
        phrase("input.defaults_count_again"), value.place);
  }
  for (const Json& item : value.items) add(item);
}

Form list_form(const Form& item, int most, bool may_be_empty) {
  const auto clean = [item = std::make_shared<const Form>(item), most, may_be_empty](const Json& typed,
                                                                                     const Reading& reading) {
    if (!typed.is(Kind::list)) throw wrong_kind(typed, phrase("input.a_list_in_brackets"));
    if (typed.items.empty() && !may_be_empty)
      throw InputError(phrase("input.empty_list"), phrase("input.give_an_item"));
    if (std::ssize(typed.items) > most) throw InputError(phrase("input.list_too_long", {{"limit", most}}));
    Json result = Json::list();
    for (const Json& value : typed.items) {
      result.items.push_back(item->read(value, below(reading, std::to_string(result.items.size() + 1))));
    }
    return result;
  };
  return {clean,
          Json::object(
              {{"type", "array"}, {"items", item.schema}, {"minItems", may_be_empty ? 0 : 1}, {"maxItems", most}})};
}

Form object_form(std::vector<Key> keys, std::vector<std::string> required) {
  Json properties = Json::object();
  for (const Key& key : keys) {
    Json property = key.form.schema;
    property.set("description", key.help);
    if (!key.fallback.is_null()) property.set("default", key.fallback);
    properties.set(key.name, std::move(property));
  }
  Json schema = Json::object({{"type", "object"}, {"additionalProperties", false}});
  schema.set("properties", std::move(properties));
  if (!required.empty()) schema.set("required", Json::list({required.begin(), required.end()}));

  const auto clean = [table = std::make_shared<const KeyIndex>(std::move(keys)), required = std::move(required)](
                         const Json& typed, const Reading& reading) {
    if (!typed.is(Kind::object)) {
      throw InputError(wrong_kind(typed, phrase("input.an_object_in_braces")).first().message,
                       phrase("input.keys_are", {{"keys", as_each(as_key, table->names)}}));
    }
    Json given = read_members(typed, *table, reading);
    for (const std::string& name : required) {
      if (!given.has(name)) throw InputError(phrase("input.missing", {{"key", as_key(name)}}));
    }
    // In the table's order, so that the order of typing changes nothing that is written from it.
    Json result = Json::object();
    for (const Key& key : table->keys) {
      if (given.has(key.name)) {
        result.set(key.name, std::move(given.member(key.name)));
      } else if (!key.fallback.is_null()) {
        result.set(key.name, key.fallback);
      }
    }
    return result;
  };
  return {clean, std::move(schema)};
}

Form either_form(std::vector<Form> alternatives) {
  Json schemas = Json::list();
  for (const Form& alternative : alternatives) {
    const Json& schema = alternative.schema;
    for (const Json& one : schema.has("anyOf") ? schema["anyOf"].items : schema.each()) schemas.items.push_back(one);
  }
  const auto clean = [forms = std::make_shared<const std::vector<Form>>(std::move(alternatives))](
                         const Json& typed, const Reading& reading) {
    const auto found = std::ranges::find_if(*forms, [&](const Form& form) { return takes(form.schema, typed); });
    return (found == forms->end() ? forms->front() : *found).clean(typed, reading);
  };
  return {clean, Json::object({{"anyOf", schemas}})};
}

Form advising(Form form, Message advice) {
  form.clean = [clean = form.clean, advice = std::move(advice)](const Json& typed, const Reading& reading) {
    try {
      return clean(typed, reading);
    } catch (const InputError& error) {
      const Diagnostic& fault = error.diagnostics()[0];
      throw InputError(fault.message, fault.hint.then(advice), {}, fault.remedies);
    }
  };
  return form;
}

Form cycle_form(const Form& item, int most) { return either_form({item, list_form(item, most)}); }

}  // namespace mazebook::input
