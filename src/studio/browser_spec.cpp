#include "studio/browser_spec.hpp"

#include <set>

#include "base/text.hpp"
#include "spec/book.hpp"
#include "spec/keys.hpp"

namespace mazebook::studio {
namespace {

constexpr std::size_t kDigitsInDouble = 15;

const Json& part_of(const Json& schema, std::string_view part) {
  for (const Json& alternative : schema["anyOf"].items) {
    if (alternative.has(part)) return alternative[part];
  }
  return schema[part];
}

void respell_keys(Json& value, const Json& schema) {
  if (value.is(Json::Kind::list)) {
    for (Json& item : value.items) respell_keys(item, part_of(schema, "items"));
    return;
  }
  const Json& properties = part_of(schema, "properties");
  std::set<std::string> names;
  for (Json& member : value.items) {
    const std::string folded = folded_name(replaced(ascii_lowercase(member.key), "color", "colour"));
    for (const Json& property : properties.items) {
      if (folded_name(property.key) == folded) member.key = property.key;
    }
    if (!names.insert(member.key).second)
      throw InputError(phrase("input.duplicate_key", {{"key", as_key(member.key)}}), phrase("input.keep_one"),
                       member.key_place());
    respell_keys(member, properties[member.key]);
  }
}

/// 1.50 is not 1.5 as a title, and 1.000 is a mistake where 1 is none.
bool digits_matter(const Json& number, const Json& clean) {
  if (number.text.find_first_of(".eE") == std::string::npos) return number.text.size() > kDigitsInDouble;
  return clean.is_null() || (clean.is(Json::Kind::text) && clean.text == number.text);
}

/// `clean` is null where `typed` is a mistake.
void compare(Json& typed, const Json& clean, Json& spellings) {
  for (std::size_t i = 0; i < typed.items.size(); ++i) {
    Json& item = typed.items[i];
    const bool in_step = typed.is(Json::Kind::list) && clean.is(Json::Kind::list);
    compare(item, in_step ? clean.items.at(i) : clean[item.key], spellings);
  }
  if (typed.is(Json::Kind::number) && digits_matter(typed, clean)) typed.kind = Json::Kind::text;
  const bool is_plain = typed.is(Json::Kind::text) || typed.is(Json::Kind::number);
  if (is_plain && !clean.is_null() && !clean.is_path && to_compact_text(typed) != to_compact_text(clean))
    spellings.items.push_back(Json::list({clean.place.key, typed, clean}));
}

}  // namespace

BrowserSpec for_browser(Json spec) {
  respell_keys(spec, spec_form().schema);
  Diagnostics shown_at_their_fields;
  const Json clean = spec_form().read(spec, {.diagnostics = shown_at_their_fields, .format = format_of(spec)});
  BrowserSpec prepared{std::move(spec)};
  compare(prepared.spec, clean, prepared.spellings);
  return prepared;
}

}  // namespace mazebook::studio
