#include "spec/difficulty.hpp"

#include <fmt/format.h>

namespace mazebook::spec {
namespace {

constexpr int kHighestLevelOfFormat1 = 10;

Difficulty levels_of(const Json& value) {
  if (value.is(Json::Kind::number)) return {value.whole(), value.whole(), Difficulty::Course::level, false, false};
  const int tier = chosen<int>(kLevelNames, value);
  return {2 * tier + 1, 2 * tier + 2};
}

Form levels_up_to(int highest) {
  return either_form(
      {advising(choice_form({kLevelNames.begin(), kLevelNames.begin() + tier_of(highest) + 1}),
                fmt::format(R"(Or give a number from 1 to {}. A ramp is {{"from": 3, "to": 7}}.)", highest)),
       whole_form(1, highest)});
}

}  // namespace

Form level_form() {
  Form form = levels_up_to(kHighestLevel);
  form.clean = [all = form, fewer = levels_up_to(kHighestLevelOfFormat1)](const Json& typed, const Reading& reading) {
    if (reading.format > 1) return all.clean(typed, reading);
    Diagnostics reported_below;
    const Json level = all.read(typed, {reported_below});
    if (!level.is_null() && levels_of(level).highest > kHighestLevelOfFormat1)
      throw needs_format_2(level.is(Json::Kind::number) ? fmt::format("level {}", level.whole())
                                                        : in_quotes(level.text));
    return fewer.clean(typed, reading);
  };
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
