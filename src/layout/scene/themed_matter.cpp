#include "layout/scene/themed_matter.hpp"

#include "layout/scene/scene_page.hpp"

// These pages are one composition: a plate for words, and the theme's cast standing in a landscape below it. Places are
// shares of the page, so that it suits any trim.
namespace mazebook::layout {
namespace {

/// The leader large in the middle, and the others in pairs behind and before. Each is as tall as its
/// mark allows, unless it would be too wide, and looks to the middle. They are in the order of painting: farthest
/// first.
std::vector<PlacedProp> arrange_cast(const Theme& theme, const Rect& room, int turn, bool one_row) {
  struct Mark {
    double x, foot, size;
  };
  const std::vector<Mark> marks =
      one_row ? std::vector<Mark>{{0.5, 1, 1}, {0.2, 0.97, 0.8}, {0.8, 0.97, 0.8}}
              : std::vector<Mark>{
                    {0.5, 0.7, 0.58}, {0.17, 0.98, 0.32}, {0.83, 0.98, 0.32}, {0.13, 0.42, 0.25}, {0.87, 0.42, 0.25}};
  std::vector<PlacedProp> characters;
  for (std::size_t i = 0; i < std::min(marks.size(), theme.cast.size()); ++i) {
    const Prop& prop = theme.cast[(turn + i) % theme.cast.size()];
    const double widest = (one_row ? 0.27 : marks[i].size * (i == 0 ? 0.84 : 1.02)) * room.width;
    const double height = std::min(marks[i].size * room.height, widest / prop.aspect);
    const Point foot{room.x + marks[i].x * room.width, room.y + marks[i].foot * room.height};
    const bool looks_right = marks[i].x <= 0.5;
    characters.push_back({&prop, standing_box(prop, foot, height), prop.mirrors && looks_right != prop.faces_right});
  }
  std::ranges::stable_sort(characters, {}, [](const PlacedProp& character) { return character.box.bottom(); });
  return characters;
}

/// `turn` takes the sceneries in order, and then their lights. On land the horizon is put just above the farthest feet,
/// so that nobody floats. Scenery may tuck a little behind the cast, whose boxes have empty corners.
void draw_cast_in_landscape(Pen& pen, const Theme& theme, const Stage& stage, const std::vector<PlacedProp>& characters,
                            const std::vector<Rect>& taken, const Rect& plate, const Rect& room, int turn,
                            Random random) {
  std::vector<std::string> names(characters.size());
  std::ranges::transform(characters, names.begin(), [](const PlacedProp& character) { return character.prop->name; });
  // The cast stays in the first scenery's world, or a dinosaur would stand under the sea.
  std::vector<const Scenery*> homes;
  for (const Scenery& other : theme.sceneries) {
    if (other.world == theme.sceneries.front().world) homes.push_back(&other);
  }
  const Scenery scenery = without_lookalikes(*homes[turn % homes.size()], names);
  const Daylight& light = scenery.lights[turn / homes.size() % scenery.lights.size()];
  const double highest_foot = characters.front().box.bottom();
  const double horizon =
      scenery.world == World::land ? highest_foot - 0.1 * room.height : room.bottom() - 0.16 * room.height;
  const auto is_free = [&](const Rect& box) {
    const auto hides = [&](const PlacedProp& character) {
      return character.box.inset(0.06 * character.box.width).overlaps(box);
    };
    return std::ranges::none_of(characters, hides) &&
           std::ranges::none_of(taken, [&](const Rect& other) { return other.overlaps(box); });
  };
  draw_landscape(pen, {scenery, light, stage, horizon, is_free, plate, characters}, random);
  for (const PlacedProp& character : characters) {
    if (character.box.bottom() > horizon + 8) draw_shadow(pen, light, character.box);
    draw_picture(pen, character.prop->drawing, character.box,
                 {.mirrored = character.mirrored, .rim = std::min(0.025 * character.box.height, 4.0)});
  }
}

/// A medal on two ribbons, in a square box.
void draw_rosette(Pen& pen, const Rect& box, Colour ribbon) {
  constexpr Colour kMedalGold{0.99, 0.78, 0.2};
  const double size = box.width;
  const Point centre{box.centre().x, box.y + 0.38 * size};
  const auto paint = [&](Path path, Colour colour) {
    if (pen.black_ink()) return pen.stroke(std::move(path), {kBlack, 1.2}, kWhite);
    pen.fill(std::move(path), colour);
  };
  for (const double side : {-1.0, 1.0}) {
    const auto at = [&](double x, double y) { return centre + Point{side * x, y} * size; };
    paint(Path::polygon({at(0, 0.1), at(0.18, 0.05), at(0.36, 0.52), at(0.23, 0.49), at(0.15, 0.61)}), ribbon);
  }
  paint(Path::star(centre, 0.37 * size, 18, 0.32 / 0.37), kMedalGold);
  paint(Path::circle(centre, 0.25 * size), kMedalGold.mixed(kWhite, 0.6));
  paint(Path::star(centre, 0.19 * size), ribbon);
}

}  // namespace

void draw_cast_picture(Pen& pen, const Theme& theme, const Stage& stage, const Rect& inner, const Rect& plate, int turn,
                       Random random) {
  const Rect room = inner.without_top(plate.bottom() - inner.y + 0.03 * inner.height).inset(4);
  draw_cast_in_landscape(pen, theme, stage, arrange_cast(theme, room, turn, false), {}, plate, room, turn, random);
}

// The picture is drawn first, clear of where the plate will be. Type is sized for Letter and scaled with the trim.
void draw_poster(Pen& pen, const Book& book, const Template& look, const Theme& theme, const PageFrame& frame,
                 const PosterWords& words, int turn) {
  const Stage stage = page_stage(book, frame);
  const Rect inner = inside_stage(stage, frame.body);
  const Rect plate =
      inner.strip(0.11, words.subtitle.empty() && !words.name_line ? 0.29 : 0.35).inset(0.06 * inner.width, 0);
  draw_cast_picture(pen, theme, stage, words.foot.empty() ? inner.strip(0, 0.96) : inner.strip(0, 0.9), plate, turn,
                    Random(book.seed, "poster").branch(turn));
  draw_plate(pen, plate, look.accent);

  const double size = look.type.title * scale_to_fit({inches(8.5), inches(9)}, book.trim);
  const Rect text = plate.inset(0.05 * plate.width, 0.07 * plate.height);
  const double split = words.name_line ? 0.45 : (words.subtitle.empty() ? 1 : 0.7);
  pen.block(words.title, heading_style(look).sized(words.name_line ? 0.62 * size : 1.05 * size), text.strip(0, split),
            Align::centre, Anchor::middle);
  if (words.name_line) {
    const Rect line = text.strip(0.88, 0.88).inset(0.05 * text.width, 0);
    pen.rule(line.origin(), {line.right(), line.y}, kBlack, 1);
    pen.block(words.subtitle, heading_style(look).sized(0.7 * size), text.strip(split, 0.87), Align::centre,
              Anchor::bottom);
  } else {
    const Colour colour = pen.black_ink() ? kBlack : look.accent.mixed(kBlack, 0.15);
    pen.block(words.subtitle, heading_style(look).sized(0.38 * size).coloured(colour), text.strip(split, 1));
  }
  if (words.foot.empty()) return;
  const Rect foot = inner.strip(0.915, 0.99).inset(0.17 * inner.width, 0);
  draw_plate(pen, foot, look.accent);
  pen.block(words.foot, heading_style(look).sized(0.38 * size), foot.inset(8, 2), Align::centre, Anchor::middle);
}

// The pictures stand along the foot, a hero at the left and two plants at the right, to leave the page free to draw on.
void draw_themed_doodle(Pen& pen, const Book& book, const Section& section, const PageFrame& frame, int turn) {
  const Theme& theme = *section.theme;
  const Template& look = *section.look;
  const Rect& body = frame.body;

  pen.stroke(Path::rectangle(body.inset(1.5), 16), {pen.black_ink() ? kBlack : look.accent.mixed(kWhite, 0.35), 1.5});
  pen.block(theme.doodles.empty() ? book.labels("doodle") : theme.doodles[turn % theme.doodles.size()],
            heading_style(look).sized(0.85 * look.type.heading), body.strip(0.025, 0.14).inset(16, 0));

  const double size = 0.2 * std::min(body.width, body.height);
  const double ground = body.bottom() - 0.03 * body.height;
  const Prop& star = theme.scenes[turn % theme.scenes.size()].hero;
  const double height = std::min(size, 1.4 * size / star.aspect);
  const Rect box = standing_box(star, {body.x + 16 + height * star.aspect / 2, ground}, height);
  draw_picture(pen, star.drawing, box, {.mirrored = star.mirrors && !star.faces_right});
  const std::vector<Prop>& low = theme.sceneries[turn % theme.sceneries.size()].low;
  double right = body.right() - 14;
  for (std::size_t i = 0; i < std::min<std::size_t>(low.size(), 2); ++i) {
    const Prop& prop = low[(turn + i) % low.size()];
    const double tall = size * (i == 0 ? 0.5 : 0.34) / std::max(prop.aspect, 1.0);
    right = draw_picture(pen, prop.drawing, standing_box(prop, {right - tall * prop.aspect / 2, ground}, tall)).x - 6;
  }
}

// With a theme, the sheet takes the upper three quarters, and three of the cast stand in a row under it.
void draw_certificate(Pen& pen, const Book& book, const PageFrame& frame) {
  const Template& look = *book.look;
  Rect sheet = frame.body.inset(2);
  if (book.theme) {
    const Stage stage = page_stage(book, frame);
    const Rect inner = inside_stage(stage, frame.body);
    sheet = inner.strip(0.025, 0.75).inset(0.04 * inner.width, 0);
    const Rect room = inner.strip(0.785, 0.975);
    draw_cast_in_landscape(pen, *book.theme, stage, arrange_cast(*book.theme, room, 0, true), {sheet}, sheet, room, 0,
                           Random(book.seed, "certificate"));
  }
  const Colour edge = pen.black_ink() ? kBlack : look.accent;
  pen.stroke(Path::rectangle(sheet, 16), {edge, 3}, kWhite);
  pen.stroke(Path::rectangle(sheet.inset(7), 10), {edge, 1});

  const Rect text = sheet.inset(0.09 * sheet.width, 0.04 * sheet.height);
  const double size = look.type.title * scale_to_fit({inches(8.5), inches(9)}, book.trim);
  const Lettering words = body_style(look).sized(0.36 * size);
  const auto line_at = [&](const Rect& box) { pen.rule(box.origin(), {box.right(), box.y}, kBlack, 1); };
  pen.block(book.labels("certificate"), heading_style(look).sized(size), text.strip(0, 0.16), Align::centre,
            Anchor::middle);
  pen.block(book.title, heading_style(look).sized(0.4 * size).coloured(edge.mixed(kBlack, 0.15)),
            text.strip(0.16, 0.25));
  pen.block(book.labels("certificate_for"), words, text.strip(0.26, 0.35), Align::centre, Anchor::middle);
  line_at(text.strip(0.46, 0.46));
  pen.block(book.owner, heading_style(look).sized(0.7 * size), text.strip(0.35, 0.455), Align::centre, Anchor::bottom);
  pen.block(book.back.certificate, words, text.strip(0.48, 0.67), Align::centre, Anchor::middle);
  const double medal = std::min(0.3 * text.height, 0.3 * text.width);
  draw_rosette(pen, Rect::around(text.strip(0.84, 0.84).centre(), {medal, medal}), look.accent);
  for (const bool left : {true, false}) {
    const Rect field{left ? text.x : text.right() - 0.32 * text.width, text.y + 0.88 * text.height, 0.32 * text.width,
                     0.11 * text.height};
    line_at(field);
    pen.block(left ? book.labels("date") : book.labels("signed"), small_style(look), field.without_top(2));
  }
  pen.page().bookmarks.push_back({book.labels("certificate")});
}

}  // namespace mazebook::layout
