#include "layout/cover/front.hpp"

#include "base/text.hpp"
#include "layout/cover/ornament.hpp"
#include "layout/cover/phrases.hpp"

namespace mazebook::layout {
namespace {

constexpr std::size_t kLongestSeal = 22;
// As a share of the cover's height. In a thumbnail 160 pixels high, its capitals are four pixels.
constexpr double kThumbnailType = 0.034;
constexpr double kEasyThumbnailType = 0.039;

void share_out_badges(const Brief& brief, int seals, Front& front) {
  std::vector<std::string> others;
  if (!brief.volume.empty()) front.seals.push_back(brief.volume);
  for (const std::string& badge : brief.book().cover.text ? brief.badges : std::vector<std::string>()) {
    const bool sealed = std::ssize(front.seals) < seals && characters_of(badge).size() <= kLongestSeal;
    (sealed ? front.seals : others).push_back(badge);
  }
  front.other_badges = joined(others, "\u00a0 • \u00a0");
}

/// In one row if there is room, and otherwise with the badges over the author.
void lay_out_foot(Canvas& canvas, Front& front) {
  const Panel& panel = canvas.panel;
  const double gap = 13 * canvas.unit;
  const auto fitted = [&](const std::string& text, double size) {
    return fit_small_words(canvas, text, size * canvas.unit,
                           {panel.safe.width, (text.size() > 64 ? 2.4 : 1.2) * size * canvas.unit});
  };
  const Stack author = fitted(front.author, 21);
  const Stack badges = fitted(front.other_badges, 21);
  const bool both = !author.lines.empty() && !badges.lines.empty();
  const bool one_row = both && author.size.width + badges.size.width + 3 * gap < panel.safe.width;
  // By their baselines, since only one may have descenders.
  const auto standing_on = [&](const Stack& words, double baseline, Align align) {
    const double rise = words.lines.empty() ? 0 : words.lines.back().baseline;
    return words.placed({panel.safe.x, baseline - rise, panel.safe.width, 0}, align);
  };
  const double baseline = panel.safe.bottom() - 0.6 * gap;
  front.foot_author = standing_on(author, baseline, one_row ? Align::right : canvas.look.align);
  front.foot_badges = standing_on(badges, baseline - (both && !one_row ? author.size.height + 0.8 * gap : 0),
                                  one_row ? Align::left : canvas.look.align);
  double top = panel.bleed.bottom();
  for (const Stack* words : {&front.foot_author, &front.foot_badges}) {
    if (!words->lines.empty()) top = std::min(top, words->ink().y - 1.3 * gap);
  }
  front.foot = panel.bleed.without_top(top - panel.bleed.y);
}

/// A long title takes room from the art only as far as it must, to be read in a thumbnail.
Heading fit_front_heading(Canvas& canvas, const FrontPlan& plan) {
  constexpr double kLongTitleShare = 0.34;
  constexpr double kMostExtraShare = 0.12;
  constexpr double kStep = 0.03;
  const Book& book = canvas.book();
  const Rect& safe = canvas.panel.safe;
  const auto fitted = [&](double share) {
    return fit_heading(canvas, book.subtitle,
                       {safe.width - 2 * plan.inset, (share + (book.subtitle.empty() ? 0 : 0.05)) * safe.height});
  };
  const double length = std::clamp((static_cast<double>(characters_of(book.title).size()) - 24) / 32, 0.0, 1.0);
  const double least = std::lerp(plan.title_share, std::max(kLongTitleShare, plan.title_share - 0.04), length);
  const double most = plan.title_share + kMostExtraShare * length;
  const auto smallest = [&](const Heading& heading) {
    return heading.title.smallest_type() / canvas.panel.face.height;
  };
  Heading roomiest = fitted(most);
  if (smallest(roomiest) < kThumbnailType) return roomiest;
  for (int step = 0; least + step * kStep < most; ++step) {
    if (Heading tighter = fitted(least + step * kStep); smallest(tighter) >= kEasyThumbnailType) return tighter;
  }
  return roomiest;
}

void warn_of_small_title(const Canvas& canvas, const Heading& heading) {
  if (heading.title.smallest_type() >= kThumbnailType * canvas.panel.face.height) return;
  canvas.diagnostics.warn(canvas.book().place_of(&Book::title), phrase("layout.title_too_long"),
                          phrase("layout.move_to_subtitle"));
}

/// "Large print" parts at its space, "Easy to Hard" where that is most even, and "Over 100 mazes" round its number.
std::string parted_for_badge(const std::string& text) {
  std::vector<std::string> words = split(text, ' ');
  if (words.size() == 2) return joined(words, "\n");
  if (words.size() == 3 && !has_digit(text)) {
    const bool early = words[0].size() > words[2].size();
    return words[0] + (early ? "\n" : "\u00a0") + words[1] + (early ? "\u00a0" : "\n") + words[2];
  }
  if (words.size() < 2 || std::count_if(words.begin(), words.end(), has_digit) != 1) return text;
  for (std::string& word : words) {
    if (has_digit(word)) word.insert(0, "\n").push_back('\n');
  }
  return trimmed(joined(words, " "));
}

void draw_seal(Canvas& canvas, const std::string& text, Point centre, double radius, SealShape shape, Colour colour) {
  const Colour deep = canvas.colours.deep;
  const Rect box = Rect::around(centre, {2 * radius, 2 * radius});
  const bool light = contrast(colour, kWhite) < kDisplayContrast;
  // White words keep their colour, and the seal darkens to suit them.
  colour = light ? legible_on(deep, colour) : legible_on(kWhite, colour);
  const Colour ink = light ? deep : kWhite;
  if (shape == SealShape::disc) {
    canvas.pen.stroke(Path::circle(centre, radius), {canvas.colours.ground, 0.08 * radius}, colour);
    canvas.pen.stroke(Path::circle(centre, 0.87 * radius), {ink, 0.02 * radius});
    draw_badge_words(canvas, text, box.inset(0.25 * radius), ink, true);
  } else {
    canvas.turned(centre, centre.x > canvas.panel.face.centre().x ? 0.025 : -0.025, [&] {
      const Path star = Path::star(centre, radius, 16, 0.89);
      for (const double drop : {0.06 * radius, 0.0}) canvas.pen.stroke(star.placed({0, drop}, 1), {deep, 0.2 * radius});
      canvas.pen.stroke(star, {kWhite, 0.09 * radius}, colour);
      draw_badge_words(canvas, text, box.inset(0.25 * radius), ink, true);
    });
  }
}

}  // namespace

Front lay_out_front(Canvas& canvas, const FrontPlan& plan) {
  const Book& book = canvas.book();
  const Rect& safe = canvas.panel.safe;
  Front front{.at = canvas.title_at(plan.at), .author = book.cover.text ? book.author : ""};
  share_out_badges(canvas.brief, plan.seals, front);
  lay_out_foot(canvas, front);
  const double gap = 18 * canvas.unit;
  const Rect room = safe.without_bottom(std::max(safe.bottom() - front.foot.y + gap, 0.0));
  front.art = room;
  if (!book.cover.text) return front;

  front.heading = fit_front_heading(canvas, plan);
  warn_of_small_title(canvas, front.heading);
  const double height = front.heading.height;
  front.title = {room.x + plan.inset, room.y + (room.height - height) * static_cast<int>(front.at) / 2,
                 room.width - 2 * plan.inset, height};
  if (front.at == TitleAt::top) front.art = room.without_top(height + gap);
  if (front.at == TitleAt::bottom) front.art = room.without_bottom(height + gap);
  return front;
}

Rect title_band(const Canvas& canvas, const Front& front) {
  const Rect& bleed = canvas.panel.bleed;
  if (front.title.height == 0) return {bleed.x, bleed.y, bleed.width, 0};
  const double padding = 29 * canvas.unit;
  return Rect::between({bleed.x, front.at == TitleAt::top ? bleed.y : front.title.y - padding},
                       {bleed.right(), front.at == TitleAt::bottom ? bleed.bottom() : front.title.bottom() + padding});
}

void draw_title(Canvas& canvas, const Front& front) {
  if (front.at == TitleAt::middle && !canvas.look.outline)
    canvas.pen.fill(Path::rectangle(title_band(canvas, front)), canvas.look.plate);
  draw_heading(canvas, front.heading, front.title);
}

void draw_foot(Canvas& canvas, const Front& front, Colour ground) {
  if (front.foot.height > 0) canvas.pen.fill(Path::rectangle(front.foot), ground);
  const Colour ink = legible_on(ground, is_dark(ground) ? kWhite : canvas.colours.deep);
  const Colour bright = canvas.colours.bright[0];
  draw_words(canvas, front.foot_badges, contrast(bright, ground) >= kTextContrast ? bright : ink);
  draw_words(canvas, front.foot_author, ink);
}

void draw_badge_words(Canvas& canvas, const std::string& text, const Rect& room, Colour colour, bool round) {
  Face face = canvas.look.face == Face::books_own || canvas.look.face == Face::bubbly ? Face::heavy : canvas.look.face;
  // A circle has little room for a long word.
  if (round && face == Face::heavy && !has_digit(text)) face = Face::condensed;
  const StackStyle style{.type = lettering_for(face, text, canvas.book(), canvas.type).sized(0.62 * room.height),
                         .plain = has_digit(text) ? 0.5 : 1,
                         .aside = has_digit(text) ? 0.5 : 1,
                         .gap = has_digit(text) ? 0.14 : 0.2,
                         .even = !has_digit(text),
                         .leads_with_number = true};
  const auto fitted = [&](const Rect& box) {
    const Stack words = fit_words(canvas, parted_for_badge(text), style, box.extent());
    return words.placed(Rect::around(box.centre(), words.size), Align::centre);
  };
  Stack words = fitted(room);
  if (round) {
    // As far in as brings every line's corners inside the circle.
    double farthest = 0;
    for (const StackLine& line : words.lines) {
      for (const double y : {line.ink.y, line.ink.bottom()})
        farthest = std::max(farthest, distance({line.ink.x, y}, room.centre()));
    }
    const double share = std::min(0.53 * room.width / farthest, 1.0);
    words = fitted(Rect::around(room.centre(), {words.size.width * share, words.size.height * share}));
  }
  draw_words(canvas, words, colour);
}

void draw_seals(Canvas& canvas, const Front& front, const Rect& box, double down, SealShape shape, double radius) {
  radius = std::max(radius * canvas.unit, 33.0);
  for (std::size_t i = 0; i < front.seals.size(); ++i) {
    draw_seal(canvas, front.seals[i], point_in(box.inset(radius), i == 0 ? 1 : 0, down), radius, shape,
              canvas.colours.bright[1 + i]);
  }
}

}  // namespace mazebook::layout
