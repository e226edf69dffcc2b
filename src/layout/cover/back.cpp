#include "layout/cover/back.hpp"

#include "art/gallery.hpp"
#include "base/text.hpp"
#include "layout/cover/shown_maze.hpp"
#include "layout/cover/words.hpp"

namespace mazebook::layout {
namespace {

constexpr double kSmallestBlurb = 7;
constexpr double kCreditDepth = 33;
constexpr double kWidestCredit = 270;

/// A line that starts with a dash or a bullet, as people type lists, is an item.
std::vector<Paragraph> paragraphs_of(const std::string& blurb) {
  std::vector<Paragraph> paragraphs;
  bool after_gap = false;
  for (const std::string& line : split(blurb, '\n')) {
    Paragraph paragraph{trimmed(line), false, after_gap};
    after_gap = paragraph.text.empty();
    for (const std::string_view mark :
         {"- ", "* ", "+ ", "– ", "— ", "•", "·", "●", "▪", "✓", "✔\uFE0F", "✔", "✅", "★", "⭐"}) {
      if (paragraph.item || !paragraph.text.starts_with(mark)) continue;
      paragraph.text = trimmed(paragraph.text.substr(mark.size()));
      paragraph.item = true;
    }
    if (!paragraph.text.empty()) paragraphs.push_back(std::move(paragraph));
  }
  return paragraphs;
}

bool is_gloomy(const Palette& colours) { return colours.ground.luma() < 0.12; }

Colour plate_colour(const Palette& colours) { return is_gloomy(colours) ? colours.tone(0.11) : kWhite; }

void draw_plate(Canvas& canvas, const Rect& box) {
  const Palette& colours = canvas.colours;
  const bool bold = canvas.look.outline.has_value();
  const Path plate = Path::rectangle(box, (bold ? 16 : 4) * canvas.unit);
  if (bold) canvas.pen.stroke(plate.placed({0, 4 * canvas.unit}, 1), {colours.deep, 3.5 * canvas.unit});
  canvas.pen.stroke(plate, {is_gloomy(colours) ? colours.tone(0.3) : colours.deep, (bold ? 3.5 : 1.2) * canvas.unit},
                    plate_colour(colours));
}

/// Paragraphs at one size, from the origin. A list is flush left, and so is any long text; a short one is centred.
struct TextColumn {
  Group drawing;
  double height = 0;
};

TextColumn set_column(Canvas& canvas, const std::vector<Paragraph>& paragraphs, double width, double size) {
  const Palette& colours = canvas.colours;
  const Colour plate = plate_colour(colours);
  const Colour ink = legible_on(plate, is_gloomy(colours) ? kWhite : colours.deep, 7);
  static const FontChoices kReadable{"lato-bold"};
  const auto run_of = [&](const Paragraph& paragraph, double room, Align align) {
    const bool own = canvas.look.small_face == Face::books_own ||
                     !canvas.type.has_every_character(kReadable.front(), paragraph.text);
    return TextRun{paragraph.text, own ? &canvas.book().look->body_font : &kReadable, size, 0, 1.3, room, align, true};
  };
  const double indent = 1.6 * size;
  double widest_item = 0;
  bool brief = true;
  for (const Paragraph& paragraph : paragraphs) {
    const Rect box = canvas.type.measure(run_of(paragraph, width - (paragraph.item ? indent : 0), Align::left)).box;
    if (paragraph.item) widest_item = std::max(widest_item, box.width + indent);
    brief = brief && (paragraph.item || box.height < 4.5 * size);
  }

  TextColumn column;
  column.drawing = canvas.pen.record([&] {
    for (std::size_t i = 0; i < paragraphs.size(); ++i) {
      const Paragraph& paragraph = paragraphs[i];
      if (i > 0)
        column.height += (paragraph.after_gap || paragraph.item != paragraphs[i - 1].item ? 0.75 : 0.28) * size;
      const double left = paragraph.item ? (brief ? (width - widest_item) / 2 : 0) + indent : 0;
      const TextRun run = run_of(paragraph, width - (paragraph.item ? indent : 0),
                                 brief && !paragraph.item ? Align::centre : Align::left);
      const TextMetrics metrics = canvas.type.measure(run);
      const Point origin{left, column.height};
      draw_run(canvas, {run, ink, origin, 0, metrics.ink.moved(origin)});
      column.height += metrics.box.height;
      if (!paragraph.item) continue;
      const Point tick = origin + Point{0.52 * size - indent, metrics.baseline - 0.35 * size};
      canvas.pen.fill(Path::circle(tick, 0.52 * size), legible_on(plate, colours.bright[1], kDisplayContrast));
      canvas.pen.stroke(Path::polyline({{-0.24, 0.02}, {-0.07, 0.2}, {0.25, -0.18}}).placed(tick, size),
                        {plate, 0.13 * size});
    }
  });
  return column;
}

/// The title again, smaller. Returns its height.
double draw_back_title(Canvas& canvas, const Rect& room) {
  TitleLook look = canvas.look;
  look.align = Align::centre;
  look.stretch = 1;
  Canvas centred = canvas.with_look(look);
  const Heading heading = fit_heading(centred, "", room.inset(0.04 * room.width, 0).extent());
  if (!look.outline) {
    const Rect& bleed = canvas.panel.bleed;
    canvas.pen.fill(
        Path::rectangle({bleed.x, bleed.y, bleed.width, room.y + heading.height + 20 * canvas.unit - bleed.y}),
        look.plate);
  }
  draw_heading(centred, heading, room);
  return heading.height + (look.outline ? 0 : 20 * canvas.unit);
}

void draw_card(Canvas& canvas, int maze, const std::string& caption, const Rect& card) {
  const Palette& colours = canvas.colours;
  const Colour ink = legible_on(plate_colour(colours), is_gloomy(colours) ? Colour::grey(0.9) : colours.deep, 7);
  draw_plate(canvas, card);
  const Rect inner = card.inset(0.06 * card.width);
  const double size = std::max(std::min(0.115 * card.width, 20 * canvas.unit), 9.0);
  show_maze(
      canvas, maze, inner.without_bottom(1.3 * size),
      {.walls = ink, .route = colours.bright[1], .floor = plate_colour(colours), .weight = 0.16, .as_printed = true});
  const Stack name = fit_small_words(canvas, caption, size, {inner.width, 1.5 * size});
  draw_words(canvas, name.placed(inner.without_top(inner.height - 0.85 * size), Align::centre), ink);
}

void draw_cards(Canvas& canvas, const Rect& room) {
  const std::vector<int> mazes = canvas.brief.some_mazes(room.height > 0.62 * room.width ? 2 : 3);
  const auto count = static_cast<double>(mazes.size());
  const double gap = 14 * canvas.unit;
  const double width = std::min((room.width - gap * (count - 1)) / count, room.height);
  const Rect row = Rect::around(room.centre(), {count * (width + gap) - gap, std::min(room.height, 1.38 * width)});
  const Contents& contents = canvas.brief.contents;
  const bool one_level = std::all_of(mazes.begin(), mazes.end(), [&](int maze) {
    return level_name(contents, maze) == level_name(contents, mazes.front());
  });
  for (std::size_t i = 0; i < mazes.size(); ++i) {
    const std::string caption = one_level || !canvas.book().show_levels
                                    ? canvas.book().labels("maze", {{"number", contents.plan[mazes[i]].number}})
                                    : level_name(contents, mazes[i]);
    draw_card(canvas, mazes[i], caption, {row.x + static_cast<double>(i) * (width + gap), row.y, width, row.height});
  }
}

bool has_room_beside(const Rect& barcode, const Rect& safe) {
  return barcode.width > 0 && barcode.x - safe.x > inches(1.6);
}

/// Beside the barcode, or else over it, or along the foot if there is none.
Rect credit_room(const Rect& safe, const Rect& barcode) {
  if (has_room_beside(barcode, safe))
    return Rect::between({safe.x, barcode.y}, {barcode.x - 10, std::min(safe.bottom(), barcode.bottom())});
  return {safe.x, (barcode.width > 0 ? barcode.y - 4 : safe.bottom()) - kCreditDepth, safe.width, kCreditDepth};
}

}  // namespace

Lettering credit_style() {
  static const FontChoices kPlain{"lato"};
  return {&kPlain, 7, Colour::grey(0.25), 0, 1.2};
}

void draw_back_credit(Pen& pen, const Rect& safe, const Rect& barcode, Colour ground) {
  const bool gloomy = ground.luma() < 0.12;
  const Colour plate = gloomy ? ground : kWhite;
  Rect room = credit_room(safe, barcode).inset(5, 3);
  room.width = std::min(room.width, kWidestCredit);
  Rect taken;
  Group text = pen.record([&] {
    taken = pen.block(std::string(kPictureCredit), credit_style().coloured(Colour::grey(gloomy ? 0.8 : 0.25)), room,
                      Align::left, Anchor::bottom);
  });
  pen.fill(Path::rectangle(taken.inset(-5, -3), 4), plate);
  pen.add(std::move(text));
}

std::vector<Paragraph> listed(const std::vector<std::string>& items) {
  std::vector<Paragraph> paragraphs;
  paragraphs.reserve(items.size());
  for (const std::string& item : items) paragraphs.push_back({item, true});
  return paragraphs;
}

Rect draw_paragraphs(Canvas& canvas, const std::string& heading, const std::vector<Paragraph>& paragraphs,
                     const Rect& room, double size) {
  size = std::max(size, 11.0);
  while (true) {
    const Rect inner = room.inset(1.5 * size, 1.15 * size);
    const Lettering type = lettering_for(canvas.look.face, heading, canvas.book(), canvas.type).sized(1.75 * size);
    const Stack title = fit_words(canvas, heading, {.type = type, .even = true}, {inner.width, 2.2 * size});
    const double top = title.lines.empty() ? 0 : title.size.height + 0.8 * size;
    TextColumn column = set_column(canvas, paragraphs, inner.width, size);
    if (top + column.height <= inner.height) {
      const Rect plate = room.without_bottom(inner.height - top - column.height);
      draw_plate(canvas, plate);
      draw_words(canvas, title.placed(inner, Align::centre),
                 legible_on(plate_colour(canvas.colours),
                            is_gloomy(canvas.colours) ? canvas.colours.bright[0] : canvas.colours.deep));
      column.drawing.transform = Transform::placing({inner.x, inner.y + top});
      canvas.pen.add(std::move(column.drawing));
      return plate;
    }
    if (size <= kSmallestBlurb) break;
    size = std::max(0.95 * size, kSmallestBlurb);
  }
  throw InputError(phrase("layout.blurb_too_long", {{"points", kSmallestBlurb}}), phrase("layout.shorten_blurb"),
                   canvas.book().cover.place_of(&CoverSpec::blurb));
}

void draw_back(Canvas& canvas, const Design& design, const Rect& barcode, bool on_picture) {
  const Book& book = canvas.book();
  const Rect& safe = canvas.panel.safe;
  const double gap = 20 * canvas.unit;
  const bool beside_barcode = has_room_beside(barcode, safe);
  const Rect credit = credit_room(safe, barcode);
  Rect room = safe.without_bottom(safe.bottom() - credit.y + (beside_barcode ? gap : 6));

  std::vector<Paragraph> paragraphs = paragraphs_of(book.cover.blurb);
  const double size = (canvas.brief.audience == Audience::large_print ? 22 : 19) * canvas.unit;
  if (on_picture) {
    if (!paragraphs.empty()) draw_paragraphs(canvas, "", paragraphs, room.inset(gap), size);
    return;
  }
  if (beside_barcode && design.vignette != nullptr)
    design.vignette(canvas, credit.without_top(-0.6 * gap).without_bottom(0.8 * kCreditDepth));
  // The more there is to read, the less room the title and the mazes get.
  const double wordiness =
      (static_cast<double>(book.cover.blurb.size()) + 30.0 * static_cast<double>(paragraphs.size())) * 150 /
      (room.width * room.height);
  if (wordiness < 0.85 && book.title.size() < 120 && room.height > inches(4.5))
    room = room.without_top(
        draw_back_title(canvas, room.without_bottom((book.title.size() > 30 ? 0.77 : 0.8) * room.height)) + gap);
  const bool has_list =
      std::any_of(paragraphs.begin(), paragraphs.end(), [](const Paragraph& one) { return one.item; });
  if (!has_list && book.cover.blurb.size() < 200) {
    std::vector<std::string> facts = facts_of(canvas.brief.contents);
    if (facts.size() > 5) facts.erase(facts.begin() + 4, facts.end() - 1);
    for (Paragraph& fact : listed(facts)) paragraphs.push_back(std::move(fact));
  }
  const double share = wordiness > 1.3 || room.height < inches(3) ? 1 : std::max(0.53, 0.6 * wordiness);
  const Rect plate =
      draw_paragraphs(canvas, book.cover.blurb.empty() ? book.labels("cover_inside") : "", paragraphs,
                      room.without_bottom((1 - share) * room.height), wordiness < 0.3 ? 1.25 * size : size);
  room = room.without_top(plate.height + gap);
  if (room.height > inches(0.9)) draw_cards(canvas, room);
}

}  // namespace mazebook::layout
