#pragma once

#include "base/random.hpp"
#include "layout/cover/brief.hpp"
#include "layout/cover/contrast.hpp"
#include "layout/cover/stack.hpp"

namespace mazebook::layout {

struct Palette {
  Colour ground;
  Colour deep;                   ///< Dark: outlines, walls on white, and bands.
  std::array<Colour, 4> bright;  ///< The title's main line, the first badge, and two more.

  /// The ground, a little apart from itself, for patterns.
  [[nodiscard]] Colour tone(double share = 0.12) const {
    return ground.mixed(ground.luma() > 0.93 ? deep : kWhite, ground.luma() > 0.93 ? share / 2 : share);
  }
  /// For words that lie on the ground.
  [[nodiscard]] Colour ink() const { return legible_on(ground, is_dark(ground) ? kWhite : deep); }
};

constexpr Palette palette(unsigned ground, unsigned deep, std::array<unsigned, 4> bright) {
  return {rgb(ground), rgb(deep), {rgb(bright[0]), rgb(bright[1]), rgb(bright[2]), rgb(bright[3])}};
}

enum class Face : std::uint8_t { bubbly, heavy, plain, condensed, serif, books_own };

struct Canvas;

/// How a design letters its title and subtitle.
struct TitleLook {
  Face face = Face::heavy;
  Face small_face = Face::plain;  ///< Of the subtitle, the author and the badges.
  Align align = Align::centre;
  StackStyle sizes;
  std::vector<Colour> main;  ///< The main line's letters take these in turn, if they have an outline.
  Colour other;
  std::optional<Colour> outline;  ///< With one, the title can be read on anything.
  std::optional<Colour> rim;      ///< Round the outline.
  bool bounces = false;
  std::optional<Colour> ribbon;  ///< Under the subtitle.
  Colour subtitle;
  Colour plate;  ///< What lies under the words, or is put there if art would.
  /// Draws inside the main line's letters.
  void (*inlay)(Canvas& canvas, const Path& letters, double size) = nullptr;
  double stretch = 1;  ///< How many times its own height the main line may be made, to fill its room.
};

/// A design is one file in designs/, an enumerator and a name in spec/cover.hpp, a declaration below and a row in
/// designs.cpp. It draws inside a panel, and knows nothing of bindings.
struct Design {
  std::string_view summary;
  std::string_view sample;  ///< The keys of a book that shows it well.
  std::vector<Palette> (*palettes)(const Brief& brief) = nullptr;
  TitleLook (*title)(const Palette& colours) = nullptr;
  /// Over the ground, on the back, and on a front that shows the user's picture.
  void (*backdrop)(Canvas& canvas) = nullptr;
  void (*front)(Canvas& canvas) = nullptr;
  /// In what the barcode and the credit leave of the back's foot.
  void (*vignette)(Canvas& canvas, const Rect& room) = nullptr;
};

const Design& design_of(CoverDesign name);

/// The spec's, or one that suits the book, chosen by its seed.
CoverDesign design_for(const Book& book, const MazePlan& plan);

Design classic_design();
Design scene_design();
Design letters_design();
Design route_design();
Design fan_design();
Design calm_design();
Design midnight_design();
Design mosaic_design();
Design adventure_design();
Design postcards_design();
Design porthole_design();
Design banner_design();

/// The front or the back.
struct Panel {
  Rect bleed;  ///< All that art must fill.
  Rect face;   ///< What shows, flat, on the book.
  Rect safe;   ///< Where words go.
};

/// One panel while it is drawn.
struct Canvas {
  Pen& pen;
  TextMeasurer& type;
  const Brief& brief;
  const Palette& colours;
  const TitleLook& look;
  Panel panel;
  double unit = 1;  ///< A point on a Letter cover, in proportion.
  Random random;
  Diagnostics& diagnostics;

  [[nodiscard]] const Book& book() const { return brief.book(); }
  [[nodiscard]] TitleAt title_at(TitleAt usual = TitleAt::top) const { return book().cover.title_at.value_or(usual); }

  [[nodiscard]] Canvas with_look(const TitleLook& other) const {
    return {pen, type, brief, colours, other, panel, unit, random, diagnostics};
  }

  template <typename Draw>
  void clipped(Path window, Draw draw) {
    Group group = pen.record(draw);
    group.clip = std::move(window);
    pen.add(std::move(group));
  }
  /// Clockwise about a point.
  template <typename Draw>
  void turned(Point centre, double turns, Draw draw) {
    Group group = pen.record(draw);
    group.transform = Transform::placing(centre) * Transform::turning(turns) * Transform::placing(centre * -1);
    pen.add(std::move(group));
  }
};

/// All that a book's cover and its shop pictures have in common.
struct CoverStyle {
  explicit CoverStyle(const Contents& contents);

  /// `name` gives the panel a random stream of its own.
  Canvas canvas(std::string_view name, const Panel& panel, Pen& pen, TextMeasurer& type, Diagnostics& diagnostics);

  Brief brief;
  const Design& design;
  Palette colours;
  TitleLook look;
};

/// The point that many of a box's widths across it and heights down it.
inline Point point_in(const Rect& box, double across, double down) {
  return {box.x + across * box.width, box.y + down * box.height};
}

}  // namespace mazebook::layout
