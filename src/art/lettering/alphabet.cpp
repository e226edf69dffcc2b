#include "art/lettering/alphabet.hpp"

#include <glib.h>

#include <array>
#include <optional>

#include "art/drawing.hpp"
#include "art/svg/syntax.hpp"
#include "base/text.hpp"
#include "input/json.hpp"

namespace mazebook::art {
namespace {

constexpr double kSmallLetterTop = 34;
constexpr double kDotWeight = 1.1;
constexpr double kAccentWeight = 0.68;
constexpr double kAccentDotWeight = 0.9;
constexpr double kAccentGap = 26;
constexpr double kLargestPunctuation = 30;
// Vietnamese has the most, with two. A pile of them would shrink the name to nothing.
constexpr int kMostAccents = 3;

const Json& rounded_alphabet() {
  static const Json letters = project_json("templates/alphabet/rounded.json");
  return letters;
}

Glyph strokes_in(const Json& data, double weight, double dot_weight) {
  constexpr int kStepsToBend = 16;
  Glyph glyph;
  for (std::vector<Point>& points : flattened(read_path_data(data.text), kStepsToBend)) {
    if (data.text.find('Z') != std::string::npos && glyph.empty()) points.push_back(points.front());
    const bool is_dot = points.size() == 2 && distance(points[0], points[1]) < 1;
    glyph.push_back({std::move(points), is_dot ? dot_weight : weight, is_dot});
  }
  return glyph;
}

/// The second of the pair in the list `name` that starts with `character`.
std::optional<char32_t> partner_in(std::string_view name, char32_t character) {
  const std::u32string pairs = characters_of(rounded_alphabet()[name].text);
  for (std::size_t i = 0; i + 1 < pairs.size(); i += 3) {
    if (pairs[i] == character) return pairs[i + 1];
  }
  return std::nullopt;
}

std::optional<Glyph> plain_glyph(char32_t character) {
  if (g_unichar_isspace(character) != 0) return Glyph();
  if (const auto capital = partner_in("low", character)) {
    std::optional<Glyph> glyph = plain_glyph(*capital);
    for (PenStroke& stroke : glyph.value()) {
      stroke.weight = 0.94;
      for (Point& point : stroke.points)
        point = {point.x * 0.86, kSmallLetterTop + point.y * (1 - kSmallLetterTop / kBaseline)};
    }
    return glyph;
  }
  const Json& data = rounded_alphabet()["letters"][utf8(partner_in("alike", character).value_or(character))];
  if (data.is_null()) return std::nullopt;
  Glyph glyph = strokes_in(data, 1, kDotWeight);
  const Rect box = bounds_of(glyph);
  for (PenStroke& stroke : glyph) stroke.is_mark |= std::max(box.width, box.height) < kLargestPunctuation;
  return glyph;
}

/// False if there is no such accent.
bool add_accent(Glyph& glyph, char32_t accent) {
  const auto entry = [&](std::string_view side) -> const Json& { return rounded_alphabet()[side][utf8(accent)]; };
  const Json* data = &entry("above");
  // An accent takes the place of the dot of i and j.
  const bool dotted = glyph.size() == 2 && glyph.back().weight == kDotWeight && glyph.back().points[0].y < 1;
  Glyph letter = glyph;
  std::erase_if(letter, [](const PenStroke& stroke) { return stroke.is_mark; });
  if (letter.empty()) return false;
  const Rect body = bounds_of(letter);
  Point at{dotted ? glyph.back().points[0].x : body.centre().x, 0};
  if (!data->is_null()) {
    if (dotted) glyph.pop_back();
    at.y = bounds_of(glyph).y - kAccentGap;
  } else if (data = &entry("below"); !data->is_null()) {
    at.y = body.bottom() + kAccentGap;
    if (accent == U'\u0328') at.x = body.right() - 24;
  } else if (data = &entry("beside"); !data->is_null()) {
    at = {body.right() + 4, body.y + 4};
  } else {
    return false;
  }
  for (PenStroke& stroke : strokes_in(*data, kAccentWeight, kAccentDotWeight)) {
    for (Point& point : stroke.points) point = point + at;
    stroke.is_mark = true;
    glyph.push_back(std::move(stroke));
  }
  return true;
}

/// Joiners, soft hyphens, and the selector that makes a heart an emoji.
bool is_unseen(char32_t character) {
  return g_unichar_type(character) == G_UNICODE_FORMAT || (character >= 0xfe00 && character <= 0xfe0f);
}

}  // namespace

Rect bounds_of(const Glyph& glyph) {
  Rect box = Rect::around(glyph.front().points.front(), {});
  for (const PenStroke& stroke : glyph) {
    for (const Point point : stroke.points) box = box.including(point);
  }
  return box;
}

std::vector<Glyph> spell(std::string_view line) {
  std::vector<Glyph> glyphs;
  int accents = 0;
  const auto add = [&](char32_t character) {
    if (std::optional<Glyph> glyph = plain_glyph(character)) {
      glyphs.push_back(*std::move(glyph));
      accents = 0;
      return true;
    }
    return !glyphs.empty() && accents < kMostAccents && add_accent(glyphs.back(), character) && ++accents > 0;
  };
  for (const char32_t character : characters_of(composed(line))) {
    if (is_unseen(character) || add(character)) continue;
    std::array<gunichar, G_UNICHAR_MAX_DECOMPOSITION_LENGTH> parts{};
    const auto count = static_cast<std::ptrdiff_t>(g_unichar_fully_decompose(character, 1, parts.data(), parts.size()));
    if (!std::all_of(parts.begin(), parts.begin() + count, add)) {
      throw InputError(phrase("art.cannot_draw_letter", {{"character", as_character(character)}}),
                       phrase("art.letters_drawn"));
    }
  }
  return glyphs;
}

}  // namespace mazebook::art
