#include "layout/sheets/swatches.hpp"

#include <fmt/format.h>

#include "art/gallery.hpp"
#include "base/text.hpp"
#include "layout/journey/scenes.hpp"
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

void draw_terrain_swatch(Pen& pen, const std::shared_ptr<const TerrainLook>& terrain, const Rect& box) {
  const Rect field = box.inset(0.03 * box.width).without_top(0.13 * box.height);
  const Recipe recipe{.size = {6, 7}, .terrain = terrain, .forks = 4, .aspect = field.width / field.height};
  const PlannedMaze planned{.recipe = recipe, .grid = make_grid(recipe)};
  const Maze maze = make_maze(recipe, planned.grid, terrain->name);
  const MazeArt art = trace_terrain(maze, {});
  const MazeFit fit = fit_terrain(planned, field, {});
  if (!terrain->has_scene())
    return PathPainter{pen, fit.box.origin(), fit.scale, fit.path}.paint(art.terrain->trails, art.lines, *terrain);
  const Episode episode{terrain.get(),  terrain.get(), terrain->scenery,        terrain->scenery.lights.front(),
                        terrain->plots, terrain->ends, terrain->heroes.front(), terrain->goals.front()};
  draw_terrain_scene(pen, episode, maze, art, {}, fit, {{box}, field.y}, Random(terrain->name, "swatch"));
}

}  // namespace

std::vector<Swatch> terrain_swatches() {
  std::vector<Swatch> swatches;
  for (const std::string& name : built_in_terrains()) {
    const std::shared_ptr<const TerrainLook> terrain = built_in_terrain(name);
    swatches.push_back(
        {name, terrain->summary, [terrain](Pen& pen, const Rect& box) { draw_terrain_swatch(pen, terrain, box); }});
  }
  return swatches;
}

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
    std::vector<std::string> terrains(theme.terrains.size());
    std::ranges::transform(theme.terrains, terrains.begin(), [](const auto& terrain) { return terrain->name; });
    swatches.push_back({name, fmt::format("{}: {}", theme.title, joined(terrains)),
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
