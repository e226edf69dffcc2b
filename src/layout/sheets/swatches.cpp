#include "layout/sheets/swatches.hpp"

#include <fmt/format.h>

#include "art/gallery.hpp"
#include "base/text.hpp"
#include "layout/scene/themed_matter.hpp"

namespace mazebook::layout {
namespace {

Lettering swatch_lettering(double size) {
  static const FontChoices font{"andika-bold"};
  return {&font, size, kBlack, 0, 1.1};
}

void draw_theme_swatch(Pen& pen, const Theme& theme, const Rect& box) {
  const Rect plate{box.x + 0.07 * box.width, box.y + 0.06 * box.height, 0.86 * box.width, 0.2 * box.height};
  draw_cast_picture(pen, theme, {box}, box.inset(6), plate, 0, Random(theme.name, "swatch"));
  draw_plate(pen, plate, theme.accent);
  pen.block(theme.title, swatch_lettering(24).coloured(theme.ink), plate.inset(6, 2), Align::centre, Anchor::middle);
}

}  // namespace

std::vector<Swatch> picture_swatches() {
  std::vector<Swatch> swatches;
  for (const GalleryPicture& picture : gallery()) {
    swatches.push_back({picture.name, trimmed(fmt::format("{} {}", picture.emoji, picture.group)),
                        [&picture](Pen& pen, const Rect& box) {
                          draw_picture(pen, share(drawing_of(picture)), box.inset(0.1 * box.width, 2));
                        }});
  }
  return swatches;
}

std::vector<Swatch> theme_swatches() {
  std::vector<Swatch> swatches;
  for (const std::string& name : built_in_themes()) {
    const Theme theme = built_in_theme(name);
    swatches.push_back({name, fmt::format("{}: {}", theme.title, counted(std::ssize(theme.scenes), "scene")),
                        [theme](Pen& pen, const Rect& box) { draw_theme_swatch(pen, theme, box); }});
  }
  return swatches;
}

Page compose_swatch(const Swatch& swatch, Extent size, TextMeasurer& measurer) {
  Page page = plain_page(size);
  Pen pen(page, measurer, rules_of(Printer::home), page.sheet.trim);
  swatch.draw(pen, page.sheet.trim);
  return page;
}

Page compose_swatches(const std::vector<Swatch>& swatches, Extent size, bool line_art, TextMeasurer& measurer) {
  constexpr double kGap = 10;
  constexpr double kNameRoom = 34;
  const int count = static_cast<int>(swatches.size());
  const Extent pitch{size.width + kGap, size.height + kNameRoom + kGap};
  const int rows = std::max(static_cast<int>(std::round(std::sqrt(0.5 * count * pitch.width / pitch.height))), 1);
  const int columns = (count + rows - 1) / rows;
  const int rows_used = (count + columns - 1) / columns;
  Page page = plain_page({columns * pitch.width + kGap, rows_used * pitch.height + kGap});
  Pen pen(page, measurer, rules_of(Printer::home), page.sheet.trim, line_art);
  for (int i = 0; i < count; ++i) {
    const int row = i / columns;
    const Rect box{kGap + i % columns * pitch.width, kGap + row * pitch.height, size.width, size.height};
    if (swatches[i].draw) {
      swatches[i].draw(pen, box);
    } else {
      // What follows a comma, such as a language's own name, may be in a script that no built-in font has.
      pen.block(split(swatches[i].description, ',').front(), swatch_lettering(16), box, Align::centre, Anchor::bottom);
    }
    pen.block(swatches[i].name, swatch_lettering(size.width > 100 ? 14 : 9),
              {box.x, box.bottom() + 2, box.width, kNameRoom});
  }
  return page;
}

}  // namespace mazebook::layout
