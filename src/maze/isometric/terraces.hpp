#pragma once

#include <memory>
#include <numbers>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "maze/maze.hpp"

namespace mazebook::maze {

// Lengths are in the pitch of the landings. On the plan, x runs down the page to the right and y down to the left.

/// The width of a walkway on the plan.
constexpr double kWalkway = traits_of(Shape::isometric).step;
/// From one level to the next. A walkway that is raised by this is seen just in the gap behind it, and hides none.
constexpr double kStorey = 0.4;
/// From a walkway down to the floor between walkways.
constexpr double kWalkwayHeight = 0.46;

constexpr int kLeastBuildingSide = 8;
constexpr int kMostBuildingSide = 200;
constexpr int kMostBuildingStretch = 3;  ///< The longer side of its size over the shorter.

/// Where a point of the plan is seen at a height, from where the plan's origin is seen.
constexpr Point projected(Point plan, double height) {
  return {(plan.x - plan.y) * std::numbers::sqrt3 / 2, (plan.x + plan.y) / 2 - height};
}

/// How far a ship's deck reaches from its middle line, as a share of the most, at a share of the way to bow or stern.
constexpr double deck_breadth(double along) { return 1 - along * along * along * along; }

/// What an isometric grid has beyond its cells. Each cell is a landing, and an open wall is a walkway, stairs or a
/// bridge.
struct Terraces {
  struct Place {
    int x = 0;
    int y = 0;
    int level = 0;

    [[nodiscard]] Point plan() const { return {1.0 * x, 1.0 * y}; }
    [[nodiscard]] double height() const { return level * kStorey; }
  };

  /// Two walls that pass the same place, which has no landing.
  struct Crossing {
    Place place;
    int over = kNone;
    int under = kNone;
  };

  Building building = Building::castle;
  Point origin;                 ///< Where the plan's origin is seen, in the grid.
  double module = 1;            ///< The unit of towers, masts and all else that grows with the picture.
  double figure = 1;            ///< The height of the hero and the goal.
  std::vector<Place> ground;    ///< Every place, at the level of its terrace. No terrace is higher than one behind it.
  std::vector<Place> landings;  ///< For each cell. The first is the finish, at the origin, and the last is the start.
  std::vector<Crossing> crossings;
  double court = 1;      ///< The side of the square that the finish is the front corner of.
  Point causeway;        ///< On the plan, from the start to the middle of the stage where the hero stands,
  double descent = 0;    ///< and how far below the start that is.
  Rect deck;             ///< Of a ship, in the grid.
  Random style{"", ""};  ///< For all that is only drawn.

  [[nodiscard]] Point seen(Point plan, double height) const { return origin + projected(plan, height); }
  [[nodiscard]] double stage() const { return 0.85 * figure; }
};

/// Each seed has terraces of its own, in the same bounds: those of the recipe's size.
std::shared_ptr<const Grid> raise_building(const Recipe& recipe, std::string_view seed);

/// The size at which a building has about so many landings.
Size building_size(Building building, double landings, double aspect);

/// Opens both ways at every crossing of a perfect maze, unless that would close a loop, and leaves it perfect.
void open_crossings(Maze& maze);

}  // namespace mazebook::maze
