#include "cli/console.hpp"
#include "cli/maze_options.hpp"
#include "publish/presets.hpp"
#include "terminal/watch.hpp"

namespace mazebook::cli {
namespace {

int run_watch(const Arguments& arguments) {
  const Project project = open_each_algorithm(arguments, "40");
  report(project.warnings);
  WatchOptions options{{},
                       arguments.has("--seed") ? project.book.seed : fresh_seed(),
                       arguments.read("--speed", number_form(0.01, 1e6), 1).number,
                       arguments.read("--count", whole_form(0, INT32_MAX), 0).whole(),
                       arguments.has("--ascii")};
  for (const PlannedMaze& planned : project.plan) {
    Recipe& recipe = options.recipes.emplace_back(planned.recipe);
    if (!arguments.has("--size")) recipe.size = {};
  }
  watch(options);
  return kDone;
}

}  // namespace

Command watch_command() {
  return {"watch", "A screen saver that carves and solves mazes; q ends it",
          maze_options({{"--algorithm", "NAME,...", "Only these; by default, each in turn", Option::Takes::many},
                        {"--speed", "FACTOR", "1 by default; 2 is twice as fast"},
                        {"--count", "N", "Stop after this many mazes"},
                        Option::flag("--ascii", "Plain characters")},
                       {"algorithm", "difficulty", "aspect", "shape"}),
          run_watch};
}

}  // namespace mazebook::cli
