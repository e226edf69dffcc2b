#include "layout/journey/map_page.hpp"

#include <algorithm>
#include <cmath>

#include "layout/journey/journey_page.hpp"
#include "layout/journey/scenes.hpp"
#include "layout/scene/scene_page.hpp"

namespace mazebook::layout {
namespace journey_map {
namespace {

// On a Letter page. In a longer book, a stop stands for several mazes.
constexpr double kMostStops = 126;

/// What stands at one step along the road.
struct Stop {
  int number = kNone;
  const Prop* picture = nullptr;
  std::string name;
};

std::vector<Stop> stops_of(const Contents& contents, const Episode& first, int most) {
  const Episodes& episodes = contents.pagination.episodes;
  const auto count = static_cast<int>(episodes.size());
  const int stride = (count + most - 1) / most;
  const auto chapter_at = [&](int i) { return i < count && episodes[i] ? episodes[i]->chapter : nullptr; };
  std::vector<Stop> stops{{.picture = &first.hero}, {}};
  for (int i = 0; i < count; ++i) {
    const Chapter* chapter = chapter_at(i);
    const bool ends_chapter = chapter != nullptr && chapter != chapter_at(i + 1);
    if ((i + 1) % stride == 0 || ends_chapter || i + 1 == count) stops.push_back({contents.plan[i].number});
    if (ends_chapter) stops.insert(stops.end(), {{}, {kNone, &chapter->goal, chapter->title}, {}});
  }
  if (stops.back().number == kNone) stops.pop_back();
  return stops;
}

/// Back and forth down the field, with a wave in each row.
Line road_over(const Rect& field, int rows) {
  const double pitch = field.height / rows;
  const double turn = pitch / 2;
  const Rect run = field.inset(turn + 0.16 * pitch, 0);
  constexpr int kPoints = 24;
  Line road;
  for (int row = 0; row < rows; ++row) {
    const double y = field.y + (row + 0.66) * pitch;
    const double way = row % 2 == 0 ? 1 : -1;
    for (int i = 0; i <= kPoints; ++i) {
      const double wave = 0.05 * pitch * (1 + heading(2.0 * i / kPoints).y);
      road.push_back({run.centre().x + way * run.width * (1.0 * i / kPoints - 0.5), y - wave});
    }
    const Point centre = road.back() + Point{0, turn};
    for (int i = 1; i < 8 && row + 1 < rows; ++i) road.push_back(centre + heading(way * i / 16) * turn);
  }
  return road;
}

std::vector<Point> spread_along(const Line& road, std::size_t count) {
  double whole = 0;
  for (std::size_t i = 1; i < road.size(); ++i) whole += distance(road[i - 1], road[i]);
  const double step = whole / static_cast<double>(count - 1);
  std::vector<Point> points{road.front()};
  double left = step;
  for (std::size_t i = 1; i < road.size(); ++i) {
    const double length = distance(road[i - 1], road[i]);
    while (left < length) {
      points.push_back(road[i - 1] + (road[i] - road[i - 1]) * (left / length));
      left += step;
    }
    left -= length;
  }
  points.resize(count, road.back());
  return points;
}

}  // namespace
}  // namespace journey_map

void draw_journey_map(Pen& pen, const Contents& contents, const PageFrame& frame) {
  using namespace journey_map;
  const Book& book = contents.book;
  const Episodes& episodes = contents.pagination.episodes;
  const auto found = std::ranges::find_if(episodes, [](const auto& one) { return one != nullptr; });
  Episode episode = **found;
  episode.is_finale = false;
  episode.scenery.landmarks.clear();
  const Template& look = *book.sections[contents.plan[found - episodes.begin()].section].look;

  const Stage stage = page_stage(book, frame);
  const Rect inner = inside_stage(stage, frame.body);
  const double scale = Stage{inner}.scale();
  const Rect title = Rect{inner.x, inner.y + 6 * scale, inner.width, 46 * scale}.inset(0.115 * inner.width, 0);
  const Rect field = inner.without_top(112 * scale);
  SceneFrame scene{stage, field.y, {title}};
  const std::vector<Stop> stops =
      stops_of(contents, episode, std::max(static_cast<int>(kMostStops * scale * scale), 12));
  const double roominess = field.height / field.width;
  const int rows =
      std::clamp(static_cast<int>(std::lround(std::sqrt(static_cast<double>(stops.size()) * roominess / 2.6))), 2, 8);
  const double pitch = field.height / rows;
  Trails road;
  road.lines = {road_over(field, rows)};
  const std::vector<Point> places = spread_along(road.lines.front(), stops.size());
  const double radius = std::min({0.44 * distance(places[0], places[1]), 0.19 * pitch, 22 * scale});

  std::vector<PlacedProp> pictures;
  Group words = pen.record([&] {
    draw_scene_title(pen, book.labels("map"), episode, look, title);
    const Rect task{inner.x, title.bottom(), inner.width, std::max(32 * scale, 18.0)};
    scene.covered.push_back(draw_story(pen, book.labels("map_task"), episode, look, task, std::max(17 * scale, 7.5)));
    for (std::size_t i = 0; i < stops.size(); ++i) {
      const Point at = places[i];
      if (stops[i].number != kNone) {
        pen.stroke(Path::circle(at, radius), {pen.black_ink() ? kBlack : kOutlineBrown, 1}, kWhite);
        const Lettering style = body_style(look).sized(std::max(0.95 * radius, 7.0));
        pen.line(std::to_string(stops[i].number), style, at + Point{0, 0.36 * style.size}, Align::centre,
                 std::max(1.7 * radius, 30.0));
      }
      if (stops[i].picture == nullptr) continue;
      const double size = std::min(0.62 * pitch, 110 * scale);
      const Point foot = inner.inset(0.62 * size, 0).nearest_to(at + Point{0, 0.6 * radius});
      pictures.push_back(
          stood_in(*stops[i].picture, {foot.x - 0.6 * size, foot.y - size, 1.2 * size, size}, inner.centre().x));
      const double type = std::max(10.5 * scale, 7.0);
      const Point middle = inner.inset(7 * type, 0).nearest_to({foot.x, at.y + radius + 0.7 * type});
      Rect name = Rect::around(middle, {14 * type, 2.4 * type});
      // In a bend there are stops below it, so it rises until it is clear of their numbers.
      const double width = 0.5 * type * static_cast<double>(stops[i].name.size());
      const auto is_hidden = [&](const Stop& stop) {
        const Rect ink = Rect::around(name.centre(), {std::min(width, name.width), 1.3 * type});
        const Point place = places[&stop - stops.data()];
        return stop.number != kNone && distance(place, ink.nearest_to(place)) < radius;
      };
      while (name.y > foot.y - size && std::ranges::any_of(stops, is_hidden)) name.y -= 2;
      scene.covered.push_back(draw_story(pen, stops[i].name, episode, look, name, type));
    }
    draw_footer_plate(pen, frame, stage);
  });

  SceneWorld world(pen, episode, scene, std::min(0.5 * pitch, 56 * scale), Random(book.seed, "map"));
  const PathPainter painter{pen, {}, 1, 1.5 * radius};
  keep_paths_clear(world.room(), road, painter, *episode.terrain);
  for (const Point place : places) world.room().take_disc(place, radius + 1);
  for (const PlacedProp& picture : pictures) world.add_character(picture);
  world.draw({}, [&] { painter.paint(road, shared(smooth_path(road.lines)), *episode.terrain); });
  pen.add(std::move(words));
  pen.page().bookmarks.push_back({book.labels("map")});
}

}  // namespace mazebook::layout
