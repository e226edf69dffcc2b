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

Rect lane_between(Point a, Point b, double width) { return Rect::between(a, b).inset(-width / 2); }

Point mouth_on_page(const Grid& grid, const MazeFit& fit, const Opening& opening) {
  return fit.box.origin() + (grid.middle_of(opening.wall) - grid.bounds.origin()) * fit.scale;
}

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
    for (const double slide : {0.0, 0.12, -0.12, 0.25, -0.25, 0.4, -0.4}) {
      const double total = cost + std::abs(slide) * 2 * width_;
      if (total >= best_cost_) return;
      const Point shift{along.y * slide * size.width, along.x * slide * size.height};
      const Rect box = Rect::around(arrow.back() + reach + shift, size);
      const Rect room = box.inset(-kActorGap);
      if (!fit_.area.contains(room.origin()) || !fit_.area.contains({room.right(), room.bottom()})) continue;
      if (is_taken(room) || clearing_.touches(box.inset(-2))) continue;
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
  const Point mouth = mouth_on_page(*maze.grid, fit, maze.finish);
  return {lane_between(mouth, mouth + outward(maze.finish.side) * (fit.marks.label + fit.marks.arrow),
                       fit.marks.arrow / 2)};
}

Actor place_actor(const Prop& prop, const Maze& maze, const Opening& opening, const MazeFit& fit,
                  const std::vector<Rect>& taken) {
  const Grid& grid = *maze.grid;
  const Clearing clearing(grid, fit);
  const Point out = outward(opening.side);
  const Point mouth = mouth_on_page(grid, fit, opening);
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
    draw_picture(pen, prop.drawing, *actor.box,
                 {.mirrored = actor.mirrored && prop.mirrors,
                  .rim = std::min(0.035 * actor.box->height, 3.0),
                  .line = std::clamp(0.026 * actor.box->height, 0.9, 2.3)});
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
  shaft.move_to(way[0] + first * (kShaftShare * width / 2));
  if (way.size() == 3) {
    const double radius = std::min({distance(way[1], neck), distance(shaft.points[0], way[1]), width});
    shaft.line_to(way[1] - first * radius);
    shaft.bend_to(way[1] + along * radius, way[1]);
  }
  shaft.line_to(neck + along * 0.5);
  const auto shared_shaft = std::make_shared<const Path>(std::move(shaft));
  const auto head = std::make_shared<const Path>(Path::polygon({tip, neck + wing, neck - wing}));
  const Colour colour = pen.black_ink() ? kBlack : arrow_colour;
  const double casing = std::min(0.2 * width, 4.0);
  pen.line_art({shared_shaft, {}, 1, Stroke{kWhite, kShaftShare * width + casing}});
  pen.line_art({head, {}, 1, Stroke{kWhite, casing}});
  pen.line_art({shared_shaft, {}, 1, Stroke{colour, kShaftShare * width}});
  pen.line_art({head, {}, 1, colour});
}

}  // namespace mazebook::layout
