#include "layout/cover/own_scenes.hpp"

#include <algorithm>

#include "layout/cover/ornament.hpp"
#include "layout/cover/shown_maze.hpp"
#include "layout/journey/scenes.hpp"

namespace mazebook::layout {
namespace {

// A maze of more cells is a blur in a shop's thumbnail, and one of fewer is hardly a maze.
constexpr double kBoldestCells = 44;

/// A page's colours are pale, so that a pencil shows on them. A cover's must shout.
Colour saturated(Colour colour) {
  const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
  const double boost = std::clamp(0.72 * most / std::max(most - least, 0.01), 1.0, 3.0);
  const auto deepen = [&, top = most](double level) { return std::max(top - (top - level) * boost, 0.05) * 0.95; };
  return {deepen(colour.red), deepen(colour.green), deepen(colour.blue)};
}

std::vector<Palette> palettes_of_theme(const Brief& brief) {
  const std::shared_ptr<const Theme> theme = cover_theme(brief.book());
  const Daylight& light = theme->sceneries.front().lights.front();
  const Colour deep = theme->ink.mixed(kBlack, 0.35);
  const Colour sky = saturated(light.sky);
  const Colour land = saturated(light.distance);
  std::vector<Palette> palettes;
  for (const Colour ground : {sky, land, sky.mixed(deep, 0.3), land.mixed(deep, 0.3), sky.mixed(land, 0.5)})
    palettes.push_back({ground, deep, {rgb(0xffd91f), theme->accent, rgb(0x8e3fd6), rgb(0xff8a1e)}});
  return palettes;
}

}  // namespace

Design design_of_scenes(std::string_view summary, std::string_view sample, void (*front)(Canvas& canvas)) {
  Design design = scene_design();
  design.summary = summary;
  design.sample = sample;
  design.palettes = palettes_of_theme;
  design.front = front;
  return design;
}

std::vector<int> scenes_to_show(const Brief& brief, int count) {
  const Contents& contents = brief.contents;
  std::vector<int> all = mazes_in(contents);
  std::erase_if(all,
                [&](int maze) { return !contents.pagination.episodes[maze] || !contents.plan[maze].recipe.terrain; });
  if (brief.mazes_named || all.empty()) return brief.some_mazes(count);
  std::vector<int> chosen;
  const auto flaws = [&](int maze) {
    const Episode& episode = *contents.pagination.episodes[maze];
    const auto alike = [&](int other) { return contents.pagination.episodes[other]->terrain == episode.terrain; };
    const bool shows_star = std::ranges::count(cover_theme(brief.book())->cast, episode.hero.name, &Prop::name) > 0;
    return std::abs(std::log(contents.plan[maze].grid->cell_count() / kBoldestCells)) +
           (is_classic(contents.plan[maze].recipe) ? 0 : 1) + (episode.scenery.world == World::soil ? 0.7 : 0) +
           (episode.paths->winding > 0 ? 0 : 0.4) + (shows_star ? 0 : 0.15) +
           2.0 * static_cast<double>(std::ranges::count_if(chosen, alike));
  };
  while (std::ssize(chosen) < count && !all.empty()) {
    chosen.push_back(std::ranges::min(all, {}, flaws));
    std::erase(all, chosen.back());
  }
  return chosen;
}

void show_scene(Canvas& canvas, int maze, const Rect& window, const Rect& field, const std::vector<Rect>& covered) {
  const Contents& contents = canvas.brief.contents;
  const PlannedMaze& planned = contents.plan[maze];
  if (!planned.recipe.terrain || !contents.pagination.episodes[maze]) {
    canvas.pen.fill(Path::rectangle(window), canvas.colours.tone(0.25), true);
    const Rect area = Rect::around(field.centre(), shown_size(canvas, maze, field.inset(8 * canvas.unit).extent()));
    canvas.pen.fill(Path::rectangle(area.inset(-8 * canvas.unit), 14 * canvas.unit), kWhite);
    show_maze(canvas, maze, area, {.walls = canvas.colours.deep, .route = canvas.colours.bright[1], .weight = 0.16});
    return;
  }
  // It is drawn with its paths as wide as on a Letter page, so that scenery keeps its proportions, and then scaled.
  const double scale = field.width / 520;
  const auto enlarged = [&](const Rect& box) { return Transform::placing({}, 1 / scale).bounds_of(box); };
  const Maze& shown = contents.puzzles[maze].maze;
  const MazeFit fit = fit_terrain(planned, enlarged(field), {});
  SceneFrame frame{{enlarged(window), true}, fit.box.y - 6};
  std::ranges::transform(covered, std::back_inserter(frame.covered), enlarged);
  const std::vector<CharacterBox> characters = canvas.pen.page().characters;
  Episode episode = *contents.pagination.episodes[maze];
  if (episode.scenery.world == World::land && episode.light.sky.luma() > 0.55)
    episode.light.sky = saturated(episode.terrain->scenery.lights.front().sky);
  Group scene = canvas.pen.draft(
      [&](Pen& pen) {
        draw_terrain_scene(pen, episode, shown, trace_terrain(shown, {}), *canvas.book().sections[planned.section].look,
                           fit, frame, canvas.random.branch(maze));
      },
      false);
  canvas.pen.page().characters = characters;
  scene.transform = Transform::placing({}, scale);
  canvas.pen.add(miniature(std::move(scene), 1, canvas.pen, canvas.type));
}

void show_star(Canvas& canvas, int turn, const Rect& room) {
  const std::shared_ptr<const Theme> theme = cover_theme(canvas.book());
  const bool is_own = turn == 0 && canvas.book().hero.prop;
  const Prop& star =
      is_own ? *canvas.book().hero.prop : theme->cast[(2 * (canvas.book().volume - 1) + turn) % theme->cast.size()];
  draw_sticker(canvas, star, stood_in(star, room, 0).box, 3.5 * canvas.unit, 0,
               star.mirrors ? std::optional(canvas.panel.face.centre()) : std::nullopt);
}

}  // namespace mazebook::layout
