#include "publish/single_maze.hpp"

#include <fmt/format.h>

#include "base/platform/parallel.hpp"
#include "maze/texture.hpp"

namespace mazebook::publish {

Puzzle make_single_maze(const Project& project) {
  if (project.book.sections.front().difficulty) return make_puzzles(project).front();
  return model_of(project.book.format).make(project.plan.front(), project.book.seed);
}

std::vector<Specimen> make_specimens(const Project& project) {
  std::vector<Specimen> specimens(project.plan.size());
  parallel_for(specimens.size(), [&](std::size_t i) {
    const PlannedMaze& planned = project.plan[i];
    Puzzle puzzle = model_of(project.book.format).make(planned, project.book.seed);
    const Texture texture = texture_of(puzzle.maze);
    const Score score = puzzle.assessment.score;
    std::vector<std::string> caption{name_of(planned.recipe.algorithm),
                                     fmt::format("corridor length {:.1f}", texture.corridor_length),
                                     fmt::format("dead ends {:.0f}%", 100 * texture.dead_end_share),
                                     fmt::format("route length {}", puzzle.assessment.route.size()),
                                     fmt::format("difficulty {:.0f} (level {})", in_steps(score), puzzle.level)};
    specimens[i] = {planned, std::move(puzzle), std::move(caption)};
  });
  return specimens;
}

}  // namespace mazebook::publish
