#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "puzzle/assessment.hpp"

namespace mazebook::puzzle {

/// Where a solver stands, and all else that the rules let matter, such as the keys held.
struct State {
  int cell = kNone;
  int held = 0;  ///< From 0, which is how a solver starts.
};

/// The rules of one puzzle, read from its signs.
struct Rules {
  /// Adds each state that is one move after `from`.
  std::function<void(State from, std::vector<State>& next)> moves;
  int holdings = 1;  ///< How many values `State::held` can take.
};

/// Go along any passage.
Rules free_passage(const Recipe& recipe, const Maze& maze);

/// One try at a puzzle.
struct Attempt {
  const Recipe& recipe;
  const std::shared_ptr<const Grid>& grid;
  std::string seed;
  Scorer score_walls;
  int number = 0;  ///< From 0. A kind may ask more of its first tries than it must.
  int aim = 0;     ///< The score to steer for, in steps, or 0.

  [[nodiscard]] Random stream(std::string_view name) const { return {seed, name}; }
};

struct Graded {
  Maze maze;
  Assessment assessment;
};

/// What a kind can give, and needs, with certain settings. Lengths are in points.
struct Limits {
  int lowest_level = 1;
  int highest_level = 12;
  double cell = 0;         ///< The least at which a puzzle's signs are easy to read.
  double answer_cell = 0;  ///< The least that holds them in the smallest type.
  int least_cells = 2;
  int most_cells = 20'000;
  double aspect = 0;     ///< The proportions that the grid must have, or 0 for those of its page.
  bool blanks = false;   ///< Boxes to write in stand under the maze.
  bool summary = false;  ///< A line stands under its answer.
  double margin = 0;     ///< Round the grid, for the names of its starts or floors.
};

/// One sort of task. Each is a file in kinds/ and a row of the table, and nothing that draws a puzzle names one.
struct Kind {
  std::string_view name;
  std::string_view summary;
  FormatRule needs = nullptr;  ///< Of a format that has it, if some do not.

  // What it works with. An empty list allows all.
  std::vector<Shape> shapes;
  std::vector<Openings> openings;
  bool outlines = true;
  bool carved = false;  ///< The recipe's algorithm makes its walls.

  /// About the score of each cell. Unless it `steers` to the score asked for, a sample corrects this.
  double steps_per_cell = 1;
  double steps_on_terrain = 0;   ///< Likewise, or 0 if it needs walls.
  std::string_view own_terrain;  ///< If it needs a terrain with bridges: the one for a spec that names none.
  bool steers = false;
  int samples = 16;

  /// Chooses the settings that were left open, for a recipe that may have an aim and no size yet. `aspect` is the
  /// width of its room on the page over the height.
  void (*settle)(Recipe& recipe, double aspect) = [](Recipe& /*recipe*/, double /*aspect*/) {};
  Limits (*limits)(const Recipe& recipe) = [](const Recipe& /*recipe*/) { return Limits{}; };
  /// Nothing if this try broke one of the kind's conditions.
  std::optional<Graded> (*attempt)(const Attempt& attempt) = nullptr;
  /// What to change when every try does.
  std::string_view remedy;
  Rules (*rules)(const Recipe& recipe, const Maze& maze) = free_passage;
  /// In place of `rules`, where a move depends on the whole way so far.
  std::vector<int> (*search)(const Maze& maze) = nullptr;
  /// Makes a recipe of 5x4 squares, with a book's settings, into an example for the page on how to play.
  void (*example)(Recipe& recipe) = nullptr;
};

std::span<const Kind> all_kinds();
const Kind& kind_of(const Recipe& recipe);
inline bool is_classic(const Recipe& recipe) { return recipe.kind == "classic"; }

/// Whether its score is reached by moving walls, and not by trying seeds.
inline bool is_steered(const Recipe& recipe) { return is_classic(recipe) && !recipe.terrain; }
/// Whether its kind and its other keys allow one.
bool suits_terrain(const Recipe& recipe);

/// Why the recipe's kind cannot go with its other keys.
std::optional<Conflict> find_kind_conflict(const Recipe& recipe);
/// Why a settled recipe's size is too small or too large for its kind.
std::optional<Conflict> find_room_conflict(const Recipe& recipe);

/// Scores of kinds other than classic are rounded down to a sixteenth of a level. Their models claim no more, and a
/// ramp of any length is then quick to fill.
Score rounded_for_kind(Score score);

/// A seed that also says what score to steer for, so that a recipe and a seed still decide the puzzle.
std::string aimed_seed(const std::string& seed, Score aim);

/// The puzzle of a settled recipe and a seed. `grid` is `make_grid(recipe)`. Throws an InputError if it has no room.
Graded make_graded(const Recipe& recipe, const std::shared_ptr<const Grid>& grid, const std::string& seed,
                   Scorer score_walls);

/// The cells of a shortest walk from start to finish that obeys the signs, or none if there is no such walk.
std::vector<int> solve(const Recipe& recipe, const Maze& maze);

}  // namespace mazebook::puzzle
