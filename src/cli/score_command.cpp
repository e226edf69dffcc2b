#include <fmt/format.h>

#include "base/files.hpp"
#include "book/foreign_maze.hpp"
#include "book/model.hpp"
#include "cli/console.hpp"
#include "cli/maze_options.hpp"
#include "puzzle/grading/score.hpp"

namespace mazebook::cli {
namespace {

int run_score(const Arguments& arguments) {
  const Model& model = model_of(spec_format_in(arguments, newest_format()));
  const std::string file = arguments.text("FILE");
  const Json document = parse_json(file, read_file(file, kLargestJsonFile), kMostListedInMaze);
  const Maze maze = read_foreign_maze(document);
  if (const Json& signs = document["signs"]; !signs.items.empty())
    report({{Severity::warning, signs.key_place(), phrase("cli.signs_left_out")}});

  const Assessment assessment = model.scorer()(maze);
  const double steps = in_steps(assessment.score);
  const int level = model.scale().level_of(assessment.score);
  const std::size_t route = assessment.route.size();
  const int turns = turns_along(*maze.grid, assessment.route);
  print(arguments.has("--json")
            ? to_text(Json::object({{"difficulty", steps}, {"level", level}, {"route", route}, {"turns", turns}}))
            : fmt::format("difficulty  {}\nlevel       {} ({})\nroute       {} cells\nturns       {}\n", steps, level,
                          kLevelNames[tier_of(level)], route, turns));
  return kDone;
}

}  // namespace

Command score_command() {
  return {"score",
          "Grade a maze from any tool",
          {Option::argument("FILE", "JSON with cells, passages, start and finish, as `maze -o FILE.json` writes"),
           spec_format_option(newest_format()), Option::flag("--json", "The grade as JSON")},
          run_score};
}

}  // namespace mazebook::cli
