#include <algorithm>
#include <cmath>
#include <vector>

#include "layout/figure/building/surroundings.hpp"

namespace mazebook::layout::building {
namespace {

constexpr int kHullSteps = 48;

class Shipwright {
 public:
  explicit Shipwright(const Easel& easel)
      : easel_(easel),
        finish_(easel.finish),
        deck_(easel.terraces.deck),
        module_(easel.terraces.module),
        random_(easel.terraces.style.branch(3)),
        ahead_(random_.chance(0.5) ? 1 : -1),
        striped_(random_.chance(0.5)),
        timber_(finish_.line_art ? kWhite : rgb(0xb97a48)) {}

  void draw(const Rect& bounds) {
    const int masts = bounds.width > 1.4 * bounds.height ? 5 : 3;
    const double spacing = 1.72 / masts;
    for (int away = masts / 2; away >= 0; --away) {
      const double top = bounds.y + (0.1 + 1.1 * away + 0.3 * random_.fraction()) * module_;
      for (const int hand : {-1, 1}) {
        if (away > 0 || hand > 0)
          draw_mast(hand * away * spacing, top, (away == 0 ? 0.53 : 0.43) * spacing * deck_.width / 2);
      }
    }
    easel_.outlined(band(-1, 0, -0.4 * module_), finish_.shaded(timber_));
    easel_.outlined(band(-1, 0, 0), finish_.line_art ? kWhite : timber_.mixed(kWhite, 0.22));
    Path seams;
    for (int seam = -9; seam <= 9; ++seam) {
      const double reach = deck_.width / 2 * std::pow(1 - std::abs(seam) / 10.0, 0.25) * 0.96;
      const Point middle = deck_.centre() + Point{0, deck_.height * seam / 20};
      seams.append(Path::polyline({middle - Point{reach, 0}, middle + Point{reach, 0}}));
    }
    easel_.stroke(seams, finish_.line_art ? finish_.floor : timber_, 0.7);
    draw_hull();
  }

 private:
  /// `along` runs from -1 at the stern to 1 at the bow. `down` is -1 on the far rail, 0 on the near one, and 1 at the
  /// waterline. Both ends sweep up.
  [[nodiscard]] Point at(double along, double down) const {
    const double end = std::pow(std::abs(along), 10);
    const double rail = deck_breadth(along) * deck_.height / 2;
    const double keel = (deck_.height / 2 + easel_.terraces.descent) * (1 - end * end);
    const double y = down < 0 ? -rail : rail + (keel - rail) * down;
    return deck_.centre() + Point{ahead_ * along * deck_.width / 2 * (1 - 0.13 * std::max(down, 0.0) * (1 - end * end)),
                                  y - end * end * 0.9 * module_};
  }

  /// Between two lines along the hull. The first may be lifted in the middle.
  [[nodiscard]] Path band(double from, double to, double lift = 0) const {
    std::vector<Point> outline;
    outline.reserve(2 * kHullSteps + 2);
    for (int step = 0; step <= 2 * kHullSteps + 1; ++step) {
      // Closer at the ends, where it bends most.
      const double along = heading(1 + (step <= kHullSteps ? step : step - 1) / (2.0 * kHullSteps)).y;
      outline.push_back(step <= kHullSteps ? at(along, from) + Point{0, lift * deck_breadth(along)} : at(along, to));
    }
    return Path::polygon(outline);
  }

  void draw_hull() const {
    const Point bow = at(1, 0);
    const Point sprit = bow + Point{ahead_ * 0.03 * deck_.width, -1.3 * module_};
    easel_.outlined(Path::polygon({at(0.985, 0), sprit, at(0.985, -1) - Point{ahead_ * 0.12 * module_, 0}}), timber_);
    draw_flag(easel_, at(-1, 0), 0.035 * deck_.width, finish_.roof);
    easel_.outlined(band(0, 1), timber_);
    easel_.outlined(band(0.8, 1), finish_.shaded(timber_));
    easel_.outlined(band(0.22, 0.6), finish_.line_art ? finish_.shaded(kWhite) : finish_.roof);
    easel_.outlined(band(0, 0.09), finish_.flag);
    const int ports = static_cast<int>(deck_.width / module_ / 3.2);
    for (int port = -ports; port <= ports; ++port) {
      const Point centre = at(0.82 * port / ports, 0.41);
      easel_.outlined(Path::circle(centre, 0.27 * module_), finish_.flag);
      easel_.fill(Path::circle(centre, 0.16 * module_), finish_.ink);
    }
    // Foam along the waterline.
    const int crests = 4 * ports;
    Path foam = Path::polyline({at(-0.9, 1)});
    for (const double bulge : {-0.36, 0.3}) {
      for (int crest = 1; crest <= crests; ++crest) {
        const Point from = foam.points.back();
        const Point to =
            at((bulge < 0 ? 0.9 : -0.9) * (2.0 * crest / crests - 1), 1) + Point{0, bulge < 0 ? 0 : 0.1 * module_};
        foam.curve_to(from + Point{0, bulge * module_}, to + Point{0, bulge * module_}, to);
      }
    }
    foam.close();
    finish_.line_art ? easel_.outlined(foam, kWhite) : easel_.fill(foam, finish_.land.mixed(kWhite, 0.72));
  }

  /// A square sail that bellies toward the bow: the strip of it between two shares of its width, from -1 to 1.
  [[nodiscard]] Path sail(const Rect& box, double from, double to) const {
    const auto point = [&](double across, double down) {
      const double belly = 4 * down * (1 - down);
      return Point{box.centre().x + box.width / 2 * (across * (0.8 + 0.2 * down) + ahead_ * 0.14 * belly),
                   box.y + box.height * down * (0.84 + 0.16 * across * across)};
    };
    constexpr int kSteps = 10;
    std::vector<Point> outline;
    outline.reserve(3 * kSteps + 1);
    for (int step = 0; step < kSteps; ++step) outline.push_back(point(from, 1.0 * step / kSteps));
    for (int step = 0; step < kSteps; ++step) outline.push_back(point(from + (to - from) * step / kSteps, 1));
    for (int step = kSteps; step >= 0; --step) outline.push_back(point(to, 1.0 * step / kSteps));
    return Path::polygon(outline);
  }

  /// It stands behind the maze, and its sails hang down to where the maze would hide them.
  void draw_mast(double along, double top, double half_sail) const {
    const Terraces& terraces = easel_.terraces;
    const Point foot = at(along, -1);
    double skyline = foot.y;
    for (const Terraces::Place& place : terraces.ground) {
      const Point seen = terraces.seen(place.plan(), place.height());
      if (std::abs(seen.x - foot.x) < 1) skyline = std::min(skyline, seen.y - 0.55 * terraces.figure);
    }
    const double head = top + 0.75 * module_;
    easel_.stroke(
        Path::polyline({at(std::max(along - 0.42, -1.0), -1), {foot.x, head}, at(std::min(along + 0.42, 1.0), -1)}),
        finish_.ink, 0.6);
    easel_.outlined(Path::rectangle({foot.x - 0.11 * module_, head, 0.22 * module_, foot.y - head}), timber_);
    draw_flag(easel_, {foot.x, head}, 0.75 * module_, finish_.roof);
    const double room = skyline - head - 0.3 * module_;
    for (const Rect& box : {Rect{foot.x - half_sail, skyline - 0.6 * room, 2 * half_sail, 0.62 * room},
                            Rect{foot.x - 0.72 * half_sail, skyline - room, 1.44 * half_sail, 0.39 * room}}) {
      easel_.fill(sail(box, -1, 1), finish_.line_art ? kWhite : rgb(0xf8e9cb));
      const Colour stripe = finish_.line_art ? finish_.shaded(kWhite) : finish_.roof.mixed(kWhite, 0.15);
      for (const double from : striped_ ? std::vector{-5.0 / 7, -1.0 / 7, 3.0 / 7} : std::vector{-1.0, 5.0 / 7})
        easel_.fill(sail(box, from, from + 2.0 / 7), stripe);
      easel_.stroke(sail(box, -1, 1), finish_.ink);
      easel_.outlined(Path::rectangle(Rect::around({foot.x, box.y}, {0.9 * box.width, 0.16 * module_}), 0.07 * module_),
                      timber_);
    }
  }

  const Easel& easel_;
  const Finish& finish_;
  Rect deck_;
  double module_;
  Random random_;
  double ahead_;  // 1 if it sails to the right, or -1.
  bool striped_;
  Colour timber_;
};

}  // namespace

void draw_ship(const Easel& easel, const Rect& bounds) { Shipwright(easel).draw(bounds); }

}  // namespace mazebook::layout::building
