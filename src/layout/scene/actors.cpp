#include "layout/scene/actors.hpp"

#include "layout/figure/illustration.hpp"

namespace mazebook::layout {
namespace {

// Between a picture and its neighbours. It holds the picture's white rim.
constexpr double kActorGap = 5;
constexpr double kSmallestActor = 18;
constexpr double kNarrowestArrow = 8;
constexpr double kShaftShare = 0.4;
constexpr double kHeadShare = 0.85;
constexpr double kMostSlide = 0.4;  // As a share of the picture. Beyond it, the arrow would point past it.

Rect lane_between(Point a, Point b, double width) { return Rect::between(a, b).inset(-width / 2); }

/// Tries every length of the arrow's two legs, and keeps the shortest that leaves room for the picture.
class ActorSearch {
 public:
  ActorSearch(const Clearing& clearing, const MazeFit& fit, const std::vector<Rect>& taken, Point tip, Point out,
              double width)
      : clearing_(clearing), fit_(fit), taken_(taken), tip_(tip), out_(out), width_(width) {}

  std::optional<Actor> best_for(Extent size) {
    const double step = 0.3 * width_;
    for (int i = 0; i * step < best_cost_; ++i) {
      const double stem = 1.35 * width_ + i * step;
      const Point elbow = tip_ + out_ * stem;
      if (!fit_.area.inset(0.3 * width_).contains(elbow) || is_taken(Rect::around(elbow, {width_ / 2, width_ / 2})))
        break;
      // A picture beside its arrow can face it, which one above or below cannot.
      try_end({tip_, elbow}, out_, size, stem + (out_.x == 0 ? 5 * width_ : 0));
      for (const Point aside : {perpendicular(out_), perpendicular(out_) * -1}) {
        const bool inward = dot(aside, fit_.area.centre() - elbow) > 0;
        for (int j = 0; stem + j * step < best_cost_; ++j) {
          const double arm = 1.35 * width_ + j * step;
          const Point end = elbow + aside * arm;
          const Rect lane = lane_between(elbow, end, 0.7 * width_);
          if (!fit_.area.contains(end) || is_taken(lane) || clearing_.touches_walls(lane)) break;
          try_end({tip_, elbow, end}, aside, size, stem + 1.2 * arm + (inward ? 0 : width_));
        }
      }
    }
    return best_;
  }

 private:
  [[nodiscard]] bool is_taken(const Rect& box) const {
    return std::ranges::any_of(taken_, [&](const Rect& other) { return other.overlaps(box); });
  }

  void try_end(const std::vector<Point>& arrow, Point along, Extent size, double cost) {
    const Point reach{along.x * (size.width / 2 + kActorGap), along.y * (size.height / 2 + kActorGap)};
    const Point ahead = arrow.back() + reach;
    const Rect centres = fit_.area.inset(size.width / 2 + kActorGap, size.height / 2 + kActorGap);
    for (const double wanted : {0.0, 0.12, -0.12, 0.25, -0.25}) {
      // It slides across the arrow's line, but no farther than the area allows.
      Point centre = ahead + Point{along.y * wanted * size.width, along.x * wanted * size.height};
      if (along.x == 0) centre.x = std::max(std::min(centre.x, centres.right()), centres.x);
      if (along.y == 0) centre.y = std::max(std::min(centre.y, centres.bottom()), centres.y);
      const double slide = std::abs(centre.x - ahead.x) / size.width + std::abs(centre.y - ahead.y) / size.height;
      const double total = cost + slide * 6 * width_;
      if (slide > kMostSlide || total >= best_cost_ || !centres.inset(-1e-6).contains(centre)) continue;
      const Rect box = Rect::around(centre, size);
      if (is_taken(box.inset(-kActorGap)) || clearing_.touches(box.inset(-2))) continue;
      best_ = Actor{box, false, arrow, width_};
      best_cost_ = total;
    }
  }

  const Clearing& clearing_;
  const MazeFit& fit_;
  const std::vector<Rect>& taken_;
  Point tip_;
  Point out_;
  double width_;
  std::optional<Actor> best_;
  double best_cost_ = 1e9;
};

}  // namespace

std::vector<Rect> Actor::footprint() const {
  std::vector<Rect> boxes;
  if (box) boxes.push_back(box->inset(-kActorGap));
  for (std::size_t i = 1; i < arrow.size(); ++i) boxes.push_back(lane_between(arrow[i - 1], arrow[i], arrow_width + 2));
  return boxes;
}

std::vector<Rect> way_out_of(const Maze& maze, const MazeFit& fit) {
  if (maze.finish.wall == kNone) return {};
  const Point mouth = fit.on_page(*maze.grid, maze.grid->middle_of(maze.finish.wall));
  return {lane_between(mouth, mouth + outward(maze.finish.side) * (fit.marks.label + fit.marks.arrow),
                       fit.marks.arrow / 2)};
}

Actor place_actor(const Prop& prop, const Maze& maze, const Opening& opening, const MazeFit& fit,
                  const std::vector<Rect>& taken) {
  const Grid& grid = *maze.grid;
  const Clearing clearing(grid, fit);
  const Point out = outward(opening.side);
  const Point mouth = fit.on_page(grid, grid.middle_of(opening.wall));
  // Where the outline slopes, the arrow stands back until its head is clear.
  const auto tip_for = [&](double width) {
    Point tip = mouth + out * std::clamp(0.12 * fit.scale, 2.0, 4.0);
    const auto head_touches = [&] {
      return clearing.touches_walls(Rect::around(tip + out * (0.7 * width), {0.8 * width, 0.8 * width}));
    };
    while (distance(tip, mouth) < 2 * width && head_touches()) tip = tip + out;
    return tip;
  };

  for (int shrinks = 0; fit.marks.label - 4 * shrinks >= kSmallestActor; ++shrinks) {
    const double height = (fit.marks.label - 4 * shrinks) * std::min(1.0, 1.9 / prop.aspect);
    // In a tight corner the arrow gives way before the picture does.
    for (const double width : {fit.marks.arrow, std::max(0.75 * fit.marks.arrow, kNarrowestArrow)}) {
      std::optional<Actor> actor =
          ActorSearch(clearing, fit, taken, tip_for(width), out, width).best_for({height * prop.aspect, height});
      if (!actor || !actor->box) continue;
      actor->mirrored = (mouth.x > actor->box->centre().x) != prop.faces_right;
      return *actor;
    }
  }
  const double width = fit.marks.arrow;
  return {std::nullopt, false, {tip_for(width), tip_for(width) + out * (1.2 * width)}, width};
}

void draw_actor(Pen& pen, const Prop& prop, const Actor& actor, bool enters, Colour arrow_colour) {
  if (actor.box) {
    // A bold line would clog the many small parts of a face.
    const double boldness = std::clamp(9.0 / static_cast<double>(prop.drawing->layers.size()), 0.5, 1.0);
    draw_picture(pen, prop.drawing, *actor.box,
                 {.mirrored = actor.mirrored && prop.mirrors,
                  .rim = std::min(0.035 * actor.box->height, 3.0),
                  .line = std::max(boldness * std::min(0.026 * actor.box->height, 2.3), 0.9)});
  }
  std::vector<Point> way = actor.arrow;
  if (enters) std::ranges::reverse(way);
  const double width = actor.arrow_width;
  const Point tip = way.back();
  const Point along = unit(tip - way[way.size() - 2]);
  const Point neck = tip - along * (kHeadShare * width);
  const Point wing = perpendicular(along) * (width / 2);
  const Point first = unit(way[1] - way[0]);
  Path shaft;
  // A tail that stood in the way out would seem to shut it.
  shaft.move_to(way[0] + first * ((kShaftShare / 2 + (enters ? 0 : 0.14)) * width));
  if (way.size() == 3) {
    const double radius = std::min({distance(way[1], neck), distance(shaft.points[0], way[1]), width});
    shaft.line_to(way[1] - first * radius);
    shaft.bend_to(way[1] + along * radius, way[1]);
  }
  shaft.line_to(neck + along * 0.5);
  const auto shared_shaft = shared(std::move(shaft));
  const auto head = shared(Path::polygon({tip, neck + wing, neck - wing}));
  // In black ink it is hollow, or it would pass for a wall.
  const Colour colour = pen.black_ink() ? kWhite : arrow_colour;
  const Colour edge = pen.black_ink() ? kBlack : kWhite;
  const double casing = std::min(0.2 * width, pen.black_ink() ? 3.2 : 4.0);
  pen.line_art({shared_shaft, {}, 1, Stroke{edge, kShaftShare * width + casing}});
  pen.line_art({head, {}, 1, Stroke{edge, casing}});
  pen.line_art({shared_shaft, {}, 1, Stroke{colour, kShaftShare * width}});
  pen.line_art({head, {}, 1, colour});
}

}  // namespace mazebook::layout
