#include "layout/cover/words.hpp"

#include "base/text.hpp"

namespace mazebook::layout {
namespace {

constexpr double kSmallestCoverType = 7;
constexpr double kSmallestRimmed = 64;
// As shares of a line's size.
constexpr double kOutlineWidth = 0.06;
constexpr double kOutlineDepth = 0.065;
constexpr double kRimWidth = 0.04;

/// Turkish capitals keep the dot of an i, which ours would drop.
bool takes_plain_capitals(const Book& book, const std::string& text) {
  const std::u32string characters = characters_of(text);
  return !book.language.starts_with("tr") && !book.language.starts_with("az") &&
         std::none_of(characters.begin(), characters.end(), [](char32_t character) {
           return character == U'ı' || character == U'İ' || (character >= 0x370 && character < 0x400);
         });
}

/// The parts of an outline that lie side by side: its letters, each with its holes and accents.
std::vector<Path> letters_of(const Path& outline) {
  std::vector<Path> contours;
  const Point* point = outline.points.data();
  for (const Path::Verb verb : outline.verbs) {
    if (verb == Path::Verb::move) contours.emplace_back();
    contours.back().verbs.push_back(verb);
    for (int i = 0; i < Path::point_count(verb); ++i) contours.back().points.push_back(*point++);
  }
  std::erase_if(contours, [](const Path& contour) { return contour.points.size() < 3; });
  std::stable_sort(contours.begin(), contours.end(),
                   [](const Path& a, const Path& b) { return a.bounds().width > b.bounds().width; });
  std::vector<Path> letters;
  for (const Path& contour : contours) {
    const double middle = contour.bounds().centre().x;
    const auto owner = std::find_if(letters.begin(), letters.end(), [&](const Path& letter) {
      return middle > letter.bounds().x && middle < letter.bounds().right();
    });
    (owner != letters.end() ? *owner : letters.emplace_back()).append(contour);
  }
  std::stable_sort(letters.begin(), letters.end(),
                   [](const Path& a, const Path& b) { return a.bounds().x < b.bounds().x; });
  return letters;
}

/// A line as shapes, which can be outlined, stretched and tossed about.
struct ShapedLine {
  const StackLine* line = nullptr;
  std::vector<Path> letters;
  std::shared_ptr<const Path> whole;
  double weight = 0;  // The size that its outline is in proportion to.
};

ShapedLine shape_line(Canvas& canvas, const StackLine& line, double stretch, double main_size) {
  ShapedLine shaped{&line, letters_of(canvas.type.outline(line.run).placed(line.origin, 1))};
  // Letters that join, as Arabic's do, must not be pulled apart.
  const bool bounces = canvas.look.bounces && line.main && line.run.font != &canvas.book().look->heading_font;
  Path whole;
  double side = 1;
  for (Path& letter : shaped.letters) {
    const Point centre = letter.bounds().centre();
    const Transform toss = Transform::placing(centre + Point{0, 0.018 * side * line.run.size}) *
                           Transform::turning(-0.009 * side) * Transform::placing(centre * -1);
    for (Point& point : letter.points) {
      if (bounces) point = toss(point);
      if (line.main) point.y = line.ink.y + (point.y - line.ink.y) * stretch;
    }
    side = -side;
    whole.append(letter);
  }
  shaped.whole = shared(std::move(whole));
  shaped.weight = std::min(std::lerp(line.run.size, main_size, 0.2), 130 * canvas.unit);
  return shaped;
}

/// The letters swollen by `reach` of their size, and drawn out downward.
void draw_block(Pen& pen, const ShapedLine& shaped, double reach, Colour colour) {
  constexpr int kSteps = 3;
  for (int step = kSteps; step >= 0; --step) {
    const Point shift = Point{0.25, 1} * (kOutlineDepth * shaped.weight * step / kSteps);
    pen.line_art({shaped.whole, shift, 1, Stroke{colour, 2 * reach * shaped.weight}});
  }
  pen.line_art({shaped.whole, {}, 1, colour, false});
}

void draw_faces(Canvas& canvas, const ShapedLine& shaped) {
  const TitleLook& look = canvas.look;
  const StackLine& line = *shaped.line;
  const bool inlaid = line.main && look.inlay != nullptr;
  for (std::size_t i = 0; i < shaped.letters.size(); ++i) {
    const Path& letter = shaped.letters[i];
    const Colour colour = legible_on(*look.outline, line.main ? look.main[i % look.main.size()] : look.other);
    canvas.pen.line_art({shared(letter), {}, 1, colour, false});
    if (!line.main || inlaid) continue;
    const Rect box = letter.bounds().inset(-1);
    canvas.clipped(letter, [&] {
      canvas.pen.fill(Path::rectangle(box.without_bottom(box.bottom() - line.ink.centre().y)),
                      colour.mixed(kWhite, 0.25));
    });
  }
  if (inlaid && !shaped.letters.empty()) look.inlay(canvas, *shaped.whole, line.run.size);
}

void draw_outlined_title(Canvas& canvas, const Stack& title, double stretch) {
  const TitleLook& look = canvas.look;
  double main_size = 0;
  for (const StackLine& line : title.lines) main_size = std::max(main_size, line.run.size);
  std::vector<ShapedLine> lines;
  lines.reserve(title.lines.size());
  for (const StackLine& line : title.lines) lines.push_back(shape_line(canvas, line, stretch, main_size));
  for (const ShapedLine& shaped : lines) {
    // Round small white letters, a white rim blurs into them.
    if (look.rim && (shaped.line->main || shaped.line->run.size > kSmallestRimmed * canvas.unit))
      draw_block(canvas.pen, shaped, kOutlineWidth + kRimWidth, *look.rim);
  }
  for (const ShapedLine& shaped : lines) draw_block(canvas.pen, shaped, kOutlineWidth, *look.outline);
  for (const ShapedLine& shaped : lines) {
    // The words as they were typed lie hidden under their shapes, so that the PDF can be searched.
    const StackLine& line = *shaped.line;
    TextRun typed = line.run;
    typed.text = line.typed;
    if (!shaped.letters.empty())
      canvas.clipped(*shaped.whole, [&] { canvas.pen.add(Text{typed, *look.outline, line.origin, 0, line.ink}); });
    draw_faces(canvas, shaped);
    canvas.pen.emoji(line.run, line.origin);
  }
}

double subtitle_padding(const Canvas& canvas) { return canvas.look.ribbon ? 9 * canvas.unit : 0; }

/// How far an outline reaches beyond the letters, at most.
double outline_reach(const Canvas& canvas) {
  return canvas.look.outline ? (canvas.look.rim ? 13 : 8) * canvas.unit : 0;
}

}  // namespace

Lettering lettering_for(Face face, const std::string& text, const Book& book, TextMeasurer& type) {
  static const std::array<FontChoices, 5> kDisplayFaces{
      {{{"cherry-bomb"}}, {{"spartan-black"}}, {{"spartan-semibold"}}, {{"bebas-bold"}}, {{"vollkorn-black"}}}};
  static const FontChoices kStandIn{{"lato-black"}};
  if (face == Face::condensed && !takes_plain_capitals(book, text)) face = Face::heavy;  // It has only capitals.
  if (face != Face::books_own) {
    // Emoji are pictures, whatever the face.
    std::string letters;
    for (const char32_t character : characters_of(text)) {
      if (character < 0x1f000 || character >= 0x20000) letters += utf8(character);
    }
    for (const FontChoices* font : {&kDisplayFaces[static_cast<int>(face)], &kStandIn}) {
      if (type.has_every_character(font->front(), letters)) return {font, 12, kBlack, 0, 1.2};
    }
  }
  return heading_style(*book.look);
}

Stack fit_words(Canvas& canvas, const std::string& text, const StackStyle& style, Extent room) {
  Stack stack = stack_words(text, style, room, canvas.type);
  if (stack.smallest_type() < kSmallestCoverType) {
    throw InputError(phrase("layout.cover_text_too_long", {{"text", text}, {"points", kSmallestCoverType}}),
                     phrase("layout.shorten_or_enlarge"));
  }
  return stack;
}

Stack fit_small_words(Canvas& canvas, const std::string& text, double size, Extent room) {
  const Lettering type = lettering_for(canvas.look.small_face, text, canvas.book(), canvas.type);
  return fit_words(canvas, text, {.type = type.sized(std::max(size, kSmallestCoverType)), .gap = 0.42, .even = true},
                   room);
}

void draw_run(Canvas& canvas, const Text& text) {
  canvas.pen.add(text);
  canvas.pen.emoji(text.run, text.origin);
}

void draw_words(Canvas& canvas, const Stack& words, Colour colour) {
  for (const StackLine& line : words.lines) draw_run(canvas, {line.run, colour, line.origin, 0, line.ink});
}

Heading fit_heading(Canvas& canvas, const std::string& subtitle, Extent room) {
  const TitleLook& look = canvas.look;
  const Book& book = canvas.book();
  const double padding = subtitle_padding(canvas);
  Heading heading;
  const double lines = subtitle.size() > 100 ? 3.5 : (subtitle.size() > 40 ? 2.1 : 1.7);
  heading.subtitle =
      fit_small_words(canvas, subtitle, 27 * canvas.unit, {room.width - 5 * padding, lines * 27 * canvas.unit});
  const double below = heading.subtitle.lines.empty()
                           ? 0
                           : heading.subtitle.size.height + 2 * padding + (look.ribbon ? 12 : 20) * canvas.unit;

  const std::string& title = book.title;
  StackStyle style = look.sizes;
  style.capitals = style.capitals && takes_plain_capitals(book, title);
  style.type = lettering_for(look.face, title, book, canvas.type).sized(250 * canvas.unit);
  style.type.tracking = style.type.font == &book.look->heading_font ? 0 : look.sizes.type.tracking;
  const double reach = outline_reach(canvas);
  const Extent inner{room.width - 2 * reach, room.height - below - 3 * reach};
  heading.title = fit_words(canvas, title, style, inner);

  double grown = 0;
  for (StackLine& line : heading.title.lines) {
    line.ink.y += grown;
    line.origin.y += grown;
    if (!line.main) continue;
    heading.stretch = std::clamp(1 + (inner.height - heading.title.size.height) / line.ink.height, 1.0, look.stretch);
    grown = (heading.stretch - 1) * line.ink.height;
  }
  heading.height = heading.title.size.height + grown + 3 * reach + below;
  return heading;
}

void draw_heading(Canvas& canvas, const Heading& heading, const Rect& box) {
  const TitleLook& look = canvas.look;
  const Stack title = heading.title.placed(box.inset(outline_reach(canvas)), look.align);
  if (look.outline) {
    draw_outlined_title(canvas, title, heading.stretch);
  } else {
    for (const StackLine& line : title.lines)
      draw_words(canvas, {{line}}, legible_on(look.plate, line.main ? look.main.front() : look.other));
  }
  if (heading.subtitle.lines.empty()) return;

  const double padding = subtitle_padding(canvas);
  const Stack subtitle = heading.subtitle.placed(
      box.without_top(heading.height - padding - heading.subtitle.size.height).inset(2.5 * padding, 0), look.align);
  if (look.ribbon)
    canvas.pen.fill(Path::rectangle(subtitle.ink().inset(-2.2 * padding, -padding), 1.8 * padding), *look.ribbon);
  draw_words(canvas, subtitle, legible_on(look.ribbon.value_or(look.plate), look.subtitle));
}

}  // namespace mazebook::layout
