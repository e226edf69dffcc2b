#include "spec/difficulty.hpp"

namespace mazebook::spec {
namespace {

bool is_first_level(const Json& value) {
  return value.is(Json::Kind::number) ? value.number == 0
                                      : value.text == "0" || folded_name(value.text) == kFirstLevelName;
}

Difficulty levels_of(const Json& value) {
  if (is_first_level(value)) return {0, 0, Difficulty::Course::rising, false, false};
  if (value.is(Json::Kind::number)) return {value.whole(), value.whole(), Difficulty::Course::level, false, false};
  const int tier = chosen<int>(kLevelNames, value);
  return {2 * tier + 1, 2 * tier + 2};
}

Form levels_up_to(int highest) {
  return either_form({advising(choice_form({kLevelNames.begin(), kLevelNames.begin() + tier_of(highest) + 1}),
                               phrase("spec.or_give_level", {{"highest", highest}})),
                      whole_form(1, highest)});
}

}  // namespace

Form level_form() {
  Form form = levels_up_to(kHighestLevel);
  form.clean = [all = form](const Json& typed, const Reading& reading) {
    if (is_first_level(typed)) {
      require_rule(&FormatRules::terrains, phrase("spec.level", {{"level", 0}}), reading);
      return typed.is(Json::Kind::number) || typed.text == "0" ? Json(0) : Json(kFirstLevelName);
    }
    Diagnostics reported_below;
    const Json level = all.read(typed, {reported_below});
    const int highest = level.is_null() ? 0 : levels_of(level).highest;
    if (highest <= reading.format.highest_level)
      return levels_up_to(reading.format.highest_level).clean(typed, reading);
    const auto has_it = [&](const FormatRules& format) { return highest <= format.highest_level; };
    throw needs_format(level.is(Json::Kind::number) ? phrase("spec.level", {{"level", highest}})
                                                    : phrase("spec.level_named", {{"name", as_choice(level.text)}}),
                       *std::ranges::find_if(all_formats(), has_it), reading.format);
  };
  std::vector<std::string> names = names_in(kLevelNames);
  names.emplace(names.begin(), kFirstLevelName);
  form.schema = either_form({choice_form(std::move(names)), whole_form(0, kHighestLevel)}).schema;
  return form;
}

Difficulty difficulty_of(const Json& clean) {
  if (!clean.is(Json::Kind::object)) return levels_of(clean);
  const Difficulty from = levels_of(clean["from"]);
  const Difficulty to = levels_of(clean["to"]);
  if (from.lowest > to.highest)
    return {to.lowest, from.highest, Difficulty::Course::falling, to.lowest_is_named, from.highest_is_named};
  return {from.lowest, to.highest, Difficulty::Course::rising, from.lowest_is_named, to.highest_is_named};
}

Json nearest_within(const Difficulty& difficulty, int lowest, int highest) {
  int from = std::clamp(difficulty.lowest, lowest, highest);
  int to = std::clamp(difficulty.highest, lowest, highest);
  if (from == to || difficulty.course == Difficulty::Course::level) return from;
  if (difficulty.course == Difficulty::Course::falling) std::swap(from, to);
  return Json::object({{"from", from}, {"to", to}});
}

}  // namespace mazebook::spec
