#include "layout/page/pen.hpp"

#include <mutex>
#include <set>

#include "art/gallery.hpp"
#include "base/text.hpp"
#include "layout/figure/illustration.hpp"

namespace mazebook::layout {
namespace {

constexpr double kSmallestType = 7;

InputError too_long(const std::string& text) {
  return InputError(phrase("layout.text_too_long", {{"text", text}, {"points", kSmallestType}}),
                    phrase("layout.shorten_or_make_room"));
}

/// A page is drawn long after it is composed, and the template that it was composed in may be a copy that is gone.
const FontChoices* lasting(const FontChoices& fonts) {
  static std::mutex guard;
  static std::set<FontChoices> all;
  const std::scoped_lock lock(guard);
  return &*all.insert(fonts).first;
}

Point turned(Point point, int quarter_turns) {
  for (int i = 0; i < quarter_turns; ++i) point = perpendicular(point);
  return point;
}

}  // namespace

Lettering heading_style(const Template& look) {
  return {&look.heading_font, look.type.heading, look.heading_colour, 0, 1.12};
}
Lettering body_style(const Template& look) { return {&look.body_font, look.type.body, kBlack}; }
Lettering small_style(const Template& look) { return {&look.body_font, look.type.small, kBlack}; }

Colour Pen::printable(Colour colour) const {
  const double tint = 1 - colour.luma();
  if (tint <= 0 || tint >= rules_.lightest_tint) return colour;
  if (keeps_hues_) {
    constexpr double kMostDeepening = 3;  // More would make a colour of what was meant for white.
    const double most_ink = 1 - std::min({colour.red, colour.green, colour.blue});
    colour = kWhite.mixed(colour, std::min({rules_.lightest_tint / tint, kMostDeepening, 1 / most_ink}));
  }
  return colour.mixed(kBlack, 1 - (1 - rules_.lightest_tint) / colour.luma());
}

void Pen::fill(Path path, Colour colour, bool bleeds) {
  page_.items.emplace_back(Figure{std::move(path), printable(colour), {}, bleeds});
}

void Pen::stroke(Path path, Stroke stroke, std::optional<Colour> fill) {
  if (fill) fill = printable(*fill);
  page_.items.emplace_back(
      Figure{std::move(path), fill, Stroke{printable(stroke.colour), printable_width(stroke.width), stroke.ends}});
}

void Pen::rule(Point from, Point to, Colour colour, double width) {
  stroke(Path::polyline({from, to}), {colour, width, Stroke::Ends::butt});
}

void Pen::picture(const Asset& asset, const Rect& box, bool bleeds) {
  page_.items.emplace_back(Picture{asset, box, bleeds});
}

void Pen::line_art(LineArt art) {
  if (!art.path || art.path->empty()) return;
  if (auto* stroke = std::get_if<Stroke>(&art.paint)) {
    *stroke = {printable(stroke->colour), printable_width(stroke->width), stroke->ends};
  } else {
    art.paint = printable(std::get<Colour>(art.paint));
  }
  page_.items.emplace_back(std::move(art));
}

TextRun Pen::run_of(const std::string& text, const Lettering& style) const {
  return {text, lasting(*style.font), std::max(style.size, rules_.smallest_type), style.tracking, style.leading};
}

template <typename Fits>
std::optional<TextMetrics> Pen::shrink(TextRun& run, Fits fits) {
  while (true) {
    const TextMetrics metrics = measurer_.measure(run);
    if (fits(metrics)) return metrics;
    if (run.size <= kSmallestType) return std::nullopt;
    run.size = std::max(std::floor(run.size * 0.94 * 4) / 4, kSmallestType);
  }
}

void Pen::place(TextRun run, const TextMetrics& metrics, Colour colour, Point origin, int quarter_turns) {
  if (metrics.ink.width <= 0) return;
  const Rect ink =
      Rect::between(turned(metrics.ink.origin(), quarter_turns), turned(metrics.ink.far_corner(), quarter_turns))
          .moved(origin);
  const Point nudge{std::max(limit_.x - ink.x, 0.0) - std::max(ink.right() - limit_.right(), 0.0),
                    std::max(limit_.y - ink.y, 0.0) - std::max(ink.bottom() - limit_.bottom(), 0.0)};
  page_.items.emplace_back(Text{std::move(run), printable(colour), origin + nudge, quarter_turns, ink.moved(nudge)});
  if (!metrics.pictures.empty()) emoji(TextRun(std::get<Text>(page_.items.back()).run), origin + nudge, quarter_turns);
}

void Pen::emoji(const TextRun& run, Point origin, int quarter_turns) {
  const TextMetrics metrics = measurer_.measure(run);
  for (const InlinePicture& picture : metrics.pictures) {
    const Rect box = Rect::around(origin + turned(picture.box.centre(), quarter_turns), picture.box.extent());
    draw_picture(*this, share(drawing_of(*find_picture(picture.name))), box.inset(0.04 * box.width),
                 {.turns = quarter_turns / 4.0});
  }
}

double Pen::line(const std::string& text, const Lettering& style, Point at, Align align, double most_width) {
  if (text.empty()) return 0;
  TextRun run = run_of(replaced(text, "\n", " "), style);
  const auto metrics = shrink(run, [&](const TextMetrics& tried) { return tried.box.width <= most_width; });
  if (!metrics) throw too_long(text);
  place(std::move(run), *metrics, style.colour,
        at - Point{metrics->box.width * static_cast<int>(align) / 2, metrics->baseline});
  return metrics->box.width;
}

void Pen::rimmed_line(const std::string& text, const Lettering& style, Point at, double most_width, Stroke rim) {
  add_rimmed(record([&] { line(text, style, at, Align::centre, most_width); }), rim);
}

void Pen::add_rimmed(Group words, Stroke rim) {
  for (const Item& item : words.items) {
    if (const auto* set = std::get_if<Text>(&item))
      line_art({shared(measurer_.outline(set->run).placed(set->origin, 1)), {}, 1, rim});
  }
  add(std::move(words));
}

bool Pen::fits(const std::string& text, const Lettering& style, double most_width) {
  TextRun run = run_of(replaced(text, "\n", " "), style);
  return shrink(run, [&](const TextMetrics& tried) { return tried.box.width <= most_width; }).has_value();
}

bool Pen::fits(const std::string& text, const Lettering& style, const Rect& box) {
  TextRun run = run_of(text, style);
  run.width = box.width;
  const auto within = [&](const TextMetrics& tried) {
    return tried.box.width <= box.width && tried.box.height <= box.height;
  };
  return shrink(run, within).has_value();
}

std::string Pen::shortened(const std::string& text, const Lettering& style, double most_width) {
  // The end may be all that tells two names apart.
  constexpr std::size_t kEnd = 4;
  const std::u32string characters = characters_of(text);
  std::string result = text;
  for (std::size_t kept = characters.size(); kept > kEnd + 1 && !fits(result, style, most_width); --kept) {
    result.clear();
    for (const char32_t character :
         characters.substr(0, kept - kEnd - 1) + U'…' + characters.substr(characters.size() - kEnd))
      result += utf8(character);
  }
  return result;
}

TextMetrics Pen::shrink_ink(TextRun& run, Extent most) {
  const auto metrics = shrink(
      run, [&](const TextMetrics& tried) { return tried.ink.width <= most.width && tried.ink.height <= most.height; });
  if (!metrics) throw too_long(run.text);
  return *metrics;
}

Extent Pen::turned_line_size(const std::string& text, const Lettering& style, Extent most) {
  TextRun run = run_of(replaced(text, "\n", " "), style);
  return shrink_ink(run, most).ink.extent();
}

void Pen::turned_line(const std::string& text, const Lettering& style, Point centre, int quarter_turns, Extent most) {
  TextRun run = run_of(replaced(text, "\n", " "), style);
  const TextMetrics metrics = shrink_ink(run, most);
  place(std::move(run), metrics, style.colour, centre - turned(metrics.ink.centre(), quarter_turns), quarter_turns);
}

void Pen::balance_lines(TextRun& run, TextMetrics& metrics) {
  if (metrics.box.height < 1.5 * run.size * run.leading) return;
  const double narrowest = run.width / 2;
  for (TextRun tried = run; tried.width > narrowest;) {
    tried.width *= 0.96;
    const TextMetrics narrower = measurer_.measure(tried);
    if (narrower.box.height > metrics.box.height + 0.01 || narrower.box.width > tried.width) return;
    if (narrower.parts_a_word) continue;
    run = tried;
    metrics = narrower;
  }
}

Rect Pen::block(const std::string& text, const Lettering& style, const Rect& box, Align align, Anchor anchor) {
  const auto top_for = [&](double height) { return box.y + (box.height - height) * static_cast<int>(anchor) / 2; };
  if (text.empty()) return {box.x, top_for(0), box.width, 0};
  const auto fits = [&](const TextMetrics& tried) {
    return std::max(tried.box.width, tried.ink.width) <= box.width + 0.01 && tried.box.height <= box.height + 0.01;
  };
  // A letter at the end of a full line may overhang it, which at the smallest size only a narrower column mends.
  for (const auto& [breaks_words, slack] : {std::pair(false, 0.0), {true, 0.0}, {true, kSmallestType / 2}}) {
    TextRun run = run_of(text, style);
    run.width = box.width - slack;
    run.align = align;
    run.breaks_words = breaks_words;
    if (auto metrics = shrink(run, fits)) {
      if (align == Align::centre && !breaks_words) balance_lines(run, *metrics);
      const Point origin{box.x + (box.width - run.width) / 2, top_for(metrics->box.height)};
      place(std::move(run), *metrics, style.colour, origin);
      return metrics->box.moved(origin);
    }
  }
  throw too_long(text);
}

}  // namespace mazebook::layout
