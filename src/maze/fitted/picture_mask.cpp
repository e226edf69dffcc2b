#include "maze/fitted/picture_mask.hpp"

#include "art/svg.hpp"
#include "base/diagnostic.hpp"
#include "maze/fitted/fit.hpp"
#include "maze/fitted/following.hpp"
#include "maze/fitted/organic.hpp"

namespace mazebook::maze {
namespace {

// A picture is tried as a small child's maze, and then if it is thin as an older child's. These are its area in cells.
constexpr std::array kTrialAreas{50.0, 110.0, 260.0};
// Shares of those cells that a maze has. Whole cells never fill a picture, so even a disc has only about 0.9.
constexpr double kAmpleShare = 0.44;
constexpr double kFairShare = 0.36;
constexpr double kLeastShare = 0.25;
// What it costs to give up more of the art. So does each part by which the openings are too close together.
constexpr double kPlainnessCost = 0.12;
constexpr double kAmpleSpan = 0.55;
constexpr double kBitmapPixels = 160;

struct Trial {
  std::shared_ptr<const Subject> subject;
  double area = 0;
  double scale = 0;
  double share = 0;
  double merit = -1;
};

Trial try_subject(std::shared_ptr<const Subject> subject, int way, double area) {
  const double scale = std::sqrt(area / static_cast<double>(std::max<std::int64_t>(subject->silhouette.area(), 1)));
  const Rect& bounds = subject->bounds;
  // A hair across the whole picture would need a vast lattice.
  if (bounds.width * bounds.height * scale * scale > 40 * area) return {};
  const std::optional<Grid> grid = fit_cells(Shape::square, subject, scale, false);
  if (!grid) return {};
  const double share = grid->cell_count() / area;
  const double shortfall = std::max(kAmpleSpan - grid->fitting->span, 0.0);
  return {std::move(subject), area, scale, share,
          std::min(share, kAmpleShare + kPlainnessCost) - way * kPlainnessCost - shortfall};
}

Bitmap small_silhouette(const Subject& subject) {
  const Rect& bounds = subject.bounds;
  const double pitch = std::max(bounds.width, bounds.height) / kBitmapPixels;
  Bitmap bitmap =
      Bitmap::blank(static_cast<int>(bounds.width / pitch) + 1, static_cast<int>(bounds.height / pitch) + 1);
  for (int y = 0; y < bitmap.height; ++y) {
    for (int x = 0; x < bitmap.width; ++x) {
      const Point middle = bounds.origin() + Point{x + 0.5, y + 0.5} * pitch;
      if (subject.silhouette.inside(static_cast<int>(middle.x), static_cast<int>(middle.y))) bitmap.set(x, y);
    }
  }
  return cropped(bitmap);
}

}  // namespace

Mask picture_mask(MaskKind kind, std::string source, const Drawing& drawing) {
  const SubjectCutter cutter(drawing);
  if (cutter.blank()) throw InputError(phrase("maze.blank_picture", {{"picture", source}}));

  std::vector<std::shared_ptr<const Subject>>
      subjects;  // For each way; null if it is no different from the one before.
  std::vector<bool> latest_floor;
  const auto subject_of = [&](int way) {
    if (way < std::ssize(subjects)) return subjects[way];
    std::vector<bool> floor = cutter.floor_patches(way);
    subjects.push_back(floor == latest_floor ? nullptr : std::make_shared<const Subject>(cutter.cut(floor)));
    latest_floor = std::move(floor);
    return subjects.back();
  };
  Trial best;
  for (const double area : kTrialAreas) {
    Trial here;
    for (int way = 0; way < SubjectCutter::kWays && here.merit < kAmpleShare - way * kPlainnessCost; ++way) {
      const std::shared_ptr<const Subject> subject = subject_of(way);
      if (Trial trial = subject ? try_subject(subject, way, area) : Trial(); trial.merit > here.merit)
        here = std::move(trial);
    }
    if (here.share > best.share + (best.share < kLeastShare ? 0 : kPlainnessCost)) best = std::move(here);
    if (best.share >= kFairShare) break;
  }
  if (best.share < kLeastShare) {
    throw InputError(phrase("maze.thin_picture", {{"picture", source}}), phrase("maze.choose_solid_picture"));
  }

  const Rect& bounds = best.subject->bounds;
  Mask mask{kind, std::move(source), small_silhouette(*best.subject)};
  mask.cell_share = best.share * best.area / (bounds.width * bounds.height * best.scale * best.scale);
  // A picture that was fair at the first trial can go smaller still.
  const double least_scale = best.scale * (best.area == kTrialAreas.front() ? 0.7 : 0.9);
  mask.least_columns = static_cast<int>(std::ceil(bounds.width * least_scale));
  mask.subject = std::move(best.subject);
  return mask;
}

Mask own_art_mask(std::string path, std::string drawing, std::string sha256) {
  Mask mask = picture_mask(MaskKind::picture, std::move(path), read_svg(drawing).drawing);
  mask.drawing = std::move(drawing);
  mask.sha256 = std::move(sha256);
  return mask;
}

std::shared_ptr<const Grid> make_roomy_grid(Recipe recipe) {
  constexpr int kMostEnlargements = 5;
  constexpr double kEnoughShare = 0.72;
  constexpr double kPlentyOfCells = 150;
  const Size asked = recipe.size;
  const double tiles =
      static_cast<double>(cell_count(recipe.shape, asked)) / (traits_of(recipe.shape).tile ? 1 : kOrganicCellArea);
  const double enough = kEnoughShare * (follows_picture(recipe) ? kFollowingYield : 1);
  for (int step = 0; step < kMostEnlargements; ++step) {
    try {
      std::shared_ptr<const Grid> grid = make_grid(recipe);
      if (grid->cell_count() >= std::min(enough * recipe.mask->cell_share * tiles, kPlentyOfCells)) return grid;
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): no room at all is only the worst case of too little.
    }
    recipe.size = {recipe.size.columns + (asked.columns + 11) / 12, recipe.size.rows + (asked.rows + 11) / 12};
  }
  return make_grid(recipe);
}

}  // namespace mazebook::maze
