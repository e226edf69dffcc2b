#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/format_rules.hpp"
#include "base/member.hpp"
#include "base/message.hpp"
#include "maze/kind_settings.hpp"
#include "maze/shape.hpp"
#include "maze/terrain/land.hpp"

namespace mazebook::maze {

struct Mask;

enum class Algorithm : std::uint8_t {
  backtracker,
  prim,
  kruskal,
  hunt_and_kill,
  wilson,
  growing_tree,
  recursive_division,
  pathfinder
};
enum class Openings : std::uint8_t { opposite, corners, random, farthest, centre };
enum class PathTarget : std::uint8_t { maze, exit };
enum class Building : std::uint8_t { castle, temple, ship };

// What users call each, in the order of the enumerators.
constexpr std::array<std::string_view, 8> kAlgorithmNames{
    "backtracker", "prim", "kruskal", "hunt-and-kill", "wilson", "growing-tree", "recursive-division", "pathfinder"};
constexpr std::array<std::string_view, 5> kOpeningsNames{"opposite", "corners", "random", "farthest", "centre"};
constexpr std::array<std::string_view, 2> kPathTargetNames{"maze", "exit"};
constexpr std::array<std::string_view, 3> kBuildingNames{"castle", "temple", "ship"};

inline std::string name_of(Algorithm value) { return std::string(kAlgorithmNames[static_cast<int>(value)]); }
inline std::string name_of(Shape value) { return std::string(kShapeNames[static_cast<int>(value)]); }
inline std::string name_of(Openings value) { return std::string(kOpeningsNames[static_cast<int>(value)]); }
inline std::string name_of(Building value) { return std::string(kBuildingNames[static_cast<int>(value)]); }
inline std::string name_of(PathTarget value) { return std::string(kPathTargetNames[static_cast<int>(value)]); }

constexpr std::int64_t kMostCellsInMaze = 4'200'000;
constexpr std::int64_t kMostCellsInFittedMaze = 100'000;
constexpr int kLongestSide = 10'000;

/// How many cells a grid has before any mask, without making it.
std::int64_t cell_count(Shape shape, Size size);

struct PathfinderSettings {
  PathTarget target = PathTarget::maze;
  bool loops = false;
  double wall_factor = 2;
  double path_factor = 0.5;
  double roughness = 0.6;

  auto operator<=>(const PathfinderSettings&) const = default;
};

struct PathfinderPreset {
  std::string_view name;
  PathfinderSettings settings;
};

constexpr std::array<PathfinderPreset, 5> kPathfinderPresets{{
    {"classic", {}},
    {"roots", {PathTarget::exit, false, 8, 0.5, 0.02}},
    {"coral", {PathTarget::maze, true, 0.25, 0.01, 1}},
    {"caves", {PathTarget::maze, true, 0.3, 3, 0.5}},
    {"streets", {PathTarget::maze, true, 3, 1, 0}},
}};

/// Every maze key as a single value. A recipe and a seed make exactly one maze.
struct Recipe {
  Algorithm algorithm = Algorithm::backtracker;
  Shape shape = Shape::square;
  Size size;
  double twistiness = 0.5;
  Openings openings = Openings::opposite;
  double weave = 0;
  double braid = 0;
  PathfinderSettings pathfinder;
  std::shared_ptr<const Mask> mask;
  std::string_view fitting = FormatRules().fitting;  ///< A name in the table of ways to fit cells to an outline.
  std::string kind = "classic";                      ///< A name in the table of kinds.
  KindSettings settings;
  std::shared_ptr<const Terrain> terrain;  ///< With one, the maze is paths across a scene, and not walls.
  std::optional<int> forks;                ///< On its route. By default, as suits its size.
  double aspect = 0;                       ///< That its cells are stretched to fill, or 0.
  Building building = Building::castle;    ///< Of an isometric maze.

  /// Only what decides the grid of one floor, so that mazes can share it.
  [[nodiscard]] Recipe outline() const {
    return {.shape = shape, .size = size, .mask = mask, .fitting = fitting, .aspect = aspect, .building = building};
  }
  auto operator<=>(const Recipe&) const = default;
};

/// Whether its cells are fitted to an outline's curves, as organic ones always are.
bool is_fitted(const Recipe& recipe);

/// The clear width of its narrowest passage over the pitch of its cells, in any built-in template but `tubes`.
double clear_share(const Recipe& recipe);

bool uses_twistiness(Algorithm algorithm);
bool works_on(Algorithm algorithm, Shape shape);

/// Why keys cannot go together, and what would work.
struct Conflict {
  Member member;  ///< Of Recipe.
  Message message;
  Message hint;
};

/// A recipe with no size yet is judged on its other keys.
std::optional<Conflict> find_conflict(const Recipe& recipe);

}  // namespace mazebook::maze
