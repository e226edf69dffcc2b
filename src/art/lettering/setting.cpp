#include "art/lettering/setting.hpp"

#include <limits>
#include <utility>

#include "art/outline.hpp"
#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "base/transform.hpp"

namespace mazebook::art {
namespace {

constexpr double kWordSpace = 34;
// How far a letter may tuck under its neighbour, as an o does under a T.
constexpr double kDeepestTuck = 16;
// A line of this width has the tallest letters.
constexpr double kLongLine = 720;
constexpr double kShortLine = 220;
// Another line must make the letters this much larger.
constexpr double kLineCost = 1.2;
constexpr double kLean = 0.008;  // Turns.
constexpr double kHop = 3;

using GlyphLine = std::vector<Glyph>;

void move_glyph(Glyph& glyph, const Transform& transform) {
  for (PenStroke& stroke : glyph) {
    for (Point& point : stroke.points) point = transform(point);
  }
}

/// How far right `glyph` must move to stand `apart` from all of `before`.
double shift_past(const Glyph& before, const Glyph& glyph, double apart) {
  double shift = bounds_of(before).right() - bounds_of(glyph).x + apart - kDeepestTuck;
  const std::vector<Point> own = dabs_along(glyph);
  for (const Point other : dabs_along(before)) {
    for (const Point dab : own) {
      const Point gap = other - dab;
      if (std::abs(gap.y) < apart) shift = std::max(shift, gap.x + std::sqrt(apart * apart - gap.y * gap.y));
    }
  }
  return shift;
}

SetText set_line(const GlyphLine& line, const Hand& hand, double stretch) {
  SetText letters;
  bool after_space = false;
  for (Glyph glyph : line) {
    if (glyph.empty()) {
      after_space = true;
      continue;
    }
    move_glyph(glyph, {{1, 0}, {0, stretch}, {}});
    if (hand.dances && line.size() > 1) {
      const double way = letters.size() % 2 == 0 ? -1 : 1;
      const Point middle = bounds_of(glyph).centre();
      move_glyph(glyph, Transform::placing(middle + Point{0, way * kHop}) * Transform::turning(1 + way * kLean) *
                            Transform::placing(middle * -1));
    }
    double shift = 0;
    if (!letters.empty()) {
      const double apart = hand.pen + hand.gap;
      shift = shift_past(letters.back().glyph, glyph, apart) + (after_space ? kWordSpace : 0);
      // An apostrophe or a hyphen is too small to keep its neighbours apart.
      if (letters.size() > 1) shift = std::max(shift, shift_past(letters[letters.size() - 2].glyph, glyph, apart));
    }
    move_glyph(glyph, Transform::placing({shift, 0}));
    letters.push_back({std::move(glyph), 0, kBaseline * stretch});
    after_space = false;
  }
  return letters;
}

SetText set_lines(const std::vector<GlyphLine>& lines, const Hand& hand, double stretch) {
  SetText text;
  double top = 0;
  for (int number = 0; number < std::ssize(lines); ++number) {
    SetText letters = set_line(lines[number], hand, stretch);
    const Rect box = bounds_of(letters);
    const Point by{-box.centre().x, top - box.y};
    for (SetLetter& letter : letters) {
      move_glyph(letter.glyph, Transform::placing(by));
      text.push_back({std::move(letter.glyph), number, letter.baseline + by.y});
    }
    top += box.height + hand.pen + 2 * hand.gap;
  }
  return text;
}

/// What stays on one line.
struct Word {
  GlyphLine glyphs;
  enum class Follows : std::uint8_t { line_end, space, hyphen } follows = Follows::line_end;
};

std::vector<Word> words_in(std::string_view text) {
  std::vector<Word> words;
  for (const std::string& line : split(text, '\n')) {
    Word word;
    for (Glyph& glyph : spell(line)) {
      const bool is_space = glyph.empty();
      const bool is_hyphen = glyph.size() == 1 && glyph[0].is_mark && bounds_of(glyph).width > 10;
      if (!is_space) word.glyphs.push_back(std::move(glyph));
      if (word.glyphs.empty() || !(is_space || is_hyphen)) continue;
      words.push_back(std::move(word));
      word = {{}, is_space ? Word::Follows::space : Word::Follows::hyphen};
    }
    if (!word.glyphs.empty()) words.push_back(std::move(word));
  }
  return words;
}

/// No line has more than `most` characters, unless it is one word.
std::vector<GlyphLine> wrapped(const std::vector<Word>& words, std::size_t most) {
  std::vector<GlyphLine> lines;
  for (const Word& word : words) {
    const std::size_t spaces = word.follows == Word::Follows::space ? 1 : 0;
    if (word.follows == Word::Follows::line_end || lines.back().size() + spaces + word.glyphs.size() > most) {
      lines.emplace_back();
    } else {
      lines.back().resize(lines.back().size() + spaces);
    }
    lines.back().insert(lines.back().end(), word.glyphs.begin(), word.glyphs.end());
  }
  return lines;
}

}  // namespace

SetText set_text(std::string_view text, const Hand& hand, Extent room) {
  const std::vector<Word> words = words_in(text);
  if (words.empty()) throw InputError(phrase("art.no_letters"));
  std::vector<GlyphLine> best;
  Rect best_box;
  double most = 0;
  std::size_t tried = std::numeric_limits<std::size_t>::max();
  // Of the ways with equally many lines, the first is the most even.
  for (std::size_t longest = 1; longest <= text.size(); ++longest) {
    std::vector<GlyphLine> lines = wrapped(words, longest);
    if (std::exchange(tried, lines.size()) == lines.size()) continue;
    const Rect box = bounds_of(set_lines(lines, hand, hand.shortest)).inset(-hand.pen / 2);
    const double scale = scale_to_fit(box.extent(), room);
    if (scale * kLineCost < most) continue;
    most = std::max(most, scale);
    best = std::move(lines);
    best_box = box;
  }
  const double share = std::clamp((best_box.width - kShortLine) / (kLongLine - kShortLine), 0.0, 1.0);
  const double spare = room.height / room.width * best_box.width / best_box.height;
  const double stretch = hand.shortest + (hand.tallest - hand.shortest) * share;
  return set_lines(best, hand, std::min(stretch, hand.shortest * std::max(spare, 1.0)));
}

Rect bounds_of(const SetText& text) {
  Rect all = bounds_of(text.front().glyph);
  for (const SetLetter& letter : text) all = all.joined_to(bounds_of(letter.glyph));
  return all;
}

std::vector<Point> dabs_along(const Glyph& glyph) {
  std::vector<Point> dabs;
  for (const PenStroke& stroke : glyph) {
    dabs.push_back(stroke.points.front());
    for (std::size_t i = 1; i < stroke.points.size(); ++i) {
      const Point way = stroke.points[i] - stroke.points[i - 1];
      const int steps = static_cast<int>(length(way) / 6) + 1;
      for (int step = 1; step <= steps; ++step) dabs.push_back(stroke.points[i - 1] + way * (1.0 * step / steps));
    }
  }
  return dabs;
}

Path inked(const Glyph& strokes, double pen) {
  constexpr double kPixelsToUnit = 6;
  Drawing drawing;
  for (const PenStroke& stroke : strokes)
    drawing.layers.push_back({Path::polyline(stroke.points), {}, false, kBlack, pen * stroke.weight});
  const Rect box = drawing.bounds();
  return outline_of(drawing, static_cast<int>(std::max(box.width, box.height) * kPixelsToUnit));
}

}  // namespace mazebook::art
