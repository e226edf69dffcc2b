#include "layout/journey/journey_page.hpp"

#include <fmt/format.h>

#include "book/usual_page.hpp"
#include "layout/figure/signs/sign_pen.hpp"
#include "layout/figure/signs/signed_maze.hpp"
#include "layout/journey/ground.hpp"
#include "layout/journey/scenes.hpp"
#include "layout/scene/credit.hpp"
#include "layout/scene/scene_page.hpp"
#include "maze/openings.hpp"

namespace mazebook::layout {
namespace journey_page {
namespace {

constexpr double kSmallestScene = 0.4;
constexpr std::array kBoardHeroes{68.0, 56.0, 44.0, 32.0};

double scale_of(const Rect& stage) { return std::max(scene_scale(stage.extent()), kSmallestScene); }

Colour story_ink(const Template& look) { return look.walls.colour.luma() < 0.4 ? look.walls.colour : kBlack; }

/// With the largest characters that leave its cells the size that they need.
MazeFit fit_board(const Section& section, const PlannedMaze& planned, const Rect& area, double scale) {
  const Template& look = *section.look;
  const Recipe& recipe = planned.recipe;
  const MazeFit largest = fit_maze(planned, look, area, {std::max(10 * scale, 6.0), 0});
  if (planned.grid->terraces) return largest;  // Its characters stand on it.
  const double asked = section.age ? passage_at_age(section.age->oldest, area.extent(), 1) : 0;
  const double needed =
      std::max({kind_of(recipe).limits(recipe).cell, millimetres(3.2), section.passage / clear_share(recipe),
                std::min(asked / clear_share(recipe), largest.cell)});
  const auto sides = opening_sides(*planned.grid, recipe.openings);
  const bool beside = std::ranges::any_of(sides, [](Side side) { return outward(side).x != 0; });
  for (const double hero : kBoardHeroes) {
    const double arrow = std::max(0.3 * hero * scale, 8.0);
    const double across = beside ? 1.8 * arrow + 12 : 14 * scale;
    MazeFit fit = fit_maze(planned, look, area.inset(across, hero * scale + 20), {-2, 0});
    if (fit.cell < needed || hero * scale < 18) continue;
    fit.area = area;
    fit.marks = {arrow, hero * scale};
    return fit;
  }
  return largest;
}

/// On a plate, which keeps waves and stars off its small letters.
void draw_overline(Pen& pen, const std::string& words, const Template& look, const Rect& heading, double scale) {
  if (words.empty()) return;
  const Lettering style = body_style(look)
                              .sized(std::max(9 * scale, look.type.small > 16 ? 16.0 : 7.0))
                              .coloured(pen.black_ink() ? kBlack : story_ink(look));
  double width = 0;
  const Point foot{heading.centre().x, heading.y - 4 * scale};
  Group line = pen.record(
      [&] { width = pen.line(pen.shortened(words, style, heading.width), style, foot, Align::centre, heading.width); });
  const Rect plate = Rect::around(foot - Point{0, 0.33 * style.size}, {width + 1.4 * style.size, 1.45 * style.size});
  pen.line_art({shared(Path::rectangle(plate, plate.height / 2)), {}, 1, kWhite});
  pen.add(std::move(line));
}

/// The whole rule, with boxes to write in or pictures to tick. Returns what it covers.
Rect draw_rule(Pen& pen, const Book& book, const Episode& episode, const Maze& maze, const Template& look,
               const MazeFit& fit, Rect plate, bool solved) {
  const auto items = std::ranges::count(maze.signs, role::kItem, &Sign::role);
  const auto travellers = maze.land ? std::ssize(maze.starts) : 0;
  const auto boxes = static_cast<double>(items > 0 ? items + 1 : travellers + std::ssize(maze.task.blanks));
  const std::string rule = episode.rule.empty() ? instructions_of(maze, book.labels) : episode.rule;
  Lettering style = body_style(look).sized(0.31 * plate.height).coloured(story_ink(look));
  style.leading = 1.15;
  // It is no wider than two lines of its words need.
  const double needed =
      0.62 * pen.turned_line_size(rule, style, {1e6, 1e6}).width + (0.84 * boxes + 0.6) * plate.height;
  plate = plate.inset(std::max(plate.width - needed, 0.0) / 2, 0);
  draw_plate(pen, plate, look.accent.mixed(kWhite, 0.35));
  Rect words = plate.inset(0.2 * plate.height, 1.5);
  const double pitch = std::min(0.84 * plate.height, 0.55 * words.width / std::max(boxes, 1.0));
  words.width -= boxes * pitch;
  const Rect row = Rect::around({words.right() + boxes * pitch / 2, plate.centre().y}, {boxes * pitch, pitch});
  if (!pen.fits(rule, style, words)) words = words.without_top(-plate.height / 2);
  pen.block(rule, style, words, Align::centre, Anchor::middle);
  if (!maze.task.blanks.empty()) signs::draw_blanks(signs::SignPen(pen, maze, look, fit), row, solved);

  Stickers stickers(pen);
  for (int i = 0; i < (items > 0 ? items + 1 : travellers); ++i) {
    const Rect box = Rect{row.x + i * pitch, row.y, pitch, pitch}.inset(0.06 * pitch);
    const bool is_hazard = items > 0 && i == items;
    const Prop& picture = items == 0 ? episode.traveller(i) : (is_hazard ? episode.hazard : episode.item);
    PlacedProp placed = stood_in(picture, box.inset(0.1 * pitch), 0);
    placed.box = Rect::around(box.centre() - Point{0.06, 0.06} * (is_hazard ? 0 : pitch), placed.box.extent());
    stickers.draw(placed);
    if (is_hazard) {
      Path bar = Path::circle(box.centre(), box.width / 2);
      bar.append(Path::polyline({box.inset(0.15 * box.width).origin(), box.inset(0.15 * box.width).far_corner()}));
      pen.stroke(std::move(bar), {pen.black_ink() ? kBlack : kGoRed, 0.07 * pitch});
    } else {
      const Rect tick = Rect::around(box.far_corner() - Point{0.15, 0.15} * pitch, {0.34 * pitch, 0.34 * pitch});
      pen.stroke(Path::rectangle(tick, 0.05 * pitch), {style.colour, 0.03 * pitch}, kWhite);
    }
  }
  return plate;
}

}  // namespace
}  // namespace journey_page

void draw_scene_title(Pen& pen, const std::string& title, const Episode& episode, const Template& look,
                      const Rect& box) {
  const FontChoices font = unless_own(look.heading_font, episode.older ? "spartan-black" : "cherry-bomb");
  const Colour bright = look.accent.is_grey() ? rgb(0xe23d2c) : look.accent;
  const Colour dark = journey_page::story_ink(look).mixed(kBlack, 0.3);
  const Colour colour =
      pen.black_ink() ? kBlack : (episode.older ? kWhite : bright.mixed(kBlack, bright.luma() > 0.6 ? 0.25 : 0));
  const Lettering style{&font, (episode.older ? 0.8 : 0.86) * box.height, colour};
  const double rim = 0.085 * box.height;
  const double room = box.width - 2 * rim;
  pen.rimmed_line(pen.shortened(title, style, room), style, {box.centre().x, box.y + 0.76 * box.height}, room,
                  {episode.older && !pen.black_ink() ? dark : kWhite, 2 * rim});
}

Rect draw_story(Pen& pen, const std::string& story, const Episode& episode, const Template& look, const Rect& box,
                double size, std::optional<Colour> sky) {
  if (story.empty()) return {};
  const FontChoices font = unless_own(look.body_font, episode.older ? "lato-bold" : "andika-bold");
  Lettering style{&font, episode.older ? 0.85 * size : size, pen.black_ink() ? kBlack : journey_page::story_ink(look),
                  0, 1.12};
  const bool at_night = sky && sky->luma() < 0.55;
  if (at_night) style.colour = kWhite;
  // One line of smaller type leaves more of the sky than two.
  const Rect line = box.inset(0.6 * size, std::max(box.height / 2 - 0.62 * size, 0.0));
  const bool in_one_line =
      pen.fits(story, style.sized(0.8 * style.size), line.width) &&
      pen.turned_line_size(story, style.sized(0.8 * style.size), {1e6, 1e6}).width < line.width - 4;
  Rect taken;
  Group words = pen.record([&] {
    taken = pen.block(story, style, in_one_line ? line : box.inset(0.6 * size, 0), Align::centre, Anchor::middle);
  });
  const Rect plate = taken.inset(-0.55 * size, -0.14 * size);
  if (sky) {
    pen.add_rimmed(std::move(words),
                   {at_night ? sky->mixed(kBlack, sky->luma()) : sky->mixed(kWhite, 0.62), 0.3 * size});
  } else {
    pen.line_art({shared(Path::rectangle(plate, std::min(plate.height / 2, 0.75 * size))), {}, 1, kWhite});
    pen.add(std::move(words));
  }
  return plate;
}

void draw_footer_plate(Pen& pen, const PageFrame& frame, const Stage& stage) {
  if (!stage.bleeds) return;
  const Rect plate = frame.content.without_top(frame.body.height).inset(-8, -1.5);
  pen.fill(Path::rectangle(plate, plate.height / 2), kWhite, true);
}

Position place_episode(const Book& book, const PlannedMaze& planned, const PageFrame& frame, int page, Slot slot) {
  using namespace journey_page;
  const Section& section = book.sections[planned.section];
  const Rect cell = slot.heading.including(slot.maze.far_corner());
  slot.stage = stage_of(book, section, frame, section.per_page > 1 ? cell : cell.including(frame.body.centre())).box;
  // Whatever the bleed, the paths and the words keep to the same margins.
  const Rect usual = frame.body.inset(-inches(0.25)).without_bottom(inches(0.25)).within(frame.safe.inset(1.5));
  Rect inner = slot.stage.within(cell.y > frame.body.y + 1 ? usual.without_top(cell.y - usual.y) : usual);
  const double scale = scale_of(inner);
  inner = inner.inset(8 * scale, 0).without_bottom(8 * scale);

  const double number = std::max(17 * scale, 10.0);
  slot.heading = Rect{inner.x, inner.y + number + 3 * scale, inner.width, 42 * scale}.inset(
      scale > 0.6 ? 0.115 * inner.width : 0, 0);
  slot.caption = {inner.x, slot.heading.bottom(), inner.width, std::max(32 * scale, 18.0)};
  Rect field = inner.without_top(std::max(kSceneHeading * scale, slot.caption.bottom() + 4 - inner.y));
  Rect rule = field.without_top(field.height);
  if (!is_classic(planned.recipe)) {
    rule = field.without_top(field.height - std::max((kSceneTask - 8) * scale, 20.0));
    field = field.without_bottom(rule.height + 6 * scale);
  }
  slot.maze = inner.without_top(slot.caption.bottom() - inner.y);

  const double asked = section.has(&Section::passage) || !section.age
                           ? section.passage
                           : passage_at_age(section.age->oldest, book.trim, section.per_page);
  MazeFit fit = planned.recipe.terrain
                    ? fit_terrain(planned, field, {}, asked)
                    : fit_board(section, planned, field.without_top(slot.caption.bottom() + 2 - field.y), scale);
  fit.task_line = rule;
  return {page, slot, fit};
}

void draw_episode(Pen& pen, const Book& book, const PlannedMaze& planned, const Maze& maze, const MazeArt& art,
                  const PageFrame& frame, const Position& position) {
  using namespace journey_page;
  const Section& section = book.sections[planned.section];
  const Template& look = *section.look;
  const Episode& episode = *position.episode;
  const Slot& slot = position.slot;
  MazeFit fit = position.fit;
  const Rect rule = std::exchange(fit.task_line, {});
  const double scale = slot.heading.height / 42;
  SceneFrame scene{{slot.stage, scenery_bleeds(book) && section.per_page == 1}, slot.caption.bottom() + 44 * scale};
  if (maze.land)
    scene.horizon = std::max(scene.horizon, fit.box.y - (episode.scenery.world == World::soil ? 2 : 16) * scale);

  const std::string number = book.labels("maze", {{"number", planned.number}});
  const bool has_chapter = episode.opens_chapter && !episode.chapter->title.empty() && scale > 0.6;
  const std::string above = episode.title.empty() ? "" : number;
  const std::string overline =
      has_chapter ? fmt::format("{}{}{}", above, above.empty() ? "" : "  ·  ", episode.chapter->title) : above;
  Group words = pen.record([&] {
    if (scene.stage.bleeds && slot.heading.y > frame.body.y + 30 * scale) {
      scene.covered.push_back(
          Rect::between(frame.body.origin(), {frame.body.right(), slot.heading.y - 26 * scale}).inset(-6));
      draw_plate(pen, scene.covered.back(), look.accent);
    }
    const Colour sky = pen.black_ink() ? kWhite : (episode.older ? moodier(episode.light) : episode.light).sky;
    draw_overline(pen, overline, look, slot.heading, scale);
    draw_scene_title(pen, episode.title.empty() ? number : episode.title, episode, look, slot.heading);
    scene.covered.push_back(slot.heading.without_top(-14 * scale));
    scene.covered.push_back(
        draw_story(pen, episode.story, episode, look, slot.caption, std::max(15 * scale, 7.5), sky).inset(-2));
    if (rule.height > 0)
      scene.covered.push_back(draw_rule(pen, book, episode, maze, look, fit, rule, art.solved).inset(-2));
  });
  words.name = "words";

  const Random random = Random(book.seed, "scenery").branch(book.volume).branch(planned.number);
  if (maze.land) {
    draw_terrain_scene(pen, episode, maze, art, look, fit, scene, random,
                       {book.labels("start"), book.labels("finish")});
  } else {
    draw_board_scene(pen, episode, maze, art, look, book.labels, fit, scene, random);
  }
  pen.add(std::move(words));
  // A sheet has no page number, but may have the pictures' credit there.
  if (position.page > 1 || !book.labels("page", {{"number", 1}}).empty() || owes_credit(pen.page().items))
    pen.layer("words", [&] { draw_footer_plate(pen, frame, scene.stage); });
}

}  // namespace mazebook::layout
