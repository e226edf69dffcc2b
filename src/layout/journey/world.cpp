#include "layout/journey/world.hpp"

#include <algorithm>

#include "layout/journey/ground.hpp"
#include "layout/scene/backdrop.hpp"

namespace mazebook::layout {
namespace {

// Below these sizes a picture is a blot.
constexpr double kSmallestProp = 10.5;
constexpr double kSmallestOutlinedProp = 19;
constexpr int kPlotCorners = 12;

/// `size` is that of a square of the same area, so that wide and narrow pictures weigh the same.
double height_for(const Prop& prop, double size) { return size / std::sqrt(std::max(prop.aspect, 0.7)); }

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
  const double top = scenery_.world == World::sky ? stage.y : frame_.horizon + (scenery_.world == World::soil ? 14 : 2);
  return stage.without_top(top - stage.y);
}

void SceneWorld::add_character(const PlacedProp& character) {
  for (const Rect& slab : stickers_.slabs_of(character)) clear_.take(slab.inset(-0.07 * character.box.height));
  figures_.push_back({character, true});
}

/// A negative `space` lets it tuck behind its neighbours by that share of its size.
bool SceneWorld::stand(const Prop& prop, Point foot, double size, double space) {
  const PlacedProp placed{&prop, standing_box(prop, foot, height_for(prop, size)), prop.mirrors && turn_ / 2 % 2 == 0};
  const Rect shown = frame_.stage.box.inset(space < 0 ? -0.3 * size : 2, 2);
  if (!is_free(Rect::around(placed.box.centre(), {0.4 * placed.box.width, 0.4 * placed.box.height})) ||
      !shown.contains(placed.box.origin()) || !shown.contains(placed.box.far_corner()))
    return false;
  const auto slabs = stickers_.slabs_of(placed);
  const auto has_room = [&](const Rect& slab) {
    const double inward = std::min(-space * size, slab.width / 2);
    return clear_.is_free(slab.inset(-1)) && crowd_.is_free(slab.inset(inward, std::min(inward, 0.0)));
  };
  const auto rest = space < 0 ? std::span(slabs).subspan(1, slabs.size() - 2) : std::span(slabs).subspan(0);
  if (!clear_.is_free(slabs.front().inset(-1)) || !clear_.is_free(slabs.back().inset(-1)) ||
      !std::ranges::all_of(rest, has_room))
    return false;
  for (const Rect& slab : slabs) crowd_.take(slab);
  figures_.push_back({placed});
  turn_ += 1 + random_.below(2);
  return true;
}

int SceneWorld::scatter(std::span<const Prop> props, const Rect& feet, double size, double space, int most) {
  if (props.empty() || size < (pen_.black_ink() ? kSmallestOutlinedProp : kSmallestProp)) return 0;
  const double step = size / 3.2;
  std::vector<Point> places;
  for (int row = 0; row * step <= feet.height; ++row) {
    for (int column = 0; column * step <= feet.width; ++column)
      places.push_back(feet.origin() + Point{(column + 0.5 * (row % 2)) * step, row * step});
  }
  random_.shuffle(places);
  int count = 0;
  for (std::size_t i = 0; i < places.size() && count < most; ++i) {
    // Most are of their neighbours' kind, and so make groves and flower beds.
    const auto patch = static_cast<std::size_t>(std::abs(places[i].x) / (3 * unit_)) +
                       2 * static_cast<std::size_t>(std::abs(places[i].y) / (2.4 * unit_));
    const Prop& prop = props[(turn_ % 4 == 0 ? turn_ / 4 : patch) % props.size()];
    // What lies in the soil must be wholly under the grass.
    const bool pokes_out =
        scenery_.world == World::soil && feet.height > size && places[i].y - height_for(prop, size) < feet.y;
    count += !pokes_out && stand(prop, places[i], size, space) ? 1 : 0;
  }
  return count;
}

void SceneWorld::place_sky() {
  const Rect& stage = frame_.stage.box;
  const double scale = frame_.stage.scale();
  const std::size_t before = figures_.size();
  const bool left = random_.chance(0.5);
  for (const bool first : {true, false}) {
    const Point foot{first == left ? stage.x + 38 * scale : stage.right() - 38 * scale, stage.y + 62 * scale};
    if (!scenery_.sun.empty() && stand(scenery_.sun[turn_ % scenery_.sun.size()], foot, 52 * scale, 0)) break;
  }
  const Rect feet = Rect::between({stage.x, stage.y + 22 * scale}, {stage.right(), frame_.horizon - 36 * scale});
  scatter(scenery_.floating, feet, 32 * scale, 0.25, 2);
  scatter(scenery_.floating, feet, 23 * scale, 0.4, 2);
  // Hills and trees stand in front of these.
  for (std::size_t i = before; i < figures_.size(); ++i) in_sky_.push_back(figures_[i].placed);
  figures_.resize(before);
}

bool SceneWorld::place_large(const Prop& prop, Point wish) {
  for (const double share : {2.3, 1.9, 1.6, 1.3, 1.05}) {
    const double size = std::min(share * unit_, 92 * frame_.stage.scale());
    const std::optional<Point> centre =
        clear_.find_patch(0.5 * size, ground().without_top(scenery_.world == World::land ? -0.5 * size : 0), wish);
    if (!centre) continue;
    for (const double fit : {1.0, 0.9, 0.8}) {
      if (!stand(prop, *centre + Point{0, height_for(prop, fit * size) / 2}, fit * size, 0)) continue;
      for (const Rect& slab : stickers_.slabs_of(figures_.back().placed)) clear_.take(slab);
      return true;
    }
  }
  return false;
}

/// It spreads from the middle of a free patch until it comes near to something.
bool SceneWorld::place_plot(const Plot& plot, Point wish) {
  const double scale = frame_.stage.scale();
  const double margin = (plot.fence ? 9 : 5) * scale;
  for (const double share : {1.3, 1.05, 0.85, 0.66}) {
    const double radius = std::clamp(share * unit_, 23 * scale, 62 * scale);
    const std::optional<Point> centre = clear_.find_patch(radius, ground(), wish);
    if (!centre) continue;
    std::vector<Point> edge;
    for (int corner = 0; corner < kPlotCorners; ++corner) {
      double reach = radius * (1.05 + 0.55 * std::abs(heading(1.0 * corner / kPlotCorners).x)) + margin;
      for (const double aside : {-0.5, 0.0, 0.5})
        reach = clear_.reach(*centre, heading((corner + aside) / kPlotCorners), reach);
      edge.push_back(ground().inset(4).nearest_to(*centre + heading(1.0 * corner / kPlotCorners) * (reach - margin)));
    }
    const Field& field = fields_.emplace_back(Field{&plot, blob_through(edge)});
    plant(field, *centre, radius - margin);
    for (const Point corner : edge) {
      for (const double part : {0.0, 0.4, 0.75}) clear_.take_disc(*centre + (corner - *centre) * part, 0.42 * radius);
    }
    return true;
  }
  return false;
}

void SceneWorld::plant(const Field& field, Point centre, double radius) {
  const Plot& plot = *field.plot;
  if (!plot.holds.empty()) {
    const Prop& prop = plot.holds[turn_++ % plot.holds.size()];
    const bool has_young = radius > 0.8 * unit_;
    const Point aside{has_young ? 0.3 * radius : 0, 0.1 * radius};
    const Rect room = Rect::around(centre - aside, {(has_young ? 1.2 : 1.45) * radius, 1.2 * radius});
    figures_.push_back({stood_in(prop, room, centre.x + radius)});
    if (has_young)
      figures_.push_back(
          {stood_in(prop, Rect::around(centre + Point{0.62, 0.3} * radius, {0.62 * radius, 0.62 * radius}), 0)});
    return;
  }
  const Prop& prop = plot.rows[turn_++ % plot.rows.size()];
  const double size = std::max(0.4 * radius, pen_.black_ink() ? kSmallestOutlinedProp : kSmallestProp);
  const Polygons inside = flattened(field.edge, 3);
  for (int row = -5; row <= 5; ++row) {
    for (int column = -6; column <= 6; ++column) {
      const Point middle = centre + Point{(column + 0.5 * (row % 2)) * 1.05, 1.0 * row} * size;
      const auto holds = [&](Point out) { return encloses(inside, false, middle + out * (0.5 * size)); };
      if (holds({1, 0}) && holds({-1, 0}) && holds({0, 1}) && holds({0, -0.7}))
        figures_.push_back({stood_in(prop, Rect::around(middle, {0.9 * size, 0.9 * size}), 0)});
    }
  }
}

void SceneWorld::place_all(const std::vector<Rect>& landmarks) {
  const Rect feet = ground();
  const bool sparse = pen_.black_ink();
  place_sky();
  if (episode_.is_finale) {
    for (const Prop& guest : episode_.friends) {
      for (const double size : {0.9, 0.7, 0.5}) {
        if (scatter({&guest, 1}, feet, size * unit_, 0.08, 1) > 0) break;
      }
    }
  }
  // Large things and plots take turns, first in the places that were kept for them.
  std::size_t large = 0;
  std::size_t plots = 0;
  for (std::size_t i = 0; i < 4 + landmarks.size(); ++i) {
    const double across = random_.fraction();
    const Point wish = i < landmarks.size()
                           ? landmarks[i].centre()
                           : feet.origin() + Point{across * feet.width, random_.fraction() * feet.height};
    if (i % 2 == 0 && plots < episode_.plots.size() && place_plot(episode_.plots[plots], wish)) {
      ++plots;
    } else if (large < scenery_.landmarks.size() && large < 2 + landmarks.size() / 2 &&
               place_large(scenery_.landmarks[large], wish)) {
      ++large;
    }
  }

  const double tree = std::clamp(0.8 * unit_, 32 * frame_.stage.scale(), 46 * frame_.stage.scale());
  if (scenery_.world != World::sky) {
    const Rect skyline{feet.x, frame_.horizon + 1, feet.width, scenery_.world == World::soil ? 0 : 0.3 * tree};
    for (const double share : {1.0, 0.75})
      scatter(scenery_.tall, skyline, share * tree, sparse ? 0.05 : -0.1, sparse ? 3 : 6);
  }
  const double area = feet.width * feet.height / (unit_ * unit_);
  const auto most = [&](double density) { return static_cast<int>(area * density * (sparse ? 0.55 : 1)) + 1; };
  if (scenery_.world != World::soil) {
    const double space = sparse || scenery_.world != World::land ? 0.1 : -0.16;
    const double density = scenery_.world == World::land ? 1 : (scenery_.world == World::sky ? 0.2 : 0.45);
    for (const auto& [share, count] : {std::pair(1.1, 0.1), {0.92, 0.12}, {0.76, 0.12}})
      scatter(scenery_.tall, feet, share * unit_, space, most(count * density));
  }
  for (const auto& [share, count] : {std::pair(0.52, 0.045), {0.4, 0.075}})
    scatter(scenery_.low, feet, share * unit_, sparse ? 0.3 : 0.22,
            most(scenery_.world == World::sky ? count / 2 : count));
}

void SceneWorld::draw(const std::vector<Rect>& landmarks, const std::function<void()>& draw_maze) {
  place_all(landmarks);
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
    for (const PlacedProp& placed : in_sky_) stickers_.draw(placed);
    for (const Figure& figure : figures_) {
      const bool on_ground = scenery_.world == World::land || scenery_.world == World::sea;
      if (!figure.lead && on_ground && figure.placed.box.height > 0.55 * unit_)
        draw_shadow(pen_, light, figure.placed.box.inset(0.12 * figure.placed.box.width, 0));
    }
    for (const Field& field : fields_) {
      if (!pen_.black_ink() && !field.plot->fence)
        pen_.line_art(
            {shared(field.edge), {}, 1, Stroke{light.ground.mixed(rgb(0xfff3cf), 0.55), 0.14 * unit_}, false});
      draw_patch(pen_, field.edge, field.plot->ground, kSceneryLine);
      if (field.plot->fence) draw_fence(pen_, field.edge, std::clamp(0.2 * unit_, 6.0, 12.0));
    }
  });
  add_clipped("walls", draw_maze);
  add_clipped("scenery", [&] {
    for (const Figure& figure : figures_) stickers_.draw(figure.placed, figure.lead);
  });
  if (pen_.black_ink() && !stage.bleeds) pen_.line_art({shared(edge), {}, 1, Stroke{kBlack, 1.2}});
}

}  // namespace mazebook::layout
