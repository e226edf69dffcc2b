#include "layout/journey/scenes.hpp"

#include <algorithm>

#include "layout/figure/building/building_figure.hpp"
#include "layout/figure/signs/signed_maze.hpp"
#include "layout/journey/ground.hpp"
#include "layout/scene/actors.hpp"
#include "layout/scene/backdrop.hpp"

namespace mazebook::layout {
namespace {

constexpr double kLargestCharacter = 112;
constexpr Colour kGoRed = rgb(0xe8392b);
constexpr Colour kItemGold = rgb(0xffe98a);
constexpr Colour kHazardPink = rgb(0xffb3a7);

class TerrainScene {
 public:
  TerrainScene(Pen& pen, const Episode& episode, const Maze& maze, const MazeArt& art, const MazeFit& fit,
               const SceneFrame& frame, Random random)
      : pen_(pen),
        episode_(episode),
        look_(*episode.paths),
        maze_(maze),
        art_(art),
        trails_(art.terrain->trails),
        frame_(frame),
        painter_{pen, fit.box.origin(), fit.scale, fit.path},
        random_(random.branch(1)),
        world_(
            pen, episode, frame,
            std::clamp(0.56 * fit.scale + 11 * frame.stage.scale(), 27 * frame.stage.scale(), 68 * frame.stage.scale()),
            random) {}

  void draw(const Template& look, const MazeFit& fit) {
    keep_paths_clear(world_.room(), trails_.lines, painter_, look_);
    place_ends();
    place_signs();
    place_characters();
    std::vector<Rect> landmarks = maze_.land->landmarks;
    for (Rect& box : landmarks) box = on_page(box);
    world_.draw(landmarks, [&] { draw_paths(); });
    if (maze_.starts.empty()) draw_start_arrow(painter_, trails_, maze_.land->starts.front(), kGoRed);
    if (art_.solved) draw_terrain_answer(pen_, art_, look, fit);
    draw_terrain_signs(pen_, maze_, art_, look, fit, art_.solved, true);
  }

 private:
  struct Patch {
    Path shape;
    Colour colour;
    bool shuts = true;  ///< An outline round anything else would seem to shut the path.
  };

  [[nodiscard]] Rect on_page(const Rect& box) const {
    return Transform::placing(painter_.origin, painter_.scale).bounds_of(box);
  }

  void add_patch(Point centre, double radius, Colour colour, const Prop* picture, double share) {
    constexpr int kCorners = 9;
    std::vector<Point> edge;
    edge.reserve(kCorners);
    for (int corner = 0; corner < kCorners; ++corner)
      edge.push_back(centre + heading(1.0 * corner / kCorners) * (1.05 * radius));
    patches_.push_back({blob_through(edge), colour});
    world_.room().take_disc(centre, radius + painter_.edge());
    if (picture == nullptr) return;
    const double height = share * radius * 2 / std::sqrt(1 + picture->aspect * picture->aspect) * 1.25;
    const Rect room = Rect::around(centre, {height * picture->aspect, height});
    world_.add_character(stood_in(*picture, room, frame_.stage.box.centre().x));
  }

  /// The path itself widens there, into a pool, a den or a yard, with whatever lies under its picture.
  void add_hollow(Point centre, double radius, const Blocker& blocker) {
    const double half = painter_.width / 2;
    const auto ring = [&](Point middle, Extent reach) {
      constexpr int kCorners = 7;
      std::vector<Point> edge(kCorners);
      for (int corner = 0; corner < kCorners; ++corner) {
        const Point out = heading(1.0 * corner / kCorners) * (1.14 - 0.16 * random_.fraction());
        edge[corner] = middle + Point{out.x * reach.width, out.y * reach.height};
      }
      return blob_through(edge);
    };
    const double outer = std::max(radius - half, 0.1);
    for (int i = 0; i * half < outer; ++i) yards_.append(ring(centre, {outer - i * half, 0.9 * (outer - i * half)}));
    world_.room().take_disc(centre, radius + 2 * painter_.edge());
    patches_.push_back({ring(centre + Point{0, 0.3 * radius}, {0.74 * radius, 0.44 * radius}), blocker.ground, false});
    const double height = 2.05 * radius / std::sqrt(1 + blocker.picture.aspect * blocker.picture.aspect);
    const Rect room = Rect::around(centre - Point{0, 0.1 * radius}, {height * blocker.picture.aspect, height});
    world_.add_character(stood_in(blocker.picture, room, frame_.stage.box.centre().x));
  }

  /// The roomiest gets the one that the story warns of. One that holds a key needs nothing else.
  void place_ends() {
    std::vector<Trails::End> ends = trails_.ends;
    std::ranges::stable_sort(ends, std::greater(), &Trails::End::radius);
    std::size_t turn = 0;
    for (const Trails::End& end : ends) {
      const Point centre = painter_.at(end.centre);
      if (episode_.ends.empty() || std::ranges::count(maze_.signs, end.cell, &Sign::cell) > 0) {
        add_patch(centre, std::min(end.radius, 0.46) * painter_.scale, kWhite, nullptr, 0);
        continue;
      }
      add_hollow(centre, end.radius * painter_.scale, episode_.ends[turn++ % episode_.ends.size()]);
    }
  }

  void place_signs() {
    for (const Sign& sign : maze_.signs) {
      const bool is_item = sign.role == role::kItem;
      if (sign.cell != kNone) world_.room().take_disc(painter_.at(trails_.places[sign.cell]), 0.4 * painter_.scale);
      if (!is_item && sign.role != role::kHazard) continue;
      // On a fine maze it takes all the room between its neighbours.
      const double radius = std::clamp(17 / painter_.scale, is_item ? 0.35 : 0.42, 0.5) * painter_.scale;
      add_patch(painter_.at(trails_.places[sign.cell]), radius, is_item ? kItemGold : kHazardPink,
                is_item ? &episode_.item : &episode_.hazard, is_item ? 0.82 : 0.95);
      patches_.back().shuts = !is_item;
    }
  }

  void place_characters() {
    const auto place = [&](const Stand& stand, const Prop& prop) {
      Rect room = on_page(stand.box);
      for (const Rect& words : frame_.covered) {
        if (words.overlaps(room) && words.y < room.y) room = room.without_top(words.bottom() - room.y);
      }
      const double largest = std::max(kLargestCharacter * frame_.stage.scale(), 1.25 * painter_.scale);
      room = room.without_top(std::max(room.height - largest, 0.0));
      // It keeps to the end of its path, and leaves room for the arrow.
      const Point end = painter_.at(trails_.places[stand.cells.front()]);
      const double way_out = painter_.at(trails_.places[stand.cells.back()]).x;
      PlacedProp placed = stood_in(prop, room, way_out);
      const double slack = std::max(room.width - placed.box.width, 0.0) / 2;
      placed.box.x += std::clamp(end.x - placed.box.centre().x, -slack, slack);
      world_.add_character(placed);
      const Rect yard = Rect::around({placed.box.centre().x, end.y},
                                     {std::max(0.85 * placed.box.width, 1.5 * painter_.width), 1.25 * painter_.width});
      yards_.append(
          Path::polyline({{yard.x + yard.height / 2, end.y},
                          {std::max(yard.right() - yard.height / 2, yard.x + yard.height / 2 + 0.1), end.y}}));
      world_.room().take(yard.inset(-2 * painter_.edge()));
      return placed.box;
    };
    const auto other = [](const std::vector<Prop>& props, std::size_t turn, const Prop& failing) -> const Prop& {
      return props.empty() ? failing : props[turn % props.size()];
    };
    // The hero's place among several starts is fixed, so it says nothing of the answer.
    std::size_t turn = 0;
    for (const Stand& start : maze_.land->starts) {
      const Rect box = place(start, turn == 0 ? episode_.hero : other(episode_.friends, turn - 1, episode_.hero));
      if (turn++ == 0) pen_.page().characters.push_back({true, box});
    }
    turn = 0;
    for (const Stand& goal : maze_.land->goals) {
      if (goal.cells.front() == maze_.finish.cell) {
        pen_.page().characters.push_back({false, place(goal, episode_.goal)});
      } else if (!episode_.places.empty()) {
        place(goal, other(episode_.places, turn++, episode_.goal));
      }
    }
  }

  void draw_paths() {
    Path surface = *art_.lines;
    surface.append(yards_.placed(painter_.origin * (-1 / painter_.scale), 1 / painter_.scale));
    painter_.paint(trails_, shared(std::move(surface)), look_);
    for (Patch& patch : patches_) {
      if (patch.shuts) {
        draw_patch(pen_, std::move(patch.shape), patch.colour, painter_.edge());
      } else if (!pen_.black_ink()) {
        pen_.line_art({shared(std::move(patch.shape)), {}, 1, patch.colour, false});
      }
    }
  }

  Pen& pen_;
  const Episode& episode_;
  const TerrainLook& look_;
  const Maze& maze_;
  const MazeArt& art_;
  const Trails& trails_;
  const SceneFrame& frame_;
  PathPainter painter_;
  Random random_;
  SceneWorld world_;
  std::vector<Patch> patches_;
  Path yards_;  // They carry the paths on under the hero, the goal and the ends.
};

}  // namespace

void keep_paths_clear(Room& room, const std::vector<Line>& lines, const PathPainter& painter, const TerrainLook& look) {
  // Scenery may stand on the outer half of a verge.
  double widest = painter.width + 2 * painter.edge();
  for (const PathStroke& stroke : painter.pen.black_ink() ? look.line_art : look.strokes)
    widest = std::max(widest, painter.pen.black_ink() ? painter.width_of(stroke) + 2 * stroke.offset * painter.width + 3
                                                      : (painter.width_of(stroke) + painter.width) / 2);
  for (const Line& line : lines) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      for (const double share : {0.0, 0.5, 1.0})
        room.take_disc(painter.at(line[i - 1] + (line[i] - line[i - 1]) * share), widest / 2);
    }
  }
}

void draw_terrain_scene(Pen& pen, const Episode& episode, const Maze& maze, const MazeArt& art, const Template& look,
                        const MazeFit& fit, const SceneFrame& frame, Random random) {
  TerrainScene(pen, episode, maze, art, fit, frame, random).draw(look, fit);
}

void draw_board_scene(Pen& pen, const Episode& episode, const Maze& maze, const MazeArt& art, const Template& look,
                      const Labels& labels, const MazeFit& fit, const SceneFrame& frame, Random random) {
  const double scale = frame.stage.scale();
  SceneWorld world(pen, episode, frame, 48 * scale, random);
  if (maze.grid->terraces) {
    world.room().take(fit.box);
    world.draw({}, [] {});
    Group walls =
        pen.record([&] { draw_peopled_building(pen, maze, fit, episode.hero.drawing, episode.goal.drawing); });
    walls.name = "walls";
    pen.add(std::move(walls));
    if (art.solved) draw_maze(pen, maze, art, look, fit, true);
    return;
  }
  const Clearing clearing(*maze.grid, fit);
  const bool has_actors = fit.marks.label > 0;
  const double margin = has_actors && maze.starts.empty() && !maze.grid->floors ? 0 : 0.6 * fit.marks.arrow + 6;
  const double step = 5 * scale;
  const Rect about = fit.box.inset(-margin - 20);
  for (int row = 0; row * step < about.height; ++row) {
    for (int column = 0; column * step < about.width; ++column) {
      const Rect patch{about.x + column * step, about.y + row * step, step, step};
      if (clearing.touches(patch.inset(-margin - 2))) world.room().take(patch);
    }
  }

  std::vector<Rect> taken = frame.covered;
  std::vector<std::pair<Actor, bool>> arrows;
  for (const bool enters : {true, false}) {
    const Opening& opening = enters ? maze.start : maze.finish;
    const Prop& prop = enters ? episode.hero : episode.goal;
    if (!has_actors) break;
    std::vector<Rect> boxes;
    if (enters && !maze.starts.empty()) {
      boxes = start_picture_boxes(maze, fit);
    } else if (opening.wall == kNone) {
      const Rect band{fit.box.x, enters ? fit.area.y : fit.area.bottom() - fit.marks.label, fit.box.width,
                      fit.marks.label};
      boxes = {(enters ? band.inset(0, 2) : band.moved({0.7 * band.width, 0}))
                   .within({fit.box.x, band.y, enters ? 0.3 * band.width : band.width, band.height})};
    } else {
      Actor actor = place_actor(prop, maze, opening, fit, taken);
      std::ranges::copy(actor.footprint(), std::back_inserter(taken));
      if (actor.box) boxes = {*std::exchange(actor.box, std::nullopt)};
      for (const Rect& box : actor.footprint()) world.room().take(box);
      arrows.emplace_back(std::move(actor), enters);
    }
    for (const Rect& box : boxes)
      world.add_character(stood_in(
          prop, box,
          opening.wall == kNone ? fit.box.centre().x : fit.on_page(*maze.grid, maze.grid->middle_of(opening.wall)).x));
    if (!boxes.empty()) pen.page().characters.push_back({enters, boxes.front()});
  }

  world.draw({}, [&] {
    const bool is_picture = maze.grid->fitting != nullptr;
    const double border = Clearing::margin_for(fit.scale) + margin;
    if (!pen.black_ink() && !is_picture) clearing.draw(pen, episode.terrain->edge, border + 1.5);
    clearing.draw(pen, pen.black_ink() || is_picture ? kWhite : episode.terrain->floor.mixed(kWhite, 0.62), border);
  });
  Group walls = pen.record([&] {
    for (const auto& [actor, enters] : arrows) draw_actor(pen, episode.hero, actor, enters, kGoRed);
    MazeFit bare = fit;
    bare.marks = {arrows.empty() ? fit.marks.arrow : 0, 0};
    bare.blanks.height = 0;
    if (arrows.empty()) return draw_marked_maze(pen, maze, art, look, labels, bare, 0, false);
    draw_maze(pen, maze, art, look, fit, false);
    if (art.signed_art) draw_task(pen, maze, art, look, labels, bare, false);
    if (maze.finish.wall == kNone && maze.task.board == Board::walls)
      pen.fill(Path::star(fit.on_page(*maze.grid, maze.grid->centres[maze.finish.cell]), 0.38 * fit.cell), look.accent);
  });
  walls.name = "walls";
  pen.add(std::move(walls));
}

}  // namespace mazebook::layout
