#pragma once

#include <utility>

#include "layout/page/page.hpp"

namespace mazebook::layout {

struct Lettering {
  const FontChoices* font = nullptr;
  double size = 12;
  Colour colour;
  double tracking = 0;
  double leading = 1.35;

  [[nodiscard]] Lettering sized(double points) const { return {font, points, colour, tracking, leading}; }
  [[nodiscard]] Lettering coloured(Colour ink) const { return {font, size, ink, tracking, leading}; }
};

Lettering heading_style(const Template& look);
Lettering body_style(const Template& look);
Lettering small_style(const Template& look);

/// Where a block of text sits in a box that is taller than it.
enum class Anchor : std::uint8_t { top, middle, bottom };

/// Adds things to a page, never with a thinner line, smaller type or lighter tint than the printer takes.
class Pen {
 public:
  /// Text is nudged to keep its ink inside `limit`.
  Pen(Page& page, TextMeasurer& measurer, const PrinterRules& rules, const Rect& limit, bool black_ink = false)
      : page_(page), measurer_(measurer), rules_(rules), limit_(limit), black_ink_(black_ink) {}

  [[nodiscard]] Page& page() const { return page_; }
  /// Whether pictures are to be line art.
  [[nodiscard]] bool black_ink() const { return black_ink_; }
  [[nodiscard]] double printable_width(double width) const { return std::max(width, rules_.thinnest_line); }

  /// A tint that is too light for the printer then gets more of its own colour, and not black.
  void keep_hues() { keeps_hues_ = true; }

  void fill(Path path, Colour colour, bool bleeds = false);
  void stroke(Path path, Stroke stroke, std::optional<Colour> fill = {});
  void rule(Point from, Point to, Colour colour, double width = 0.5);
  void picture(const Asset& asset, const Rect& box, bool bleeds = false);
  void line_art(LineArt art);
  void add(Item item) { page_.items.push_back(std::move(item)); }

  /// What `draw` adds with this pen, kept off the page, so that it can be moved, clipped or added over something else.
  template <typename Draw>
  Group record(Draw draw) {
    std::vector<Item> before = std::exchange(page_.items, {});
    try {
      draw();
    } catch (...) {
      page_.items = std::move(before);
      throw;
    }
    return {std::exchange(page_.items, std::move(before))};
  }

  /// Adds what `draw` does, as a group of that name.
  template <typename Draw>
  void layer(std::string_view name, Draw draw) {
    Group group = record(draw);
    group.name = name;
    add(std::move(group));
  }

  /// As `record`, for what is drawn at a place and size of its own, which the page's limit does not bound.
  template <typename Draw>
  Group draft(Draw draw, bool black_ink) {
    constexpr double kVast = 1e9;
    Pen unbounded(page_, measurer_, rules_, Rect::around({}, {kVast, kVast}), black_ink);
    return record([&] { draw(unbounded); });
  }

  /// One line whose baseline is aligned to `at`, shrunk to `most_width` if need be. Returns its width.
  double line(const std::string& text, const Lettering& style, Point at, Align align, double most_width);
  /// Likewise, centred, with a line round its letters.
  void rimmed_line(const std::string& text, const Lettering& style, Point at, double most_width, Stroke rim);
  void add_rimmed(Group words, Stroke rim);
  /// Whether `line` would need no shrinking below the smallest size.
  bool fits(const std::string& text, const Lettering& style, double most_width);
  /// Whether `block` would find room for it.
  bool fits(const std::string& text, const Lettering& style, const Rect& box);
  bool has_every_character(const Font& font, const std::string& text) {
    return measurer_.has_every_character(font, text);
  }
  /// Whether some of the text would be drawn as pictures from the gallery.
  bool shows_pictures(const std::string& text, const Lettering& style) {
    return !measurer_.measure(run_of(text, style)).pictures.empty();
  }
  /// Draws those pictures, for text that was put on the page in some other way than by this pen's own methods.
  void emoji(const TextRun& run, Point origin, int quarter_turns = 0);
  /// With an ellipsis for its middle, if only then it `fits`.
  std::string shortened(const std::string& text, const Lettering& style, double most_width);
  /// One line with its ink centred on `centre`.
  void turned_line(const std::string& text, const Lettering& style, Point centre, int quarter_turns, Extent most);
  /// The size of that ink before it is turned.
  Extent turned_line_size(const std::string& text, const Lettering& style, Extent most);
  /// Wrapped, then shrunk, to fit the box. Returns the space that it took.
  Rect block(const std::string& text, const Lettering& style, const Rect& box, Align align = Align::centre,
             Anchor anchor = Anchor::top);

 private:
  [[nodiscard]] Colour printable(Colour colour) const;
  [[nodiscard]] TextRun run_of(const std::string& text, const Lettering& style) const;
  /// The largest size, from the run's own down, at which `fits`.
  template <typename Fits>
  std::optional<TextMetrics> shrink(TextRun& run, Fits fits);
  /// Narrows wrapped text as far as it keeps its number of lines, so that the last is no lone word.
  void balance_lines(TextRun& run, TextMetrics& metrics);
  TextMetrics shrink_ink(TextRun& run, Extent most);
  void place(TextRun run, const TextMetrics& metrics, Colour colour, Point origin, int quarter_turns = 0);

  Page& page_;
  TextMeasurer& measurer_;
  const PrinterRules& rules_;
  Rect limit_;
  bool black_ink_;
  bool keeps_hues_ = false;
};

}  // namespace mazebook::layout
