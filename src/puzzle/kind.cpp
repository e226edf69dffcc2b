#include "puzzle/kind.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <stdexcept>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "maze/solve.hpp"
#include "puzzle/grading/levels.hpp"
#include "puzzle/kinds/kinds.hpp"

namespace mazebook::puzzle {
namespace {

template <typename Value>
bool allows(const std::vector<Value>& allowed, Value value) {
  return allowed.empty() || std::find(allowed.begin(), allowed.end(), value) != allowed.end();
}

template <typename Value>
Argument names_of(const std::vector<Value>& values) {
  std::vector<std::string> names;
  names.reserve(values.size());
  for (const Value value : values) names.push_back(name_of(value));
  return as_each(as_choice, names);
}

template <typename Test>
Argument kinds_that(Test test) {
  std::vector<std::string> names;
  for (const Kind& kind : all_kinds()) {
    if (test(kind)) names.emplace_back(kind.name);
  }
  return as_each(as_choice, names);
}

}  // namespace

Rules free_passage(const Recipe& /*recipe*/, const Maze& maze) {
  return {[&maze](State from, std::vector<State>& next) {
    maze.for_each_passage(from.cell, [&](int cell) { next.push_back({cell}); });
  }};
}

std::span<const Kind> all_kinds() {
  static const std::array table{kinds::classic::kind(), kinds::reveal::kind(), kinds::word::kind(),
                                kinds::choice::kind(),  kinds::trail::kind(),  kinds::sums::kind(),
                                kinds::keys::kind(),    kinds::jump::kind(),   kinds::floors::kind(),
                                kinds::collect::kind(), kinds::tangle::kind(), kinds::spelling::kind()};
  return table;
}

const Kind& kind_of(const Recipe& recipe) {
  for (const Kind& kind : all_kinds()) {
    if (kind.name == recipe.kind) return kind;
  }
  throw std::logic_error("the table of kinds has no " + recipe.kind);
}

bool suits_terrain(const Recipe& recipe) {
  return kind_of(recipe).steps_on_terrain > 0 && recipe.shape == Shape::square && !recipe.mask && recipe.braid == 0 &&
         recipe.algorithm != Algorithm::pathfinder && recipe.openings == Openings::opposite;
}

std::optional<Conflict> find_kind_conflict(const Recipe& recipe) {
  if (is_classic(recipe)) return std::nullopt;
  const Kind& kind = kind_of(recipe);
  const auto refusal = [&](const Member& member, std::string_view id, Message hint) {
    return Conflict{member, phrase(id, {{"kind", as_choice(kind.name)}}), std::move(hint)};
  };
  if (traits_of(recipe.shape).drawn) {
    return Conflict{
        &Recipe::kind,
        phrase("puzzle.not_on_shape", {{"kind", as_choice(kind.name)}, {"shape", as_choice(name_of(recipe.shape))}}),
        {}};
  }
  if (!allows(kind.shapes, recipe.shape)) {
    const std::string shape = name_of(recipe.shape);
    return Conflict{
        &Recipe::shape, phrase("puzzle.not_on_shape", {{"kind", as_choice(kind.name)}, {"shape", as_choice(shape)}}),
        phrase("puzzle.kind_works_on",
               {{"shapes", names_of(kind.shapes)},
                {"shape", as_choice(shape)},
                {"kinds", kinds_that([&](const Kind& other) { return allows(other.shapes, recipe.shape); })}})};
  }
  if (recipe.mask && !kind.outlines) {
    return refusal(
        &Recipe::mask, "puzzle.not_in_mask",
        phrase("puzzle.kinds_in_masks", {{"kinds", kinds_that([](const Kind& other) { return other.outlines; })}}));
  }
  if (!allows(kind.openings, recipe.openings)) {
    return Conflict{&Recipe::openings,
                    phrase("puzzle.not_with_openings",
                           {{"kind", as_choice(kind.name)}, {"openings", as_choice(name_of(recipe.openings))}}),
                    phrase("puzzle.kind_openings", {{"openings", names_of(kind.openings)}})};
  }
  if (recipe.algorithm == Algorithm::pathfinder)
    return refusal(&Recipe::algorithm, "puzzle.not_with_pathfinder", phrase("puzzle.only_classic_pathfinder"));
  if (recipe.weave > 0) return refusal(&Recipe::weave, "puzzle.not_with_weave", phrase("puzzle.only_classic_bridges"));
  if (recipe.braid > 0) return refusal(&Recipe::braid, "puzzle.not_with_braid", phrase("puzzle.only_classic_loops"));
  return std::nullopt;
}

std::optional<Conflict> find_room_conflict(const Recipe& recipe) {
  const Limits limits = kind_of(recipe).limits(recipe);
  const std::int64_t cells = cell_count(recipe.shape, recipe.size);
  if (cells >= limits.least_cells && cells <= limits.most_cells) return std::nullopt;
  return Conflict{
      &Recipe::size, phrase("puzzle.not_at_size", {{"kind", as_choice(recipe.kind)}, {"size", to_string(recipe.size)}}),
      phrase("puzzle.cells_taken", {{"least", limits.least_cells}, {"most", limits.most_cells}, {"cells", cells}})};
}

Score rounded_for_kind(Score score) {
  constexpr int kMarksInLevel = 16;
  const int level = std::min(LevelScale{kLevelEdges}.level_of(score), kHighestNaturalLevel);
  const Score edge = kLevelEdges[level - 1];
  const Score grain = whole_steps(in_steps(kLevelEdges[level] - edge) / kMarksInLevel);
  return score < edge ? score : score - (score - edge) % grain;
}

std::string aimed_seed(const std::string& seed, Score aim) { return fmt::format("{}@{}", seed, aim / kScorePerStep); }

Graded make_graded(const Recipe& recipe, const std::shared_ptr<const Grid>& grid, const std::string& seed,
                   Scorer score_walls) {
  const Kind& kind = kind_of(recipe);
  std::uint16_t aim = 0;
  if (const std::size_t mark = seed.rfind('@'); mark != std::string::npos)
    std::from_chars(seed.data() + mark + 1, seed.data() + seed.size(), aim);
  const int tries = 30 + 60'000 / (grid->cell_count() + 20);
  for (int number = 0; number < tries; ++number) {
    std::optional<Graded> made =
        kind.attempt({recipe, grid, number == 0 ? seed : fmt::format("{} {}", seed, number), score_walls, number, aim});
    if (!made) continue;
    made->maze.task.kind = kind.name;
    if (!is_steered(recipe)) made->assessment.score = rounded_for_kind(made->assessment.score);
    return std::move(*made);
  }
  throw InputError(phrase("puzzle.no_puzzle_found",
                          {{"tries", tries}, {"size", to_string(recipe.size)}, {"kind", as_choice(kind.name)}}),
                   phrase(kind.remedy));
}

std::vector<int> solve(const Recipe& recipe, const Maze& maze) {
  if (const auto search = kind_of(recipe).search) return search(maze);
  const Rules rules = kind_of(recipe).rules(recipe, maze);
  const int cells = maze.grid->cell_count();
  std::vector<State> next;
  const Exploration tree = explore(maze.cells.size() * rules.holdings, maze.start.cell, [&](int state, auto visit) {
    next.clear();
    rules.moves({state % cells, state / cells}, next);
    for (const State& move : next) visit(move.held * cells + move.cell);
  });
  const auto end =
      std::find_if(tree.order.begin(), tree.order.end(), [&](int state) { return state % cells == maze.finish.cell; });
  if (end == tree.order.end()) return {};
  std::vector<int> walk = tree.route_to(*end);
  for (int& state : walk) state %= cells;
  return walk;
}

}  // namespace mazebook::puzzle
