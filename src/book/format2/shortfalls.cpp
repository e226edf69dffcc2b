#include "book/format2/shortfalls.hpp"

#include <algorithm>

#include "book/format2/kind_sizes.hpp"
#include "maze/mask.hpp"
#include "puzzle/kind.hpp"
#include "spec/kind_keys.hpp"

namespace mazebook::book::format2 {
namespace {

std::string key_in(const Section& section, const Member& member) {
  const std::string& own = section.keys.place.key;
  return own + (own.empty() ? "" : ".") + Section::name_of(member);
}

/// Several sections may take one `difficulty` from the top, and each has its own trouble with it.
Place place_of_levels(const Section& section) {
  Place place = section.place_of(&Section::difficulty);
  const std::string key = key_in(section, &Section::difficulty);
  if (place.key != key) place = section.keys.place;
  place.key = key;
  return place;
}

Message where_of(const Book& book, const Section& section, const Section& variant) {
  if (variant.sizes.size() == 1) return phrase("book.at_size", {{"size", to_string(variant.sizes.front())}});
  return phrase("book.on_page", {{"count", section.per_page},
                                 {"width", as_length(book.made_for.width)},
                                 {"height", as_length(book.made_for.height)}});
}

Message name_of_looks(const Section& section, const Recipe& first) {
  return section.mix.size() > 1 ? phrase("book.look_mix") : name_of_entry(first, section.variants().front());
}

Message name_of_levels(LevelRange levels) {
  if (levels.lowest == levels.highest) return phrase("book.one_level", {{"level", levels.lowest}});
  return phrase("book.several_levels", {{"lowest", levels.lowest}, {"highest", levels.highest}});
}

}  // namespace

Remedy setting_in(const Section& section, const Member& member, const Json& value) {
  return setting({key_in(section, member)}, value);
}

std::vector<Remedy> keeping_to(const Section& section, LevelRange levels) {
  if (!section.difficulty || levels.highest < levels.lowest) return {};
  const Difficulty& asked = *section.difficulty;
  if (asked.lowest >= levels.lowest && asked.highest <= levels.highest) return {};
  return {setting_in(section, &Section::difficulty, nearest_within(asked, levels.lowest, levels.highest))};
}

Message name_of_look(const Recipe& look, const Section& variant) {
  const Mask* outline = variant.masks.empty() ? nullptr : look.mask.get();
  if (is_classic(look) && outline != nullptr) {
    const bool in_letters = outline->kind == MaskKind::text && !outline->subject_in;
    return in_letters ? phrase("book.look_letters", {{"text", outline->source}})
                      : phrase("book.look_outline", {{"outline", outline->source}});
  }
  if (is_classic(look)) return phrase("book.look_plain", {{"shape", as_choice(name_of(variant.common.shape))}});
  std::string with = outline != nullptr ? outline->source : "";
  if (look.settings.picture && !hidden_pictures_of(variant).empty()) with = look.settings.picture->source;
  if (with.empty() && variant.keys["word"].has("words")) with = look.settings.word;
  return with.empty() ? phrase("book.look_kind", {{"kind", as_choice(look.kind)}})
                      : phrase("book.look_kind_with", {{"kind", as_choice(look.kind)}, {"with", with}});
}

Message name_of_entry(Recipe first, const Section& variant) {
  if (variant.masks.size() > 1 && is_classic(first)) return phrase("book.look_outlines");
  if (variant.masks.size() > 1) first.mask = nullptr;
  if (hidden_pictures_of(variant).size() > 1) first.settings.picture = nullptr;
  if (variant.keys["word"]["words"].each().size() > 1) first.settings.word.clear();
  return name_of_look(first, variant);
}

Diagnostic out_of_reach_error(const Book& book, const Section& section, const Recipe& first, Stretch reach) {
  const Message what = name_of_looks(section, first);
  const Message where = where_of(book, section, section);
  const Difficulty asked = section.difficulty.value_or(Difficulty());
  const auto [lowest, highest] = levels_in(reach);
  const bool falls_short = highest < asked.least_highest();
  const int level = falls_short ? asked.least_highest() : asked.most_lowest();
  Message message;
  if (highest < lowest) {
    message = phrase("book.no_room", {{"where", where}, {"what", what}});
  } else if (!falls_short && lowest <= asked.highest) {
    message = phrase("book.no_room_at_level", {{"where", where}, {"what", what}, {"level", level}});
  } else if (is_classic(first) && section.mix.size() < 2 && falls_short) {
    message = phrase("book.cannot_reach", {{"where", where}, {"what", what}, {"level", level}, {"highest", highest}});
  } else if (section.mix.size() < 2 && !is_classic(first) && reach.to >= KindSizer::natural_reach(first).to) {
    message =
        phrase("book.cannot_give", {{"what", what}, {"level", level}, {"levels", name_of_levels({lowest, highest})}});
  } else {
    message =
        phrase("book.cannot_give_here",
               {{"what", what}, {"level", level}, {"where", where}, {"levels", name_of_levels({lowest, highest})}});
  }
  return {Severity::error, place_of_levels(section), std::move(message)};
}

Diagnostic too_hard_warning(const Section& section, const Recipe& recipe, double easiest, bool starts_ramp) {
  Message what = phrase("book.look_at_size", {{"size", to_string(recipe.size)}});
  Message hint = phrase("book.smaller_size");
  if (!is_classic(recipe)) {
    what = phrase("book.look_kind", {{"kind", as_choice(recipe.kind)}});
    hint = phrase("book.own_section");
  } else if (recipe.mask) {
    what = phrase("book.look_outline_at_size", {{"outline", recipe.mask->source}, {"size", to_string(recipe.size)}});
    hint = phrase("book.simpler_outline");
  }
  const int level = std::min(static_cast<int>(easiest) + 1, kHighestLevel);
  return {Severity::warning, section.place_of(&Section::difficulty),
          starts_ramp ? phrase("book.ramp_starts_higher", {{"what", what}, {"level", level}})
                      : phrase("book.at_its_easiest", {{"what", what}, {"level", level}}),
          hint};
}

Diagnostic short_ramp_warning(const Book& book, const Section& section, const Recipe& first, LevelRange given) {
  return {Severity::warning,
          place_of_levels(section),
          phrase("book.short_ramp", {{"levels", name_of_levels(given)},
                                     {"where", where_of(book, section, section)},
                                     {"what", name_of_looks(section, first)}}),
          {},
          keeping_to(section, given)};
}

Diagnostic left_out_warning(const Book& book, const Section& section, const Section& variant, const Message& what,
                            LevelRange levels, std::vector<Remedy> remedies) {
  const Message where = where_of(book, section, variant);
  const Place place = variant.place_of(variant.masks.empty() ? Member(&Recipe::kind) : &Section::masks);
  if (levels.highest < levels.lowest)
    return {Severity::warning, place, phrase("book.left_out_for_room", {{"what", what}, {"where", where}})};
  return {Severity::warning, place,
          phrase("book.left_out", {{"what", what}, {"where", where}, {"levels", name_of_levels(levels)}}),
          phrase("book.own_section"), std::move(remedies)};
}

Diagnostic plaque_warning(const Section& variant, const Mask& name) {
  return {Severity::warning, variant.place_of(&Section::masks), phrase("book.on_plaque", {{"text", name.source}})};
}

}  // namespace mazebook::book::format2
