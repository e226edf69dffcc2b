#include "layout/scene/scene_page.hpp"

#include "layout/figure/building/building_figure.hpp"
#include "layout/scene/actors.hpp"
#include "maze/openings.hpp"
#include "puzzle/kind.hpp"

// A scene is made in two steps. Placing needs only the plan: it gives the words a plate at the top, and the maze the
// rest, less bands for its hero and its goal. Drawing knows the openings: it stands those two by them, and then lets
// scenery fill whatever is still free. The maze comes first throughout, so all else shrinks before its cells do.
namespace mazebook::layout {
namespace {

constexpr Colour kGoGreen{0.1, 0.6, 0.27};
constexpr double kPlatePadding = 7;

/// A size of hero, the share of the width that each side leaves to scenery, and the cells that it must leave.
struct HeroSize {
  double hero = 0;
  double side_share = 0;
  double least_cell = 0;
};

constexpr std::array<HeroSize, 7> kHeroSizes{{
    {96, 0.07, millimetres(11)},
    {82, 0.05, millimetres(7)},
    {74, 0.02, millimetres(5)},
    {74, 0, millimetres(3.5)},
    {54, 0, millimetres(3.2)},
    {38, 0, millimetres(2.8)},
    {24, 0, millimetres(2.55)},
}};

/// The maze in what `area` leaves when there is a band for a hero at each end, and a lane for each arrow. The openings
/// are not known yet, so the bands are whole sides. The fit's area is then the whole again, for the actors to stand in.
MazeFit fit_with_heroes(const PlannedMaze& planned, const Template& look, const Rect& area, const HeroSize& size) {
  const double hero = size.hero;
  // Ends that may be neighbours get narrow arrows, so that both have room.
  const bool ends_apart = planned.recipe.openings != Openings::farthest && planned.recipe.openings != Openings::random;
  const auto sides = opening_sides(*planned.grid, planned.recipe.openings);
  // An arrow beside the maze takes its room from the maze. One above or below shares the hero's.
  const bool beside = std::ranges::any_of(sides, [](Side side) { return outward(side).x != 0; });
  const double arrow = std::clamp((beside ? 0.32 : 0.42) * hero, 8.0, ends_apart ? 40.0 : 15.0);
  const double deep = hero + 20;
  const double lane = 1.8 * arrow + 4;
  Extent lanes{6 + 0.05 * hero, 6 + 0.05 * hero};
  for (const Side side : sides) (outward(side).x == 0 ? lanes.height : lanes.width) = lane;
  // A picture leaves room for scenery in its own corners.
  const double side_room = planned.recipe.mask ? 0 : size.side_share * area.width;
  // Heroes stand above and below the maze, or beside it if that leaves it larger.
  const MazeFit upright = fit_maze(planned, look, area.inset(std::max(lanes.width, side_room), deep), {-2, 0});
  const MazeFit lying =
      fit_maze(planned, look, area.inset(1.3 * hero + 14 + (lanes.width == lane ? lane : 0), lanes.height), {-2, 0});
  MazeFit fit = lying.scale > 1.1 * upright.scale ? lying : upright;
  fit.area = area;
  fit.marks = {arrow, hero};
  return fit;
}

/// With the largest heroes that leave cells fit for a pencil. A task has its own marks, and gets a panel with scenery
/// round it. If even that is too tight, the maze takes `whole_area`, as on a plain page.
MazeFit fit_in_scene(const PlannedMaze& planned, const Template& look, const Rect& area, const Rect& whole_area,
                     bool alone) {
  if (planned.grid->terraces) {  // Its heroes stand on it.
    const MazeFit fit = fit_maze(planned, look, area.inset(kPlatePadding), {});
    if (fit.cell >= kSmallestPuzzleCell) return fit;
  } else if (is_classic(planned.recipe)) {
    for (const HeroSize& size : kHeroSizes) {
      if (size.hero > (alone ? 0.27 : 0.15) * std::max(area.width, area.height)) continue;
      const MazeFit fit = fit_with_heroes(planned, look, area, size);
      if (fit.cell >= size.least_cell) return fit;
    }
  } else {
    const Rect panel = area.inset(0.03 * area.width + kPlatePadding, 0.045 * area.height + kPlatePadding);
    const MazeFit fit = fit_maze(planned, look, panel, puzzle_marks(look, panel.extent()));
    if (fit.cell >= std::max(kind_of(planned.recipe).limits(planned.recipe).cell, millimetres(4))) return fit;
  }
  return fit_maze(planned, look, whole_area, puzzle_marks(look, whole_area.extent()));
}

void draw_goal_in_centre(Pen& pen, const Prop& goal, const Template& look, const Maze& maze, const MazeFit& fit) {
  const Grid& grid = *maze.grid;
  const Point centre = fit.on_page(grid, grid.centres[maze.finish.cell]);
  const double room = fit.cell * (grid.traits().rings && !look.walls.style.has(Along::paths) ? 1.25 : 0.55);
  if (room < 20) return pen.fill(Path::star(centre, 0.62 * room), look.accent);
  draw_picture(pen, goal.drawing, Rect::around(centre, {room, room}));
  pen.page().characters.push_back({false, Rect::around(centre, {room, room})});
}

}  // namespace

bool scenery_bleeds(const Book& book) { return book.bleed && !book.draws_line_art(); }

Stage stage_of(const Book& book, const Section& section, const PageFrame& frame, const Rect& cell) {
  if (section.per_page > 1) {
    const Rect safe = frame.safe.inset(1.5);
    return {Rect::between({std::max(cell.x - 9, safe.x), cell.y},
                          {std::min(cell.right() + 9, safe.right()), cell.bottom()})};
  }
  Stage stage = page_stage(book, frame);
  if (cell.y > frame.body.y + 1 && !stage.bleeds) stage.box = stage.box.without_top(cell.y - stage.box.y);
  return stage;
}

Stage page_stage(const Book& book, const PageFrame& frame) {
  if (scenery_bleeds(book)) {
    Rect box{0, 0, frame.sheet.media.width, frame.sheet.media.height};
    const double glue = book.rules().glue_strip;
    if (glue == 0) return {box, true};
    const Rect clear = frame.sheet.trim.inset(glue + 1);
    return {frame.right_hand ? Rect::between({clear.x, 0}, box.far_corner())
                             : Rect::between({0, 0}, {clear.right(), box.bottom()}),
            true};
  }
  const Rect wanted = frame.body.inset(-inches(0.25));
  const Rect safe = frame.safe.inset(1.5);
  return {Rect::between({std::max(wanted.x, safe.x), std::max(wanted.y, safe.y)},
                        {std::min(wanted.right(), safe.right()), frame.body.bottom()})};
}

Rect inside_stage(const Stage& stage, const Rect& body) {
  return stage.box.inset(std::min(9.0, 0.025 * stage.box.width)).within(body);
}

// The slot's heading and caption are narrowed and packed onto the plate, which gives their spare height to the maze.
Position place_in_scene(const Book& book, const PlannedMaze& planned, const PageFrame& frame, int page, Slot slot) {
  const Section& section = book.sections[planned.section];
  const Template& look = *section.look;
  const Rect cell = slot.heading.including(slot.maze.far_corner());
  const Stage stage = stage_of(book, section, frame, section.per_page > 1 ? cell : cell.including(frame.body.centre()));
  const Rect whole_area = slot.maze;
  Rect rest = inside_stage(stage, cell);
  const double padding = std::min(kPlatePadding, 0.02 * cell.height);
  const bool roomy = rest.width > inches(6);
  const double aside = 0.075 * rest.width;
  Rect words = rest.inset(roomy ? aside + 14 : 2 * padding, padding);
  // The plate moves toward the spine, to leave the sun a corner of the sky.
  if (roomy && !visit_scene(*section.theme, section.first_scene + planned.index).scenery.sun.empty())
    words.x += frame.right_hand ? -aside : aside;
  slot.heading = {words.x, words.y, words.width, std::max(0.66 * slot.heading.height, 11.0)};
  constexpr double kTwoSmallLines = 20.4;
  slot.caption = {
      words.x, slot.heading.bottom(), words.width,
      std::max((roomy ? 0.615 : 0.82) * slot.caption.height, std::min(slot.caption.height, kTwoSmallLines))};
  rest = rest.without_top(slot.caption.bottom() + padding - rest.y);
  slot.maze = rest;
  slot.stage = stage.box;
  const Rect below = whole_area.without_top(std::max(rest.y + 3 - whole_area.y, 0.0));
  return {page, slot, fit_in_scene(planned, look, rest, below, section.per_page == 1)};
}

// Things are placed from the most needed to the least: the hero, the goal clear of it, and then scenery clear of all
// that is `taken`. They are painted the other way round, so nothing can cover the maze. Only a fit with heroes has
// the slot's whole area, which is how it is known here.
void draw_scene(Pen& pen, const Book& book, const PlannedMaze& planned, const Maze& maze, const MazeArt& art,
                const PageFrame& frame, const Position& position) {
  const Section& section = book.sections[planned.section];
  const Template& look = *section.look;
  const SceneVisit visit = section.scene_at(planned.index);
  const Slot& slot = position.slot;
  const MazeFit& fit = position.fit;
  const Stage stage{slot.stage, scenery_bleeds(book) && section.per_page == 1};
  const double padding = slot.maze.y - slot.caption.bottom();
  const Rect plate = slot.heading.including(slot.caption.far_corner()).inset(-2 * padding, -padding);
  const bool has_actors = fit.area.y == slot.maze.y && fit.area.extent() == slot.maze.extent();
  const Rect whole = fit.task_line.including(fit.blanks.far_corner());
  const Rect panel = inside_stage(stage, whole.inset(-kPlatePadding)).joined_to(whole);

  std::vector<Rect> taken;
  std::vector<Actor> actors;
  for (const bool enters : {true, false}) {
    const Opening& opening = enters ? maze.start : maze.finish;
    if (!has_actors || opening.wall == kNone) break;
    actors.push_back(enters ? place_actor(visit.scene.hero, maze, opening, fit, way_out_of(maze, fit))
                            : place_actor(visit.scene.goal, maze, opening, fit, taken));
    for (const Rect& box : actors.back().footprint()) taken.push_back(box);
  }
  std::vector<PlacedProp> characters;
  for (const Actor& actor : actors) {
    if (!actor.box) continue;
    const Prop& prop = &actor == actors.data() ? visit.scene.hero : visit.scene.goal;
    characters.push_back({&prop, *actor.box, actor.mirrored && prop.mirrors});
    pen.page().characters.push_back({&actor == actors.data(), *actor.box});
    taken.push_back(actor.box->inset(-(pen.black_ink() ? 0.3 : 0.16) * actor.box->height, 0));
  }
  if (!has_actors) taken.push_back(panel.inset(-2));
  if (stage.bleeds) {  // The banner and the footer are printed on the picture.
    taken.push_back(
        Rect::between({frame.content.x, frame.body.bottom()}, {frame.content.right(), frame.content.bottom() + 2}));
    if (plate.y > frame.body.y + 1) taken.push_back(Rect::between(frame.body.origin(), {frame.body.right(), plate.y}));
  }

  const Clearing clearing(*maze.grid, fit);
  const auto is_free = [&](const Rect& box) {
    return std::ranges::none_of(taken, [&](const Rect& other) { return other.overlaps(box); }) &&
           !clearing.touches(box.inset(-2));
  };
  const double hero = has_actors ? fit.marks.label : 0.1 * slot.maze.height;
  const double horizon =
      visit.scenery.world == World::land ? slot.maze.y + 0.8 * hero : slot.maze.bottom() - 0.62 * hero;
  const Scenery scenery =
      without_lookalikes(visit.scenery, {visit.scene.hero.name, visit.scene.goal.name, visit.outline.mask.text});
  draw_landscape(pen, {scenery, visit.light, stage, horizon, is_free, plate, characters},
                 Random(book.seed, "scenery").branch(book.volume).branch(planned.number));
  if (stage.bleeds && plate.y > frame.body.y + 1)
    draw_plate(pen, taken.back().inset(-6).without_bottom(10), look.accent);
  draw_plate(pen, plate, look.accent.mixed(kWhite, 0.35));
  if (maze.grid->terraces)
    return draw_peopled_building(pen, maze, fit, visit.scene.hero.drawing, visit.scene.goal.drawing);
  if (!has_actors) {  // A task, or a maze that leaves no room for them, is drawn as in any book.
    draw_plate(pen, panel, kWhite);
    return draw_marked_maze(pen, maze, art, look, book.labels, fit, section.first_scene + planned.index, false);
  }

  for (const PlacedProp& character : characters) {
    if (character.box.bottom() > horizon + 8) draw_shadow(pen, visit.light, character.box);
  }
  clearing.draw(pen);
  draw_actor(pen, visit.scene.hero, actors.front(), true, kGoGreen);
  if (actors.size() > 1) draw_actor(pen, visit.scene.goal, actors.back(), false, look.accent);
  draw_maze(pen, maze, art, look, fit, false);
  if (actors.size() == 1) draw_goal_in_centre(pen, visit.scene.goal, look, maze, fit);
}

}  // namespace mazebook::layout
