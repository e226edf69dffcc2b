#include "book/format2/sizes.hpp"

#include <algorithm>
#include <cmath>

#include "maze/drawn/drawn.hpp"
#include "maze/fitted/fit.hpp"
#include "maze/fitted/following.hpp"
#include "maze/fitted/organic.hpp"
#include "maze/isometric/terraces.hpp"
#include "maze/mask.hpp"
#include "printing/printer.hpp"
#include "puzzle/grading/levels.hpp"

namespace mazebook::book::format2 {
namespace {

// A maze is made this much harder than is typical of its size before its cells fall below the comfortable,
constexpr double kComfortableCell = millimetres(3.4);
constexpr double kStrainForComfort = 1.3;
// and this much before it gives up its slot's proportions for a few more cells.
constexpr double kStrainForProportions = 1.8;
constexpr double kFewestCells = 9;
constexpr double kFewestFilledCells = 120;
constexpr double kShrinkStep = 0.97;
constexpr double kCellsPerSquareRing = 2.9;
constexpr int kHighestLevelWithHeroes = 4;

double ink_share(const Mask& mask) {
  const std::vector<std::uint8_t>& pixels = mask.bitmap.pixels;
  return 1 - static_cast<double>(std::count(pixels.begin(), pixels.end(), 0)) / static_cast<double>(pixels.size());
}

/// The grid's bounds, or a little more.
Extent bounds_of(const Recipe& recipe) {
  const ShapeTraits& shape = traits_of(recipe.shape);
  const auto [columns, rows] = recipe.size;
  if (shape.rings) return {2.0 * rows, 2.0 * rows};
  if (shape.right_angles || shape.tile == nullptr) return {1.0 * columns, 1.0 * rows};
  if (shape.zigzags) return {(columns + 1) / 2.0, rows * shape.row_height / 2};
  return {columns + 0.5, (rows + 1.0 / 3) * shape.row_height};
}

/// A building's marks stand inside it.
SlotRoom room_of(const Recipe& recipe, const SlotRoom& room) {
  return traits_of(recipe.shape).raised ? room.with_arrows_alone() : room;
}

bool is_comfortable(const Recipe& recipe, const SlotRoom& room) {
  return room_of(recipe, room).usual_scale(bounds_of(recipe), recipe.openings) * traits_of(recipe.shape).step >=
         kComfortableCell;
}

/// Adds columns or rows, as long as they fit, until there are so many cells.
Size filled_out(Recipe recipe, double cells, const SlotRoom& room) {
  for (int Size::*const side : {&Size::columns, &Size::rows}) {
    for (Recipe larger = recipe; static_cast<double>(cell_count(recipe.shape, recipe.size)) < cells; recipe = larger) {
      ++(larger.size.*side);
      if (!is_legal(larger, room)) break;
    }
  }
  return recipe.size;
}

Size lattice_with(Shape shape, double cells, double aspect) {
  const auto whole = [](double count, double least) {
    return static_cast<int>(std::clamp(std::round(count), least, 1.0 * kLongestSide));
  };
  if (traits_of(shape).rings) {
    const int rings = whole(std::sqrt(cells / kCellsPerSquareRing) + 0.2, 2);
    return {rings, rings};
  }
  // The longer side is rounded first and the other follows it, which keeps best to the proportions.
  const double columns_per_row = aspect * traits_of(shape).row_height;
  if (columns_per_row > 1) {
    const int columns = whole(std::sqrt(cells * columns_per_row), 2);
    return {columns, whole(columns / columns_per_row, 2)};
  }
  const int rows = whole(std::sqrt(cells / columns_per_row), 2);
  return {whole(rows * columns_per_row, 2), rows};
}

/// For walls that draw something, which takes fine passages however easy the maze is to be.
Size drawn_size(Recipe recipe, double cells, double aspect, const SlotRoom& room) {
  constexpr double kAreaOfPattern = 300;
  constexpr double kAreaOfPicture = 2800;
  constexpr double kAreaOfPhoto = 6000;
  const Photo* photo = recipe.mask ? recipe.mask->photo.get() : nullptr;
  const double least = recipe.mask || recipe.shape == Shape::ornament ? kAreaOfPicture : kAreaOfPattern;
  double area = std::max(cells * drawn::kAreaOfCell, photo != nullptr ? kAreaOfPhoto : least);
  const auto allowed = [](int side) { return std::clamp(side, drawn::kShortestSide, drawn::kLongestDrawnSide); };
  // Its picture is worth more than the words at its ends. A likeness needs every lane, so a photo counts on a page
  // nearly as roomy as the usual one.
  const SlotRoom bare = room.with_arrows_alone();
  const auto fits = [&] {
    const auto [columns, rows] = recipe.size;
    Recipe frame{.shape = recipe.shape, .size = recipe.size, .openings = recipe.openings};
    if (photo == nullptr) return is_legal(frame, bare);
    frame.size = {columns + columns / 9, rows + rows / 9};
    return is_usually_legal(frame, bare);
  };
  do {
    const Size size = lattice_with(Shape::square, area, aspect);
    recipe.size = {allowed(size.columns), allowed(size.rows)};
    area *= kShrinkStep;
  } while (area > kFewestCells && !fits());
  return recipe.size;
}

}  // namespace

bool is_legal(const Recipe& recipe, const SlotRoom& room) {
  // An outline may turn out just too narrow or too wide to have its ends where its lattice would.
  const Extent bounds = bounds_of(recipe);
  // A picture may have its ends on any side.
  const bool in_doubt = recipe.mask && ((recipe.mask->subject && !recipe.mask->subject_in) ||
                                        (bounds.width > 1.05 * bounds.height && bounds.width < 1.6 * bounds.height));
  return room_of(recipe, room).least_scale(bounds, in_doubt ? Openings::random : recipe.openings) *
             traits_of(recipe.shape).step >=
         room.least_cell(recipe);
}

bool is_usually_legal(const Recipe& recipe, const SlotRoom& room) {
  return room.usual_scale(bounds_of(recipe), recipe.openings) * traits_of(recipe.shape).step >= room.least_cell(recipe);
}

Size size_with(const Recipe& recipe, double cells, double aspect) {
  const ShapeTraits& shape = traits_of(recipe.shape);
  if (shape.raised) return building_size(recipe.building, cells, aspect);
  if (shape.tile == nullptr) cells *= kOrganicCellArea;
  if (!recipe.mask) return lattice_with(recipe.shape, cells, aspect);
  const Mask& mask = *recipe.mask;
  double own_aspect = mask.subject_in ? aspect : 1.0 * mask.bitmap.width / mask.bitmap.height;
  double least_width = mask.least_columns * shape.step;
  if (follows_picture(recipe)) {
    if (recipe.fitting == kFilled)
      return lattice_with(recipe.shape, std::max(cells / kFilledCellShare, kFewestFilledCells), aspect);
    cells /= kFollowingYield;
    if (recipe.fitting == kTurned) {
      own_aspect = 1 / own_aspect;
      least_width *= own_aspect;
    }
  }
  const Extent tile = box_of(recipe.shape, {1, 1});
  const double fewest = least_width * least_width / own_aspect / (tile.width * tile.height);
  return lattice_with(recipe.shape, std::max(cells / (mask.subject ? mask.cell_share : ink_share(mask)), fewest),
                      own_aspect);
}

Size size_for_share(Recipe recipe, Stretch share, const Section& section, const Section& variant, const SlotRoom& room,
                    Ladder& ladder) {
  const Score score = band_on(kLevelEdges, share).middle();
  const bool with_heroes = section.theme && share.from < kHighestLevelWithHeroes;
  const double aspect = aspect_of(variant).value_or(room_of(recipe, room).aspect(recipe.openings, with_heroes));
  // Triangles, the densest cells, are 1.3 to a square of their corridors' width.
  const double side = std::max(room.usual_scale({aspect, 1}, recipe.openings), 1.0) / kSmallestPuzzleCell;
  const double most = std::max(side * side * (aspect + 1) * 2, kFewestCells);
  const double largest_typical = in_steps(kLevelEdges[kHighestNaturalLevel + 1]) / kExtremeStrain;
  // Loops leave little that moving a wall can do.
  const auto cells_at_strain = [&](double strain) {
    return ladder.cells_for(std::min(in_steps(score) / (strain - (strain - 1) * recipe.braid), largest_typical), most);
  };

  double cells = cells_at_strain(1);
  if (traits_of(recipe.shape).drawn) {
    const Photo* photo = recipe.mask ? recipe.mask->photo.get() : nullptr;
    const double own_aspect = photo != nullptr ? 1.0 * photo->width / photo->height : aspect;
    return drawn_size(recipe, cells, aspect_of(variant).value_or(own_aspect), room);
  }
  recipe.size = size_with(recipe, cells, aspect);
  const auto shrink_until = [&](auto suits, double fewest) {
    while (!suits(recipe, room) && cells > fewest) {
      cells *= kShrinkStep;
      recipe.size = size_with(recipe, cells, aspect);
    }
  };
  shrink_until(is_comfortable, cells_at_strain(kStrainForComfort) / kShrinkStep);
  if (is_legal(recipe, room)) return recipe.size;
  shrink_until(is_legal, kFewestCells);
  const bool has_own_proportions =
      aspect_of(variant) || recipe.mask || traits_of(recipe.shape).rings || traits_of(recipe.shape).raised;
  return has_own_proportions ? recipe.size : filled_out(recipe, cells_at_strain(kStrainForProportions), room);
}

}  // namespace mazebook::book::format2
