#include <algorithm>

#include "layout/journey/gates.hpp"
#include "layout/journey/natures.hpp"
#include "layout/journey/patches.hpp"
#include "layout/journey/scenes.hpp"
#include "layout/scene/backdrop.hpp"

namespace mazebook::layout {
namespace {

// On a Letter page.
constexpr double kLargestHero = 98;
constexpr double kLargestGoal = 126;
constexpr Colour kItemGold = rgb(0xfff6c9);
constexpr Colour kTrodden = rgb(0xd2a873);

/// As large as fits in a circle, with the corners of its box a little outside.
Rect box_in_circle(const Prop& prop, Point centre, double radius) {
  const double height = 2.2 * radius / std::sqrt(1 + prop.aspect * prop.aspect);
  return Rect::around(centre, {height * prop.aspect, height});
}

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
        scale_(frame.stage.scale()),
        painter_{pen, fit.box.origin(), fit.scale, fit.path},
        random_(random.branch(1)),
        world_(pen, episode, frame, std::clamp(0.42 * fit.scale + 19 * scale_, 30 * scale_, 66 * scale_), random) {}

  void draw(const Template& look, const MazeFit& fit, const EndTags& tags) {
    place_characters();
    keep_paths_clear(world_.room(), trails_, painter_, look_);
    place_signs();
    place_ends();
    const Group posts = pen_.record([&] { draw_tags(tags, look); });
    place_company();
    for (const Wish& wish : wishes_) world_.add_near(*wish.prop, wish.foot, wish.reach);
    std::vector<Rect> landmarks = maze_.land->landmarks;
    for (Rect& box : landmarks) box = on_page(box);
    world_.draw(landmarks, [&] { draw_paths(); });
    pen_.layer("scenery", [&] {
      for (const auto& draw : over_all_) draw();
    });
    pen_.layer("words", [&] { pen_.add(posts); });
    draw_gates_and_keys(maze_, trails_, painter_, look);
    if (maze_.starts.empty()) draw_start_arrow(painter_, trails_, maze_.land->starts.front(), kGoRed);
    if (art_.solved) draw_terrain_answer(pen_, art_, look, fit);
    draw_terrain_signs(pen_, maze_, art_, look, fit, art_.solved, true);
  }

 private:
  /// A small thing that would like to stand there.
  struct Wish {
    const Prop* prop = nullptr;
    Point foot;
    double reach = 0;
  };

  [[nodiscard]] Rect on_page(const Rect& box) const {
    return Transform::placing(painter_.origin, painter_.scale).bounds_of(box);
  }
  [[nodiscard]] Point place_of(int cell) const { return painter_.at(trails_.places[cell]); }
  [[nodiscard]] bool underground() const { return episode_.scenery.world == World::soil; }

  /// The path itself widens to fill the box, since its strokes are painted along rings in it.
  void widen(const Rect& box, double wobble) {
    const double half = painter_.width / 2;
    const Rect rim =
        Rect::around(box.centre(), {std::max(box.width - 2 * half, 0.1), std::max(box.height - 2 * half, 0.1)});
    const Path ring = blob_in(rim, wobble, random_);
    const int rings = static_cast<int>(std::min(rim.width, rim.height) / (1.2 * half)) + 1;
    for (int i = rings; i > 0; --i) yards_.append(ring.placed(box.centre() * (1 - 1.0 * i / rings), 1.0 * i / rings));
    yards_.append(
        Path::polyline({{rim.x + rim.height / 2, box.centre().y}, {rim.right() - rim.height / 2, box.centre().y}}));
    for (const std::vector<Point>& edge : flattened(ring, 3)) {
      for (const Point point : edge) world_.room().take_disc(point, half + 2 * painter_.edge());
    }
    world_.room().take(rim.inset(0.15 * rim.width, 0.15 * rim.height));
  }

  /// Water hides the feet of what swims in a pool.
  void add_ripples(const Rect& picture) {
    const Rect ring = Rect::around({picture.centre().x, picture.bottom() - 0.07 * picture.height},
                                   {picture.width, 0.2 * picture.height});
    over_all_.emplace_back([this, ring] {
      pen_.line_art({shared(Path::ellipse(ring)), {}, 1, pen_.black_ink() ? kWhite : *look_.hollow});
      pen_.line_art({shared(Path::ellipse(ring)), {}, 1, Stroke{pen_.black_ink() ? kBlack : kWhite, kSceneryLine}});
    });
  }

  /// What a picture in a den or a pool seems to rest on.
  void add_floor(const Rect& picture) {
    if (!underground() && look_.hollow) return add_ripples(picture);
    if (pen_.black_ink() || !look_.hollow) return;
    const Rect floor = Rect::around({picture.centre().x, picture.bottom() - 0.06 * picture.height},
                                    {1.05 * picture.width, 0.26 * picture.width});
    on_paths_.emplace_back([this, floor] { pen_.line_art({shared(Path::ellipse(floor)), {}, 1, *look_.hollow}); });
  }

  /// `way_in` points along the path, to its end.
  void close_end(const Blocker& blocker, Point centre, double radius, Point way_in) {
    const Prop& picture = blocker.picture;
    const double gaze = centre.x - way_in.x + (frame_.stage.box.centre().x - centre.x) * 1e-3;
    // A small creature is not blown up to fill a large place, but whatever bars the path is wider than it.
    const double stature = nature_of(picture).stature;
    const double natural =
        std::max({stature > 0 ? stature * world_.unit() : radius, 0.75 * painter_.width, 24 * scale_});
    Rect box = box_in_circle(picture, centre, std::min(1.05 * radius, std::max(natural, 0.95 * painter_.width)));
    if (look_.hollow) {
      radius = std::min(radius, 1.5 * natural);
      widen(Rect::around(centre, {2 * radius, 1.75 * radius}), 0.25);
      box = box_in_circle(picture, centre, std::min(0.86 * radius, natural));
      add_floor(box);
    } else if (blocker.patch) {
      radius = std::min(radius, 1.6 * natural);
      const Rect ground = Rect::around(centre, {2.1 * radius, std::max(1.66 * radius, 1.25 * painter_.width)});
      on_paths_.emplace_back([this, &blocker, edge = blob_in(ground, blocker.patch->fence ? 0 : 0.24, random_)] {
        draw_patch(pen_, *blocker.patch, edge, world_.unit(), random_);
      });
      world_.room().take_disc(centre, radius + 2);
      box = box_in_circle(picture, centre - Point{0, 0.14 * radius}, std::min(0.84 * radius, natural));
    } else {
      box = box.moved(way_in * (0.1 * radius) - Point{0, std::max(box.height / 2 - 0.62 * painter_.width, 0.0) / 2});
      radius = 0.55 * std::max(box.width, box.height);
    }
    world_.add_character(stood_in(picture, box, gaze));
    for (std::size_t i = 0; i < 2 && !blocker.beside.empty(); ++i) {
      const Point foot = centre + (perpendicular(way_in) * (i == 0 ? 1 : -1) + way_in * 0.4) * (1.05 * radius);
      wishes_.push_back({&blocker.beside[i % blocker.beside.size()], foot, 0.6 * radius});
    }
  }

  /// The roomiest gets the one that the story warns of. A creature comes again only if nothing else could. An end that
  /// holds a key needs nothing else.
  void place_ends() {
    std::vector<Trails::End> ends = trails_.ends;
    std::ranges::stable_sort(ends, std::greater(), &Trails::End::radius);
    std::vector<const Blocker*> blockers;
    for (const Blocker& blocker : episode_.ends) blockers.push_back(&blocker);
    // A den or a pool is better for having someone in it.
    if (look_.hollow && !blockers.empty())
      std::stable_partition(blockers.begin() + 1, blockers.end(),
                            [](const Blocker* blocker) { return nature_of(blocker->picture).alive; });
    std::vector<const Blocker*> spares = blockers;
    std::erase_if(spares, [](const Blocker* blocker) { return nature_of(blocker->picture).alive; });
    if (spares.size() < 2) spares = blockers;
    std::size_t turn = 0;
    for (const Trails::End& end : ends) {
      const Point centre = painter_.at(end.centre);
      if (blockers.empty() || std::ranges::count(maze_.signs, end.cell, &Sign::cell) > 0) {
        add_disc(centre, std::min(end.radius, 0.42) * painter_.scale, kItemGold, false);
        continue;
      }
      const Line& way = trails_.ways.lower_bound({end.cell, 0})->second;
      const Blocker& blocker = turn < blockers.size() ? *blockers[turn] : *spares[turn % spares.size()];
      close_end(blocker, centre, end.radius * painter_.scale, unit(way[0] - way[2]));
      ++turn;
    }
  }

  /// A bold ring shuts the path, so what is to be picked up has a faint one.
  void add_disc(Point centre, double radius, Colour colour, bool shuts) {
    world_.room().take_disc(centre, radius + painter_.edge());
    on_paths_.emplace_back([=, this] {
      if (shuts)
        return draw_shape(pen_, blob_in(Rect::around(centre, {2 * radius, 1.85 * radius}), 0.15, random_), colour,
                          painter_.edge());
      draw_shape(pen_, Path::circle(centre, radius), colour, kSceneryLine);
    });
  }

  void place_signs() {
    for (const Sign& sign : maze_.signs) {
      const bool is_item = sign.role == role::kItem;
      if (sign.cell != kNone) world_.room().take_disc(place_of(sign.cell), 0.4 * painter_.scale);
      if (sign.role == role::kDoor) world_.room().take(gate_box(maze_, trails_, painter_, sign));
      if (!is_item && sign.role != role::kHazard) continue;
      // On a fine maze it takes all the room between its neighbours.
      const double radius = std::clamp(17 / painter_.scale, is_item ? 0.33 : 0.42, 0.5) * painter_.scale;
      add_disc(place_of(sign.cell), radius, is_item ? kItemGold : look_.hollow.value_or(kTrodden), !is_item);
      const Prop& picture = is_item ? episode_.item : episode_.hazard;
      world_.add_character(stood_in(picture,
                                    box_in_circle(picture, place_of(sign.cell), (is_item ? 0.9 : 1.05) * radius),
                                    frame_.stage.box.centre().x));
    }
  }

  /// The stand's box, less what words cover, and no taller than `largest`.
  [[nodiscard]] Rect room_of(Rect room, double largest) const {
    for (const Rect& words : frame_.covered) {
      if (words.overlaps(room) && words.y < room.bottom() - words.height)
        room = room.without_top(words.bottom() + 2 - room.y);
    }
    room = room.without_top(std::max(room.height - largest * scale_, 0.0));
    const double widest = 1.25 * largest * scale_;
    return room.inset(std::max(room.width - widest, 0.0) / 2, 0);
  }

  /// It keeps to the end of its path, and leaves room for the arrow.
  PlacedProp standing_on(const Stand& stand, const Rect& whole, const Prop& prop, double largest) const {
    if (const double stature = nature_of(prop).stature; stature > 0) largest *= std::min(0.45 + 0.55 * stature, 1.0);
    const Point end = place_of(stand.cells.front());
    PlacedProp placed = stood_in(prop, room_of(whole, largest),
                                 stand.has_door ? frame_.stage.box.centre().x : place_of(stand.cells.back()).x);
    const double slack = std::max(whole.width - placed.box.width, 0.0) / 2;
    placed.box.x += std::clamp(end.x - placed.box.centre().x, -slack, slack);
    return placed;
  }

  /// Carries a start's path on, to where it comes from.
  void lead_in(const Stand& start, Point from) {
    const Point end = trails_.places[start.cells.front()];
    const Point beyond = (from - painter_.origin) * (1 / painter_.scale);
    trails_.lines.push_back({end, midpoint(end, beyond), beyond});
  }

  Rect place_start(const Stand& start, const Prop& prop) {
    const Point end = place_of(start.cells.front());
    const Rect& stage = frame_.stage.box;
    PlacedProp placed = standing_on(start, on_page(start.box), prop, kLargestHero);
    if (!start.has_door) {
      lead_in(start, {end.x < stage.centre().x ? stage.x - painter_.width : stage.right() + painter_.width, end.y});
    } else if (underground()) {
      // It waits on the grass, beside the mound that its shaft comes out of.
      const double width = painter_.width + 44 * scale_;
      mound_ = Rect{end.x - width / 2, frame_.horizon - 22 * scale_, width, 30 * scale_};
      lead_in(start, {end.x, mound_->y + 0.42 * painter_.width});
      world_.room().take(*mound_);
      const double side =
          end.x - stage.x > 0.2 * stage.width && (end.x < stage.centre().x || stage.right() - end.x < 0.2 * stage.width)
              ? -1
              : 1;
      const Rect room = Rect::around({end.x + side * (width / 2 + 26 * scale_), frame_.horizon - 102 * scale_},
                                     {72 * scale_, 200 * scale_});
      placed = stood_in(prop, room_of(room, 0.75 * kLargestHero), end.x);
    } else {
      const double width = std::min(on_page(start.box).width, std::max(120 * scale_, 1.5 * painter_.width));
      const Rect pool =
          Rect::around(end - Point{0, 0.08 * width}, {width, std::max(0.56 * width, 1.2 * painter_.width)});
      widen(pool, 0.15);
      if (!look_.source.empty()) {
        const Rect behind{pool.x, stage.y, pool.width, pool.y + 0.16 * pool.height - stage.y};
        world_.add_character(stood_in(look_.source.front(), room_of(behind, kLargestHero), 0));
      }
      placed = stood_in(prop, Rect::around(pool.centre(), {0.6 * width, 0.46 * width}), stage.centre().x);
      add_floor(placed.box);
    }
    world_.add_character(placed);
    return placed.box;
  }

  /// Whether a path that leads somewhere else, or what closes one, comes near to the box.
  [[nodiscard]] bool meets_other_path(const Rect& box, const Stand& stand) const {
    const Rect near = box.inset(-0.72 * painter_.width - 2);
    const auto touches = [&](const Trails::End& end) {
      const Point centre = painter_.at(end.centre);
      return distance(centre, box.nearest_to(centre)) < 1.15 * end.radius * painter_.scale + 0.3 * painter_.width;
    };
    return std::ranges::any_of(trails_.ends, touches) || std::ranges::any_of(trails_.ways, [&](const auto& way) {
             const auto is_own = [&](int cell) { return std::ranges::count(stand.cells, cell) > 0; };
             return !is_own(way.first.first) && !is_own(way.first.second) &&
                    std::ranges::any_of(way.second, [&](Point point) { return near.contains(painter_.at(point)); });
           });
  }

  /// The goal's room, which grows upward and sideways where no path is.
  [[nodiscard]] Rect grown(const Stand& goal) const {
    Rect room = on_page(goal.box);
    const Rect limit = frame_.stage.box.inset(8 * scale_)
                           .without_top(goal.has_door ? 0 : frame_.horizon - frame_.stage.box.y - 40 * scale_);
    const double step = 0.1 * painter_.scale;
    for (int round = 0; round < 6 && maze_.land->goals.size() == 1; ++round) {
      for (const Rect strip : {Rect{room.x, room.y - step, room.width, step},
                               {room.x - step, room.y, step, room.height},
                               {room.right(), room.y, step, room.height}}) {
        if (limit.contains(strip.origin()) && limit.contains(strip.far_corner()) &&
            !meets_other_path(room.joined_to(strip).within(strip.inset(-step)), goal))
          room = room.joined_to(strip);
      }
    }
    return room;
  }

  /// Under the ground it has a chamber, which it shares with a friend.
  PlacedProp in_chamber(const Stand& goal, const Prop& prop) {
    const Point end = place_of(goal.cells.front());
    Rect chamber = room_of(grown(goal).without_bottom(-0.12 * painter_.scale), 1.2 * kLargestGoal);
    chamber = chamber.joined_to(Rect::around(end, {painter_.width, painter_.width}));
    chamber = chamber.without_top(
        std::max({frame_.horizon + 22 * scale_ - chamber.y, chamber.height - 0.72 * chamber.width, 0.0}));
    widen(chamber, 0.05);
    const Rect inside = chamber.inset(0.15 * chamber.width, 0.17 * chamber.height);
    const auto guest = std::ranges::find_if(episode_.friends, [](const Prop& one) { return nature_of(one).alive; });
    const double share = guest != episode_.friends.end() && maze_.starts.empty() ? 0.58 : 1;
    const double inward = place_of(goal.cells.back()).x < end.x ? 1 : -1;
    const auto part = [&](double width, double side) {
      return Rect::around(inside.centre() + Point{side * (1 - width) * inside.width / 2, 0},
                          {width * inside.width, inside.height});
    };
    const PlacedProp placed = stood_in(prop, part(share, -inward), end.x);
    add_floor(placed.box);
    if (share < 1)
      world_.add_character(stood_in(*guest, part(1 - share, inward).strip(0.2, 0.97), placed.box.centre().x));
    return placed;
  }

  /// A river opens into a bay at the foot of the page, where the goal has an island.
  PlacedProp on_island(const Stand& goal, const Prop& prop) {
    const Rect room = grown(goal);
    const PlacedProp placed = standing_on(goal, room, prop, kLargestGoal);
    const Rect& box = placed.box;
    const double top = std::max(box.bottom() - 0.5 * box.height, room.y);
    const double bottom =
        std::min(frame_.stage.box.bottom() + (box.bottom() - top), room.bottom() + 1.6 * painter_.scale);
    const Rect bay = Rect::between({std::max(box.x - 0.5 * box.width, room.x), top},
                                   {std::min(box.right() + 0.5 * box.width, room.right()), bottom});
    const bool has_room = !meets_other_path(bay, goal);
    widen(has_room ? bay : Rect::around(place_of(goal.cells.front()), {box.width, 1.4 * painter_.width}), 0.1);
    const Rect island =
        Rect::around({box.centre().x, box.bottom() - 0.04 * box.width}, {1.06 * box.width, 0.3 * box.width});
    if (has_room)
      on_paths_.emplace_back([this, island] { draw_shape(pen_, blob_in(island, 0.1, random_), rgb(0xf7e5ae), 1); });
    return placed;
  }

  Rect place_goal(const Stand& goal, const Prop& prop) {
    const PlacedProp placed =
        underground() ? in_chamber(goal, prop)
                      : (look_.hollow && !goal.has_door ? on_island(goal, prop)
                                                        : standing_on(goal, grown(goal), prop, kLargestGoal));
    if (goal.has_door && !underground()) {
      const Point step = place_of(goal.cells.front()) + Point{0, 0.1 * painter_.scale};
      widen(Rect::around(step, {std::max(0.62 * placed.box.width, 1.3 * painter_.width), painter_.width}), 0);
    }
    world_.add_character(placed);
    return placed.box;
  }

  void place_characters() {
    // The hero's place among several starts is fixed, so it says nothing of the answer.
    std::size_t turn = 0;
    for (const Stand& start : maze_.land->starts) {
      const Rect box = place_start(start, episode_.traveller(turn));
      if (turn++ == 0) pen_.page().characters.push_back({true, hero_ = box});
    }
    turn = 0;
    for (const Stand& goal : maze_.land->goals) {
      if (goal.cells.front() == maze_.finish.cell) {
        pen_.page().characters.push_back({false, goal_ = place_goal(goal, episode_.goal)});
      } else if (!episode_.places.empty()) {
        place_goal(goal, episode_.places[turn++ % episode_.places.size()]);
      }
    }
  }

  /// Someone waits at the goal, and in a finale everyone does.
  void place_company() {
    const Point foot{goal_.centre().x, goal_.bottom()};
    int wanted = episode_.is_finale ? 6 : (maze_.starts.empty() && !underground() ? 1 : 0);
    for (const Prop& guest : episode_.friends) {
      const double reach = episode_.is_finale ? 260 * scale_ : goal_.width / 2 + world_.unit();
      if (wanted > 0 && nature_of(guest).alive) {
        const double size =
            std::clamp(0.5 * goal_.height / (std::max(nature_of(guest).stature, 0.3) * world_.unit()), 1.0, 2.6);
        if (world_.add_near(guest, foot, reach, size) || world_.add_near(guest, foot, reach, 0.7 * size)) --wanted;
      }
    }
  }

  /// Signboards by the hero and the goal, where there is room.
  void draw_tags(const EndTags& tags, const Template& look) {
    FontChoices font = look.body_font;
    if (font.front().built_in) font.insert(font.begin(), "andika-bold");
    const Lettering style{&font, std::max(11.5 * scale_, 7.5), pen_.black_ink() ? kBlack : kWhite};
    const bool has_post = episode_.scenery.world != World::sky && !underground();
    for (const bool is_start : {true, false}) {
      const std::string& words = is_start ? tags.start : tags.finish;
      if (words.empty() || (is_start && !maze_.starts.empty())) continue;
      const Rect& by = is_start ? hero_ : goal_;
      const Extent board{pen_.turned_line_size(words, style, {1e6, 1e6}).width + style.size, 1.5 * style.size};
      const std::optional<Rect> box =
          world_.take_near({board.width + 3, (has_post ? 1.6 : 1) * board.height + 3},
                           by.centre() + Point{0, 0.2 * by.height}, 0.45 * by.width + 0.7 * board.width);
      if (!box && is_start) continue;
      // Farther off it might point to a wrong turn, so with no room beside the goal it hangs on it.
      const Rect plate = box ? Rect{box->x + 1.5, box->y + 1.5, board.width, board.height}
                             : Rect::around({by.centre().x, by.y + (underground() ? -0.5 : 0.8) * board.height}, board);
      if (box && has_post)
        draw_shape(pen_,
                   Path::rectangle({box->centre().x - 2 * scale_, plate.centre().y, 4 * scale_,
                                    box->bottom() - plate.centre().y - 1}),
                   rgb(0xb98a5a), kSceneryLine);
      draw_shape(pen_, Path::rectangle(plate, 0.3 * board.height), is_start ? kGoRed : rgb(0x1f7fc4), 1.1);
      pen_.turned_line(words, style, plate.centre(), 0, plate.extent());
    }
  }

  void draw_paths() {
    if (mound_) {
      const double shoulder = (mound_->width - painter_.width) / 2 - 3;
      Path hill = hills_through({{mound_->x - 6, mound_->bottom()},
                                 {mound_->x + shoulder, mound_->y},
                                 {mound_->right() - shoulder, mound_->y},
                                 {mound_->right() + 6, mound_->bottom()}},
                                0.3, mound_->bottom());
      draw_shape(pen_, std::move(hill), episode_.light.ground, kSceneryLine);
    }
    Path surface = *art_.lines;
    surface.append(smooth_path(std::span(trails_.lines).subspan(art_.terrain->trails.lines.size())));
    surface.append(yards_.placed(painter_.origin * (-1 / painter_.scale), 1 / painter_.scale));
    painter_.paint(trails_, shared(std::move(surface)), look_);
    for (const auto& draw : on_paths_) draw();
  }

  Pen& pen_;
  const Episode& episode_;
  const TerrainLook& look_;
  const Maze& maze_;
  const MazeArt& art_;
  Trails trails_;  // With the lines that lead in to the starts.
  const SceneFrame& frame_;
  double scale_;
  PathPainter painter_;
  Random random_;
  SceneWorld world_;
  Rect hero_;
  Rect goal_;
  std::optional<Rect> mound_;
  Path yards_;  // They carry the paths on under the goal, and into dens and pools.
  std::vector<std::function<void()>> on_paths_;
  std::vector<std::function<void()>> over_all_;
  std::vector<Wish> wishes_;
};

}  // namespace

void keep_paths_clear(Room& room, const Trails& trails, const PathPainter& painter, const TerrainLook& look) {
  // Scenery may stand on the outer half of a verge.
  double widest = painter.width + 2 * painter.edge();
  for (const PathStroke& stroke : painter.pen.black_ink() ? look.line_art : look.strokes)
    widest = std::max(widest, painter.pen.black_ink() ? painter.width_of(stroke) + 2 * stroke.offset * painter.width + 3
                                                      : (painter.width_of(stroke) + painter.width) / 2);
  for (const Line& line : trails.lines) {
    for (std::size_t i = 1; i < line.size(); ++i) {
      for (const double share : {0.0, 0.5, 1.0})
        room.take_disc(painter.at(line[i - 1] + (line[i] - line[i - 1]) * share), widest / 2);
    }
  }
  for (const Line& deck : trails.decks) room.take_disc(painter.at(deck[2]), 1.3 * painter.width);
}

void draw_terrain_scene(Pen& pen, const Episode& episode, const Maze& maze, const MazeArt& art, const Template& look,
                        const MazeFit& fit, const SceneFrame& frame, Random random, const EndTags& tags) {
  TerrainScene(pen, episode, maze, art, fit, frame, random).draw(look, fit, tags);
}

}  // namespace mazebook::layout
