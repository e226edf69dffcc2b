#include "maze/fitted/fit.hpp"

#include <map>

#include "base/diagnostic.hpp"
#include "maze/fitted/assembly.hpp"
#include "maze/fitted/following.hpp"
#include "maze/fitted/lattice.hpp"
#include "maze/fitted/organic.hpp"
#include "maze/mask.hpp"

namespace mazebook::maze {
namespace {

constexpr int kOrganicSamples = 4;

/// In a small maze, where the tiles lie decides whether the neck has a passage. In a large one it hardly matters.
int attempts_for(const FloorEdge& floor_edge, bool thorough) {
  const double area = floor_edge.bounds().width * floor_edge.bounds().height;
  if (!thorough) return 1;
  return area < 130 ? 4 : (area < 300 ? 2 : 1);
}

/// Its cells, and how much of the picture they reach across.
double merit_of(const FloorPlan& plan, const FloorEdge& floor_edge) {
  std::optional<Rect> reach;
  for (const Room& room : plan.rooms()) {
    if (room.in_maze) reach = reach.value_or(Rect::around(room.centre, {})).including(room.centre);
  }
  if (!reach) return 0;
  const double spread = (reach->width + reach->height) / (floor_edge.bounds().width + floor_edge.bounds().height);
  return (plan.cell_count() + 0.5 * static_cast<double>(plan.doors().size())) * (1 + spread);
}

/// Whether its cells come near every side of the floor. They do not if a neck is too narrow to pass.
bool spans_floor(const Grid& grid) {
  constexpr double kLongestNook = 2.5;
  const Fitting& fitting = *grid.fitting;
  Rect reach = Rect::around(grid.centres.front(), {});
  for (const Point centre : grid.centres) reach = reach.including(centre);
  reach = reach.inset(-kLongestNook * grid.step());
  return std::ranges::all_of(fitting.subject->floor, [&](const Contour& contour) {
    return std::ranges::all_of(
        contour, [&](const Curve& curve) { return reach.contains(fitting.from_subject(curve.points[0])); });
  });
}

/// Where the cells lie badly for a way past the art, it is drawn again with more room.
std::optional<Grid> fit_drawn_to_size(Shape shape, const Mask& mask, Extent box) {
  std::optional<Grid> grid;
  for (const double room : {1.0, 1.4, 1.9, 2.6}) {
    auto subject = std::make_shared<const Subject>(mask.subject_in(box, room * traits_of(shape).step));
    const double scale = scale_to_fit(subject->bounds.extent(), box);
    grid = fit_cells(shape, std::move(subject), scale, true);
    if (grid && spans_floor(*grid)) break;
  }
  return grid;
}

/// Tiles are laid over the picture and cut along its floor's edge. What is left of each is a room, slivers join their
/// neighbours, and walls with a clear way through them become doors.
Grid fit_by_cutting_tiles(const Recipe& recipe) {
  const Extent box = box_of(recipe.shape, recipe.size);
  auto subject = recipe.mask ? recipe.mask->subject : std::make_shared<const Subject>(pebble(box));
  if (!subject) throw InputError(phrase("maze.organic_needs_picture"), phrase("maze.choose_another_shape"));
  const double scale = scale_to_fit(subject->bounds.extent(), box);
  std::optional<Grid> grid = recipe.mask && recipe.mask->subject_in
                                 ? fit_drawn_to_size(recipe.shape, *recipe.mask, box)
                                 : fit_cells(recipe.shape, std::move(subject), scale, true);
  const bool in_letters = recipe.mask && recipe.mask->kind == MaskKind::text && !recipe.mask->subject_in;
  if (!grid || (in_letters && !spans_floor(*grid))) {
    throw InputError(recipe.mask ? phrase("maze.no_room_in_outline",
                                          {{"size", to_string(recipe.size)}, {"outline", recipe.mask->source}})
                                 : phrase("maze.no_room_for_organic", {{"size", to_string(recipe.size)}}),
                     in_letters ? phrase("maze.letters_need_columns", {{"columns", recipe.mask->least_columns}})
                                : phrase("maze.choose_larger_size"));
  }
  grid->size = recipe.size;
  return *std::move(grid);
}

/// A text, or no outline at all, has nothing to follow.
Grid fit_by_following(const Recipe& recipe) {
  if (!follows_picture(recipe)) return fit_by_cutting_tiles(recipe);
  std::optional<Grid> grid = fit_following_picture(recipe);
  if (!grid) {
    throw InputError(
        phrase("maze.no_room_in_outline", {{"size", to_string(recipe.size)}, {"outline", recipe.mask->source}}),
        phrase("maze.choose_larger_size"));
  }
  grid->size = recipe.size;
  return *std::move(grid);
}

}  // namespace

bool Fitting::covers(const Rect& box) const {
  const auto pixel = [&](double along, double origin) {
    return static_cast<int>(std::floor(std::clamp(along / scale + origin, -1.0, 1e6)));
  };
  const Rect& bounds = subject->bounds;
  return subject->silhouette.any_inside(pixel(box.x, bounds.x), pixel(box.y, bounds.y),
                                        pixel(box.right(), bounds.x) + 1, pixel(box.bottom(), bounds.y) + 1);
}

Extent box_of(Shape shape, Size size) {
  const double column_width = traits_of(shape).zigzags ? 0.5 : 1;
  return {size.columns * column_width, size.rows * traits_of(shape).row_height * column_width};
}

std::optional<Grid> fit_cells(Shape shape, std::shared_ptr<const Subject> subject, double scale, bool thorough,
                              double widening) {
  const FloorEdge floor_edge(*subject, scale / traits_of(shape).step, widening);
  std::function<Faces(int)> faces_at;
  if (traits_of(shape).tile == nullptr) {
    faces_at = [&floor_edge, shape, depths = Depths(floor_edge, kOrganicSamples)](int attempt) {
      const auto tile = [&](const TileSink& add) { tile_organically(floor_edge, depths, attempt, add); };
      return cut_tiles(grid_of_tiles(shape, {}, tile), {}, floor_edge);
    };
  } else {
    Grid lattice = covering_lattice(shape, floor_edge.bounds());
    std::vector<Point> ranked = promising_offsets(lattice, floor_edge);
    faces_at = [&floor_edge, tiles = std::move(lattice), offsets = std::move(ranked)](int attempt) {
      return cut_tiles(tiles, offsets[attempt % offsets.size()], floor_edge);
    };
  }

  constexpr int kMostAttempts = 6;
  const Fitting fitting{std::move(subject), scale};
  std::optional<Grid> best;
  double most = 0;
  for (int attempt = 0; attempt < attempts_for(floor_edge, thorough) || (!best && thorough && attempt < kMostAttempts);
       ++attempt) {
    const FloorPlan plan(faces_at(attempt), floor_edge);
    const double merit = merit_of(plan, floor_edge);
    if (merit <= most) continue;
    std::optional<Grid> grid = assemble_grid(shape, plan, floor_edge, fitting);
    const double with_openings = grid ? merit * std::min(0.4 + grid->fitting->span, 1.0) : 0;
    if (with_openings <= most) continue;
    best = std::move(grid);
    most = with_openings;
  }
  return best;
}

Grid fitted_grid(const Recipe& recipe) {
  // A released method never changes. A better one is a new row, which a later format's rules name.
  static const std::map<std::string_view, Grid (*)(const Recipe&)> methods{{"cut-tiles", fit_by_cutting_tiles},
                                                                           {kUpright, fit_by_following},
                                                                           {kTurned, fit_by_following},
                                                                           {kFilled, fit_by_following}};
  return methods.at(recipe.fitting)(recipe);
}

}  // namespace mazebook::maze
