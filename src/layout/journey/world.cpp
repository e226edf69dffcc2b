#include "layout/journey/world.hpp"

#include <algorithm>

#include "layout/journey/ground.hpp"
#include "layout/journey/natures.hpp"
#include "layout/journey/patches.hpp"
#include "layout/scene/backdrop.hpp"

namespace mazebook::layout {
namespace {

// Below these sizes a picture is a blot.
constexpr double kSmallestProp = 14;
constexpr double kSmallestOutlinedProp = 30;
constexpr int kPlotCorners = 12;
constexpr double kHuddle = -0.2;
constexpr double kLowStature = 0.45;

/// `size` is that of a square of the same area, so that wide and narrow pictures weigh the same.
double height_for(const Prop& prop, double size) { return size / std::sqrt(std::max(prop.aspect, 0.7)); }

/// Points round `middle`, the nearest first.
std::vector<Point> rings_round(Point middle, double reach) {
  constexpr int kRings = 8;
  std::vector<Point> points{middle};
  for (int ring = 1; ring <= kRings; ++ring) {
    for (int i = 0; i < 5 * ring; ++i) points.push_back(middle + heading(0.2 * i / ring) * (reach * ring / kRings));
  }
  return points;
}

}  // namespace

SceneWorld::SceneWorld(Pen& pen, const Episode& episode, const SceneFrame& frame, double unit, Random random)
    : pen_(pen),
      episode_(episode),
      scenery_(episode.scenery),
      frame_(frame),
      unit_(unit),
      random_(random),
      stickers_(pen),
      clear_(frame.stage.box, 1.5 * std::max(frame.stage.scale(), 0.6)),
      crowd_(clear_),
      turn_(random_.below(60)) {
  for (const Rect& box : frame.covered) clear_.take(box);
}

Rect SceneWorld::ground() const {
  const Rect& stage = frame_.stage.box;
  const double top = scenery_.world == World::sky ? stage.y : frame_.horizon + (scenery_.world == World::soil ? 16 : 2);
  return stage.without_top(top - stage.y);
}

double SceneWorld::size_of(const Prop& prop, double usual) const {
  const double stature = nature_of(prop).stature;
  return std::max((stature > 0 ? stature : usual) * unit_, pen_.black_ink() ? kSmallestOutlinedProp : kSmallestProp);
}

/// The larger a thing is, the sooner a second one looks like a copy.
bool SceneWorld::may_come_again(const Prop& prop) const {
  const auto shown = shown_.find(prop.name);
  if (shown == shown_.end()) return true;
  const Nature nature = nature_of(prop);
  const int most = nature.alive || nature.stature >= 1 ? 1 : (nature.stature > 0.5 ? 3 : 4);
  return nature.plenty || shown->second < most;
}

void SceneWorld::add(const PlacedProp& placed, bool lead) {
  figures_.push_back({placed, lead});
  ++shown_[placed.prop->name];
}

void SceneWorld::add_character(const PlacedProp& character) {
  for (const Rect& slab : stickers_.slabs_of(character)) clear_.take(slab.inset(-0.05 * character.box.height));
  add(character, true);
}

bool SceneWorld::stand(const Prop& prop, Point foot, double size, double space) {
  const Rect box = standing_box(prop, foot, height_for(prop, size));
  const Rect shown = frame_.stage.box.inset(space < 0 ? -0.35 * size : 3, 3);
  if (!is_free(Rect::around(box.centre(), {0.4 * box.width, 0.4 * box.height})) || !shown.contains(box.origin()) ||
      !shown.contains(box.far_corner()))
    return false;
  // A creature looks into the page.
  const PlacedProp placed = nature_of(prop).alive ? stood_in(prop, box, shown.centre().x)
                                                  : PlacedProp{&prop, box, prop.mirrors && turn_ / 2 % 2 == 0};
  const auto slabs = stickers_.slabs_of(placed);
  const auto has_room = [&](const Rect& slab) {
    const double inward = std::min(-space * size, slab.width / 2);
    return clear_.is_free(slab.inset(-1)) && crowd_.is_free(slab.inset(inward, std::min(inward, 0.0)));
  };
  const auto rest = space < 0 ? std::span(slabs).subspan(1, slabs.size() - 2) : std::span(slabs).subspan(0);
  if (!clear_.is_free(slabs.front().inset(-1)) || !clear_.is_free(slabs.back().inset(-1)) ||
      !std::ranges::all_of(rest, has_room))
    return false;
  // Nothing tucks behind what there is only one of.
  for (const Rect& slab : slabs) (nature_of(prop).plenty ? crowd_ : clear_).take(slab);
  add(placed);
  turn_ += 1 + random_.below(2);
  return true;
}

bool SceneWorld::add_near(const Prop& prop, Point wish, double reach, double enlarged) {
  const double size = enlarged * size_of(prop, kLowStature);
  return std::ranges::any_of(rings_round(wish, reach),
                             [&](Point foot) { return foot.y > ground().y && stand(prop, foot, size, 0.02); });
}

std::optional<Rect> SceneWorld::take_near(Extent size, Point wish, double reach) {
  const Rect middles = frame_.stage.box.inset(size.width / 2 + 12, size.height / 2 + 8);
  for (const Point middle : rings_round(wish, reach)) {
    const Rect box = Rect::around(middle, size);
    if (!middles.contains(middle) || !is_free(box)) continue;
    clear_.take(box);
    return box;
  }
  return std::nullopt;
}

void SceneWorld::scatter(std::span<const Prop> props, const Rect& feet, const Sowing& sowing) {
  if (props.empty()) return;
  const double usual = std::max(sowing.usual * sowing.share * unit_, kSmallestProp);
  const double step = usual / (sowing.by_wayside ? 8 : 3.2);
  std::vector<Point> places;
  for (int row = 0; row * step <= feet.height; ++row) {
    for (int column = 0; column * step <= feet.width; ++column) {
      const Point foot = feet.origin() + Point{(column + 0.5 * (row % 2)) * step, row * step};
      const auto is_clear = [&](double below) { return clear_.is_free(Rect::around(foot + Point{0, below}, {})); };
      if (is_clear(0) && (!sowing.by_wayside || !is_clear(step + 3))) places.push_back(foot);
    }
  }
  if (!sowing.by_wayside) random_.shuffle(places);
  int count = 0;
  for (std::size_t i = 0; i < places.size() && count < sowing.most; ++i) {
    // Most are of their neighbours' kind, and so make groves and flower beds.
    const auto grove = static_cast<std::size_t>(std::abs(places[i].x) / (3 * unit_)) +
                       2 * static_cast<std::size_t>(std::abs(places[i].y) / (2.4 * unit_));
    std::size_t pick = sowing.by_wayside ? turn_ : (turn_ % 2 == 0 ? turn_ / 2 : grove);
    for (std::size_t left = props.size(); left > 0 && !may_come_again(props[pick % props.size()]); --left) ++pick;
    const Prop& prop = props[pick % props.size()];
    if (!may_come_again(prop)) return;
    const double size = sowing.share * size_of(prop, sowing.usual);
    // What lies in the soil must be wholly under the grass.
    const bool pokes_out =
        scenery_.world == World::soil && feet.height > size && places[i].y - height_for(prop, size) < feet.y;
    count += !pokes_out && stand(prop, places[i], size, sowing.space) ? 1 : 0;
  }
}

void SceneWorld::place_sky() {
  const Rect& stage = frame_.stage.box;
  const double scale = frame_.stage.scale();
  const std::size_t before = figures_.size();
  const bool left = random_.chance(0.5);
  for (const bool first : {true, false}) {
    const Point foot{first == left ? stage.x + 37 * scale : stage.right() - 37 * scale, stage.y + 64 * scale};
    if (!scenery_.sun.empty() && stand(scenery_.sun[turn_ % scenery_.sun.size()], foot, 54 * scale, 0)) break;
  }
  const Rect feet = Rect::between({stage.x, stage.y + 22 * scale}, {stage.right(), frame_.horizon - 38 * scale});
  for (const double height : {42.0, 28.0})
    scatter(scenery_.floating, feet, {.usual = 0.6, .share = height * scale / unit_, .space = 0.3, .most = 2});
  // Hills and trees stand in front of these.
  for (std::size_t i = before; i < figures_.size(); ++i) in_sky_.push_back(figures_[i].placed);
  figures_.resize(before);
}

bool SceneWorld::place_large(const Prop& prop, Point wish) {
  if (shown_.contains(prop.name)) return false;
  // Among fine paths and small trees a sight may be larger than life.
  const double most =
      std::max(std::clamp(66 * frame_.stage.scale() / unit_, 1.1, 1.6) * size_of(prop, 1.2), 46 * frame_.stage.scale());
  for (const double share : {1.0, 0.85, 0.7}) {
    const double size = std::min(share * most, 92 * frame_.stage.scale());
    const std::optional<Point> centre =
        clear_.find_patch(0.5 * size, ground().without_top(scenery_.world == World::land ? -0.7 * size : 0), wish);
    if (!centre) continue;
    for (const double fit : {1.0, 0.9, 0.8}) {
      if (stand(prop, *centre + Point{0, height_for(prop, fit * size) / 2}, fit * size, 0)) return true;
    }
  }
  return false;
}

/// It spreads from the middle of a free patch until it comes near to something.
bool SceneWorld::place_plot(const Plot& plot, Point wish) {
  const double scale = frame_.stage.scale();
  const double margin = (plot.patch.fence ? 9 : 4) * scale;
  for (const double share : {1.3, 1.05, 0.85, 0.66}) {
    const double radius = std::clamp(share * unit_, 25 * scale, 62 * scale);
    const std::optional<Point> centre = clear_.find_patch(radius, ground(), wish);
    if (!centre) continue;
    std::vector<Point> edge;
    for (int corner = 0; corner < kPlotCorners; ++corner) {
      double reach = radius * (0.9 + 0.6 * std::abs(heading(1.0 * corner / kPlotCorners).x)) + margin;
      for (const double aside : {-0.5, 0.0, 0.5})
        reach = clear_.reach(*centre, heading((corner + aside) / kPlotCorners), reach);
      edge.push_back(ground().inset(4).nearest_to(*centre + heading(1.0 * corner / kPlotCorners) * (reach - margin)));
    }
    plant(fields_.emplace_back(Field{&plot, blob_through(edge)}), *centre, radius - margin);
    for (const Point corner : edge) {
      for (const double part : {0.0, 0.4, 0.75}) clear_.take_disc(*centre + (corner - *centre) * part, 0.42 * radius);
    }
    return true;
  }
  return false;
}

void SceneWorld::plant(Field& field, Point centre, double radius) {
  const Plot& plot = *field.plot;
  if (!plot.holds.empty()) {
    const Prop& prop = *std::ranges::find_if(plot.holds, [&](const Prop& one) { return may_come_again(one); });
    const double size = std::min(1.25 * radius, 1.3 * size_of(prop, 0.8));
    const bool has_young = radius > 26 * frame_.stage.scale() && nature_of(prop).alive;
    const Point aside{has_young ? 0.3 * size : 0, 0.08 * size};
    add(stood_in(prop, Rect::around(centre - aside, {(has_young ? 1 : 1.2) * size, size}), centre.x + radius));
    if (has_young) add(stood_in(prop, Rect::around(centre + Point{0.55, 0.24} * size, {0.55 * size, 0.55 * size}), 0));
    return;
  }
  const double size = std::max(0.36 * radius, pen_.black_ink() ? kSmallestOutlinedProp : kSmallestProp);
  const Polygons inside = flattened(field.edge, 3);
  for (int row = -5; row <= 5; ++row) {
    const Prop& prop = plot.rows[(turn_ + 5 + row) % plot.rows.size()];
    for (int column = -6; column <= 6; ++column) {
      const Point middle = centre + Point{(column + 0.5 * (row % 2)) * 1.05, 1.1 * row} * size;
      const auto holds = [&](Point out) { return encloses(inside, false, middle + out * (0.5 * size)); };
      if (!holds({1, 0.6}) || !holds({-1, 0.6}) || !holds({0, 1.1}) || !holds({0, -0.5})) continue;
      add(stood_in(prop, Rect::around(middle, {0.9 * size, 0.9 * size}), 0));
      field.furrows.append(Path::polyline({middle + Point{-0.53, 0.38} * size, middle + Point{0.53, 0.38} * size}));
    }
  }
}

/// Plots and landmarks take turns: first in the places that were kept for them, and then all over the page.
void SceneWorld::place_sights(const std::vector<Rect>& landmarks) {
  const Rect feet = ground();
  const double first = random_.fraction();
  auto plot = episode_.plots.begin();
  for (std::size_t i = 0; i < scenery_.landmarks.size() + episode_.plots.size(); ++i) {
    // The golden angle keeps each wish far from those before it.
    const Point out = heading(first + 0.382 * static_cast<double>(i)) * (i % 3 == 0 ? 0.15 : 0.42);
    const Point wish =
        i < landmarks.size() ? landmarks[i].centre() : feet.centre() + Point{out.x * feet.width, out.y * feet.height};
    const bool stands = i < scenery_.landmarks.size() && place_large(scenery_.landmarks[i], wish);
    // Flowers or stones at its foot make it a little scene.
    const Rect sight = stands ? figures_.back().placed.box : Rect();
    for (std::size_t side = 0; stands && side < 2 && !scenery_.low.empty() && scenery_.world != World::sky; ++side) {
      const Prop& small = scenery_.low[(i + side) % scenery_.low.size()];
      if (may_come_again(small))
        add_near(small, {side == 0 ? sight.x : sight.right(), sight.bottom()}, 0.4 * unit_, 0.8);
    }
    if (plot != episode_.plots.end()) {
      const auto is_new = [&](const Prop& prop) { return may_come_again(prop); };
      if (plot->holds.empty() || std::ranges::any_of(plot->holds, is_new)) place_plot(*plot, wish);
      ++plot;
    }
  }
}

void SceneWorld::place_plants() {
  const World world = scenery_.world;
  const double scale = frame_.stage.scale();
  // The skyline stays in view.
  const Rect feet = ground().without_top(world == World::land ? 22 * scale : 0);
  const double area = feet.width * feet.height / (unit_ * unit_);
  const auto most = [&](double density) { return static_cast<int>(area * density * (pen_.black_ink() ? 0.7 : 1)) + 1; };
  if (world != World::sky) {
    // Along the horizon they keep their size, however fine the paths are.
    const double share = std::clamp(unit_, 38 * scale, 50 * scale) / unit_;
    const Rect skyline{feet.x, frame_.horizon + (world == World::soil ? 0 : 16 * scale), feet.width,
                       world == World::soil ? 0 : 24 * scale};
    for (const double part : {1.0, 0.8})
      scatter(scenery_.tall, skyline, {.share = part * share, .space = kHuddle, .most = world == World::soil ? 3 : 6});
  }
  if (world == World::sky) {
    for (const double share : {1.5, 1.1})
      scatter(scenery_.tall, feet, {.share = share, .space = 0.25, .most = most(0.03)});
  } else if (world != World::soil) {
    if (episode_.paths != nullptr && episode_.paths->winding == 0 && scenery_.skyline == Skyline::town)
      scatter(scenery_.tall, feet, {.share = 0.68, .space = 0.02, .most = most(0.4), .by_wayside = true});
    // Large ones huddle where there is room for them, and leave the narrow strips quiet.
    for (const double x : {feet.x, feet.right() - 0.4 * unit_})
      scatter(scenery_.tall, {x, feet.y, 0.4 * unit_, feet.height}, {.share = 1.1, .space = kHuddle, .most = 5});
    for (const double share : {1.2, 0.98, 0.8})
      scatter(scenery_.tall, feet,
              {.share = share, .space = kHuddle, .most = most(world == World::land ? 0.07 : 0.04)});
  }
  for (const double share : {1.05, 0.8})
    scatter(scenery_.low, feet,
            {.usual = kLowStature, .share = share, .space = 0.4, .most = most(world == World::soil ? 0.09 : 0.05)});
}

void SceneWorld::draw(const std::vector<Rect>& landmarks, const std::function<void()>& draw_maze) {
  place_sky();
  place_sights(landmarks);
  place_plants();
  std::ranges::stable_sort(figures_, {},
                           [](const Figure& figure) { return std::pair(figure.lead, figure.placed.box.bottom()); });
  const Stage& stage = frame_.stage;
  const Daylight light = episode_.older ? moodier(episode_.light) : episode_.light;
  const Landscape landscape{scenery_, light, stage, frame_.horizon, [&](const Rect& box) { return is_free(box); }};
  const Path edge = Path::rectangle(stage.box, stage.bleeds ? 0 : std::min(16.0, 20 * stage.scale()));
  const auto add_clipped = [&](std::string_view name, const std::function<void()>& draw_part) {
    Group group = pen_.record(draw_part);
    group.clip = edge;
    group.bleeds = stage.bleeds;
    group.name = name;
    pen_.add(std::move(group));
  };

  add_clipped("scenery", [&] {
    draw_ground(pen_, landscape, random_);
    draw_texture(pen_, landscape, random_);
    for (const PlacedProp& placed : in_sky_) {
      // An outline would bring it forward.
      pen_.black_ink() ? stickers_.draw(placed) : void(draw_picture(pen_, placed.prop->drawing, placed.box));
    }
    for (const auto& [placed, lead] : figures_) {
      if (lead && scenery_.world == World::sky && light.sky.luma() < 0.5) draw_glow(pen_, light, placed.box);
      if (lead || scenery_.world == World::sky || placed.box.height < 0.4 * unit_) continue;
      if (scenery_.world != World::soil) {
        draw_shadow(pen_, light, placed.box.inset(0.1 * placed.box.width, 0));
      } else if (placed.prop->name.ends_with("-tree")) {
        draw_roots(pen_, placed.box, random_);
      }
    }
    for (const Field& field : fields_) {
      const Patch& patch = field.plot->patch;
      if (field.furrows.empty()) {
        draw_patch(pen_, patch, field.edge, unit_, random_);
        continue;
      }
      draw_shape(pen_, field.edge, patch.ground, kSceneryLine);
      if (!pen_.black_ink())
        pen_.line_art({shared(field.furrows), {}, 1, Stroke{deepened(patch.ground, 0.6), 0.07 * unit_}});
    }
  });
  add_clipped("walls", draw_maze);
  add_clipped("scenery", [&] {
    for (const Figure& figure : figures_) stickers_.draw(figure.placed, figure.lead);
  });
  if (pen_.black_ink() && !stage.bleeds) pen_.line_art({shared(edge), {}, 1, Stroke{kBlack, 1.2}});
}

}  // namespace mazebook::layout
