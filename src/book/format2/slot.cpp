#include "book/format2/slot.hpp"

#include <algorithm>
#include <array>

#include "book/usual_page.hpp"
#include "maze/fitted/following.hpp"
#include "printing/printer.hpp"

namespace mazebook::book::format2 {
namespace {

// A maze that is wider than this many times its height has its ends at the sides.
constexpr double kWideMaze = 1.3;
// Ink beyond the outer wall's centre line, in cells.
constexpr double kRim = 0.3;

/// What a page takes from its mazes, in points.
struct Furniture {
  Extent margins;  ///< Both together, with the page number and any banner.
  double heading = 0;
  double caption = 0;
  double small = 0;
  bool pictures = false;  ///< They mark the ends, in place of small words.
};

// `classic`, with no banner or captions.
constexpr Furniture kUsual{kUsualMargins, 20, 0, 9.5};
// With Lulu's widest gutter, a banner and captions: `large-print` with `worksheet`'s outer margin, and `kids`.
constexpr std::array kTightest{Furniture{{inches(1.9) + 2, inches(1.1) + 103}, 26, 18, 18},
                               Furniture{{inches(1.85) + 2, inches(1.1) + 84}, 24, 16, 11, true}};
// `worksheet` has the narrowest margins, and no page has less above and below than the usual.
constexpr Extent kLeastMargins{inches(1.3), kUsual.margins.height};

Extent inside(Extent trim, Extent margins) { return {trim.width - margins.width, trim.height - margins.height}; }

Extent maze_area(Extent body, bool wide, int per_page, const Furniture& furniture) {
  int columns = per_page < 4 ? 1 : 2;
  int rows = per_page / columns;
  if (wide) std::swap(columns, rows);
  const Extent cell{(body.width - 26.0 * (columns - 1)) / columns, (body.height - 14.0 * (rows - 1)) / rows};
  const double most = std::max(cell.height / 8, 12.0);
  const bool several = per_page > 1;
  const double heading = std::min((several ? 1.05 : 1.4) * furniture.heading, most);
  const double caption = std::min((several ? 2.3 : 2.8) * furniture.caption, std::max(most, 20.4));
  return {cell.width, cell.height - heading - caption - (several ? 1.3 * furniture.small + 6 : 12)};
}

double arrow_in(Extent area) { return std::clamp(0.028 * std::min(area.width, area.height), 7.0, 14.0); }

/// A word or a picture is left out where two would take over 45% of a slot's height.
double marks_in(Extent area, const Furniture& furniture) {
  const double arrow = arrow_in(area);
  const double picture = std::clamp(0.115 * std::min(area.width, area.height), 25.0, 62.0);
  const double depth = (furniture.pictures ? 0.8 * arrow + picture : arrow + furniture.small) + 5;
  return std::max(std::min(depth, 0.225 * area.height), arrow + 2);
}

bool ends_anywhere(Openings openings) { return openings == Openings::random || openings == Openings::farthest; }

}  // namespace

SlotRoom::SlotRoom(Extent trim, int per_page) {
  const bool wide = is_wide_page(trim);
  const Extent usual = maze_area(inside(trim, kUsual.margins), wide, per_page, kUsual);
  usual_ = {usual, marks_in(usual, kUsual), marks_in(usual, kUsual)};

  // Marks grow with a slot's shorter side, so a wider page can leave less height, and a taller one less width.
  const Extent roomiest = maze_area(inside(trim, kLeastMargins), wide, per_page, kUsual);
  for (const Furniture& furniture : kTightest) {
    const Extent area = maze_area(inside(trim, furniture.margins), wide, per_page, furniture);
    // Where mazes share a page, they may count on its words and pictures giving way.
    const double arrows = arrow_in(roomiest) + 2;
    tightest_.push_back(per_page > 1 ? Area{area, arrows, arrows}
                                     : Area{area, marks_in({roomiest.width, area.height}, furniture),
                                            marks_in({area.width, roomiest.height}, furniture)});
  }
}

SlotRoom SlotRoom::with_arrows_alone() const {
  SlotRoom room = *this;
  const double arrows = arrow_in(usual_.size) + 2;
  room.usual_ = {usual_.size, arrows, arrows};
  for (Area& area : room.tightest_) area = {area.size, arrows, arrows};
  return room;
}

SlotRoom SlotRoom::with_passage(double passage) const {
  SlotRoom room = *this;
  room.passage_ = passage;
  return room;
}

double SlotRoom::least_cell(const Recipe& recipe) const {
  constexpr double kNarrowestInPicture = millimetres(1.8);
  const double passage = std::max(passage_, follows_picture(recipe) ? kNarrowestInPicture : 0);
  return std::max(kSmallestPuzzleCell, passage / clear_share(recipe));
}

double SlotRoom::aspect(Openings openings, bool with_heroes) const {
  const Extent size = usual_.size;
  const double marks =
      2 * (with_heroes ? std::min(inches(1), std::max(size.width, size.height) / 8) : usual_.marks_above);
  const auto ratio = [](double width, double height) {
    return std::clamp(std::max(width, 1.0) / std::max(height, 1.0), 0.4, 2.5);
  };
  if (ends_anywhere(openings)) return ratio(size.width - marks, size.height - marks);
  // Each keeps clear of the proportions at which the ends move to other sides.
  const double upright = std::min(ratio(size.width, size.height - marks), 0.95 * kWideMaze);
  const double lying = std::max(ratio(size.width - marks, size.height), 1.08 * kWideMaze);
  const auto area = [](double aspect, Extent room) {
    const double height = scale_to_fit({aspect, 1}, room);
    return aspect * height * height;
  };
  return area(lying, {size.width - marks, size.height}) > area(upright, {size.width, size.height - marks}) ? lying
                                                                                                           : upright;
}

double SlotRoom::Area::scale_for(Extent bounds, Openings openings) const {
  const bool beside = bounds.width > kWideMaze * bounds.height;
  const bool anywhere = ends_anywhere(openings);
  return scale_to_fit({bounds.width + 2 * kRim, bounds.height + 2 * kRim},
                      {size.width - (beside || anywhere ? 2 * marks_beside : 0),
                       size.height - (!beside || anywhere ? 2 * marks_above : 0)});
}

double SlotRoom::usual_scale(Extent bounds, Openings openings) const { return usual_.scale_for(bounds, openings); }

double SlotRoom::least_scale(Extent bounds, Openings openings) const {
  double scale = usual_scale(bounds, openings);
  for (const Area& area : tightest_) scale = std::min(scale, area.scale_for(bounds, openings));
  return scale;
}

}  // namespace mazebook::book::format2
