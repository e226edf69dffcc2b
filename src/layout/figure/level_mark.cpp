#include "layout/figure/level_mark.hpp"

#include <algorithm>

#include "spec/difficulty.hpp"

namespace mazebook::layout {
namespace {

constexpr int kStars = 5;

Path stars(int first, int end, Point right, double pitch) {
  Path path;
  for (int star = first; star < end; ++star)
    path.append(Path::star({right.x - (kStars - star - 0.5) * pitch, right.y - 0.38 * pitch}, 0.46 * pitch));
  return path;
}

Path flash(Point centre, double height) {
  return Path::polygon({{0.16, -0.5}, {0.07, -0.11}, {0.32, -0.11}, {-0.16, 0.5}, {-0.07, 0.11}, {-0.32, 0.11}})
      .placed(centre, height);
}

double draw_extreme(Pen& pen, const Template& look, const Labels& labels, Point at, double heading_size,
                    double most_width) {
  const bool named = look.level == LevelMark::name;
  const std::string name = labels("extreme");
  const double height = std::min(0.84 * heading_size, most_width / 5.6);
  const double pitch = 0.76 * height;
  const Lettering style = body_style(look).sized(0.72 * height).coloured(kWhite);
  const double most_inside = most_width - 1.55 * height;
  const double inside = named ? pen.turned_line_size(name, style, {most_inside, 2 * height}).width : kStars * pitch;
  const Rect badge = Rect::between({at.x - inside - 1.55 * height, at.y - 0.85 * height}, {at.x, at.y + 0.15 * height});
  pen.fill(Path::rectangle(badge, height / 2), look.accent);
  pen.fill(flash({badge.x + 0.66 * height, badge.centre().y}, 0.8 * height), kWhite);
  const double right = at.x - 0.42 * height;
  if (named) {
    pen.line(name, style, {right, badge.centre().y + 0.25 * height}, Align::right, most_inside);
  } else {
    pen.fill(stars(0, kStars, {right, badge.centre().y + 0.41 * pitch}, pitch), kWhite);
  }
  return badge.width;
}

}  // namespace

double draw_level(Pen& pen, int level, const Template& look, const Labels& labels, Point at, double heading_size,
                  double most_width) {
  const int tier = tier_of(level);
  if (look.level == LevelMark::none) return 0;
  if (tier >= kStars) return draw_extreme(pen, look, labels, at, heading_size, most_width);
  if (look.level == LevelMark::name) {
    return pen.line(labels(kLevelNames[tier]), body_style(look).sized(0.66 * heading_size).coloured(look.accent), at,
                    Align::right, most_width);
  }
  const double pitch = std::min(0.72 * heading_size, most_width / kStars);
  pen.fill(stars(0, tier + 1, at, pitch), look.accent);
  if (tier + 1 < kStars) pen.fill(stars(tier + 1, kStars, at, pitch), Colour::grey(0.8));
  return kStars * pitch;
}

}  // namespace mazebook::layout
