#include "maze/fitted/following.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "art/fitting/face.hpp"
#include "art/fitting/inner_lines.hpp"
#include "art/fitting/posing.hpp"
#include "maze/fitted/assembly.hpp"
#include "maze/fitted/fit.hpp"
#include "maze/fitted/lattice.hpp"
#include "maze/mask.hpp"

// The picture is changed before tiles are cut on it, so the rest of fitting knows nothing of this. The face is taken
// out of the floor. The floor is slit along each inner line, except in a few whole tiles, which are the ways across.
// Either may shut part of the picture off, so what the maze reaches is measured, and a plainer picture is tried.
namespace mazebook::maze {
namespace following {
namespace {

// In corridors.
constexpr double kGapSpacing = 5;
constexpr double kCloseGapSpacing = 3;
constexpr double kOrganicGap = 1.3;
constexpr double kWayRound = 1.3;
// In pixels. In a finer maze, the ends of a slit would leave one tile too narrow to pass.
constexpr double kFinestSingleGap = 30;
constexpr double kFinestWithLines = 14;
constexpr double kEnoughReach = 0.9;
constexpr double kCostOfPlainness = 0.04;

/// Hexagons' own doors are no wider than a fitted maze's narrowest, and organic cells' are about the same.
double widening_for(Shape shape) { return traits_of(shape).right_angles ? 0.1 : 0; }

/// Which tile a pixel is in, and how far from its middle in corridors.
using TileFinder = std::function<std::pair<int, double>(Point pixel)>;

/// What is left of the lines, with a gap in about every `spacing` corridors of each. With no tiles, all gaps are alike.
Polygons with_gaps(const std::vector<InnerLine>& lines, double corridor, double spacing, const TileFinder& tile_at) {
  Polygons pieces;
  const double per_corridor = corridor / kLinePointPitch;
  for (const InnerLine& line : lines) {
    const auto count = static_cast<int>(line.size());
    const int gaps = std::max(static_cast<int>(std::lround(count / (spacing * per_corridor))), 1);
    std::vector<bool> open(count);
    for (int gap = 0; gap < gaps; ++gap) {
      const double middle = (gap + 0.5) * count / gaps;
      int best = kNone;
      double least = 0;
      for (int i = gap * count / gaps; i < (gap + 1) * count / gaps; i += 3) {
        if (!line[i].roomy) continue;
        const double cost = 0.1 * std::abs(i - middle) / per_corridor + (tile_at ? tile_at(line[i].at).second : 0);
        if (best != kNone && cost >= least) continue;
        best = i;
        least = cost;
      }
      if (best == kNone) continue;
      for (const int way : {-1, 1}) {
        int tiles_left = way > 0 && corridor < kFinestSingleGap ? 2 : 1;
        int tile = tile_at ? tile_at(line[best].at).first : kNone;
        for (int i = best; i >= 0 && i < count; i += way) {
          if (!tile_at && std::abs(i - best) > kOrganicGap / 2 * per_corridor) break;
          const int here = tile_at ? tile_at(line[i].at).first : kNone;
          if (std::exchange(tile, here) != here && --tiles_left == 0) break;
          open[i] = true;
        }
      }
    }
    for (int i = 0; i < count; ++i) {
      if (open[i]) continue;
      if (i == 0 || open[i - 1]) pieces.emplace_back();
      pieces.back().push_back(line[i].at);
    }
  }
  std::erase_if(pieces, [](const std::vector<Point>& piece) { return piece.size() < 3; });
  return pieces;
}

/// One state of the picture, at the scale of the recipe's size.
class Laying {
 public:
  Laying(Shape shape, Subject subject, Extent box)
      : shape_(shape),
        subject_(std::make_shared<const Subject>(std::move(subject))),
        scale_(scale_to_fit(subject_->bounds.extent(), box)),
        corridor_(traits_of(shape).step / scale_),
        edge_(*subject_, 1 / corridor_) {}

  [[nodiscard]] std::vector<InnerLine> lines(bool on_ground) const {
    return corridor_ < kFinestWithLines ? std::vector<InnerLine>() : inner_lines_of(*subject_, corridor_, on_ground);
  }

  [[nodiscard]] std::optional<Grid> plain() const {
    return fit_cells(shape_, subject_, scale_, true, widening_for(shape_));
  }

  [[nodiscard]] std::optional<Grid> along(const std::vector<InnerLine>& lines, double spacing,
                                          std::size_t attempt) const {
    const auto slit = [&](const TileFinder& tile_at) {
      return std::make_shared<const Subject>(slit_along(*subject_, with_gaps(lines, corridor_, spacing, tile_at)));
    };
    if (traits_of(shape_).tile == nullptr) return fit_cells(shape_, slit({}), scale_, false);
    const Grid tiles = covering_lattice(shape_, edge_.bounds());
    const std::vector<Point> offsets = promising_offsets(tiles, edge_);
    const Point offset = offsets[attempt % offsets.size()];
    const Buckets centres(tiles.centres, tiles.bounds, 1);
    const Fitting fitting{slit([&](Point pixel) {
                            const Point point = (pixel - subject_->bounds.origin()) * (1 / corridor_) - offset;
                            std::pair<double, int> nearest{2, kNone};
                            centres.for_each_in(Rect::around(point, {2.4, 2.4}), [&](int tile) {
                              nearest = std::min(nearest, {distance(tiles.centres[tile], point), tile});
                            });
                            return std::pair{nearest.second, nearest.first};
                          }),
                          scale_};
    const FloorEdge edge(*fitting.subject, 1 / corridor_, widening_for(shape_));
    return assemble_grid(shape_, FloorPlan(cut_tiles(tiles, offset, edge), edge), edge, fitting);
  }

  /// The share of the roomy floor that has a cell near it; less if the openings are close together.
  [[nodiscard]] double reach_of(const Grid& grid) const {
    constexpr int kSamples = 2;
    constexpr int kNear = 3;
    const Depths depths(edge_, kSamples);
    std::vector<bool> reached(static_cast<std::size_t>(depths.columns() + 2 * kNear) * (depths.rows() + 2 * kNear));
    const auto flag = [&](int column, int row) {
      return reached[(row + kNear) * (depths.columns() + 2 * kNear) + column + kNear];
    };
    for (const Point centre : grid.centres) {
      for (int down = -kNear; down <= kNear; ++down) {
        for (int across = -kNear; across <= kNear; ++across) {
          if (across * across + down * down <= kNear * kNear)
            flag(depths.column_of(centre.x / grid.step()) + across, depths.row_of(centre.y / grid.step()) + down) =
                true;
        }
      }
    }
    double roomy = 1e-9;
    double near = 0;
    for (int row = 0; row < depths.rows(); ++row) {
      for (int column = 0; column < depths.columns(); ++column) {
        if (depths.at(column, row) < 0.4) continue;
        ++roomy;
        near += flag(column, row) ? 1 : 0;
      }
    }
    return near / roomy * std::min(0.5 + grid.fitting->span, 1.0);
  }

 private:
  Shape shape_;
  std::shared_ptr<const Subject> subject_;
  double scale_;
  double corridor_;  // In pixels.
  FloorEdge edge_;
};

Subject posed(Subject subject, const Recipe& recipe, Extent box) {
  // Lines part the colours, so black ink needs no tint to.
  subject.shaded_below = 0;
  if (recipe.fitting == kTurned) return turned(subject);
  if (recipe.fitting != kFilled) return subject;
  subject = surrounded(subject, box, kWayRound * traits_of(recipe.shape).step / box.width);
  // But only one even tint, up to its outline, lifts a picture from the maze round it.
  subject.shaded_below = 1;
  return subject;
}

}  // namespace
}  // namespace following

bool follows_picture(const Recipe& recipe) {
  return recipe.mask && recipe.mask->subject && recipe.mask->kind != MaskKind::text && is_fitted(recipe) &&
         std::ranges::find(kFollowingNames, recipe.fitting) != kFollowingNames.end();
}

double fitted_clear_share(const Recipe& recipe) {
  return 0.45 + (follows_picture(recipe) ? 2 * following::widening_for(recipe.shape) : 0);
}

std::optional<Grid> fit_following_picture(const Recipe& recipe) {
  using namespace following;
  const Extent box = box_of(recipe.shape, recipe.size);
  const bool filled = recipe.fitting == kFilled;
  std::vector<Subject> subjects{*recipe.mask->subject};
  if (std::optional<Subject> faced = with_whole_face(subjects.front()))
    subjects.insert(subjects.begin(), *std::move(faced));

  std::optional<Grid> best;
  double most = -1;
  int tried = 0;
  for (Subject& subject : subjects) {
    const Laying laying(recipe.shape, posed(std::move(subject), recipe, box), box);
    const auto will_do = [&](std::optional<Grid> grid) {
      const double cost = kCostOfPlainness * tried++;
      if (!grid) return false;
      const double reach = laying.reach_of(*grid);
      if (reach - cost > most) {
        most = reach - cost;
        best = std::move(grid);
      }
      return reach >= kEnoughReach;
    };
    const std::vector<InnerLine> lines = laying.lines(filled);
    if (!lines.empty() &&
        (will_do(laying.along(lines, kGapSpacing, 0)) || will_do(laying.along(lines, kCloseGapSpacing, 1))))
      break;
    // With no line round it, a filled picture's tint would be a stain.
    if ((filled && best) || will_do(laying.plain())) break;
  }
  return best;
}

}  // namespace mazebook::maze
