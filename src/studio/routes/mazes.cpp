#include "maze/texture.hpp"
#include "publish/previews.hpp"
#include "publish/single_maze.hpp"
#include "studio/routes.hpp"

namespace mazebook::studio {
namespace {

/// A grey answer is lost among the walls of a small picture.
Book with_bright_answer(Book book) {
  constexpr Colour kOrange{0.93, 0.42, 0.13};
  Template look = *book.sections.front().look;
  look.answer.colour = kOrange;
  book.sections.front().answer_look = std::make_shared<const Template>(std::move(look));
  return book;
}

}  // namespace

Reply try_maze(Call& call) {
  const Request& request = call.request;
  const Project project = call.open(request.order());
  if (project.plan.size() != 1) throw Refusal(kBadRequest, phrase("studio.several_mazes"));
  const Book book = with_bright_answer(project.book);
  const Puzzle puzzle = make_single_maze(project);
  std::string svg;
  call.state.painters.lend(book, call.opener->stamp_of(project.inputs()), [&](Painter& painter) {
    const Page page = compose_maze_page(book, project.plan.front(), puzzle, request.flag("answer"), painter.type);
    svg = render_loose_page(page, book, ImageFormat::svg, painter);
  });
  return json_reply(Json::object({{"svg", svg},
                                  {"level", puzzle.level},
                                  {"uses_twistiness", uses_twistiness(project.plan.front().recipe.algorithm)},
                                  {"problems", problems_to_json(project.warnings)},
                                  {"route", puzzle.assessment.route.size()},
                                  {"dead_ends", texture_of(puzzle.maze).dead_end_share}}));
}

}  // namespace mazebook::studio
