#include "publish/design_swatches.hpp"

#include <fmt/format.h>

#include "input/folder_source.hpp"
#include "layout/cover/design.hpp"
#include "layout/cover/shown_maze.hpp"
#include "publish/cover.hpp"

namespace mazebook::publish {
namespace {

void draw_design(Pen& pen, const Rect& box, std::string_view name, const Design& design) {
  const std::string spec =
      fmt::format(R"({{"format": {}, "seed": "sample", "pages": 40, "cover": {{"design": "{}", "palette": 1}}, {}}})",
                  newest_format().number, name, design.sample);
  const Project project = open_project(parse_json({}, spec), folder_source());
  std::vector<Diagnostic> warnings;
  const Pagination pagination = checked_pagination(project, {}, warnings);
  const std::vector<Puzzle> puzzles = make_puzzles(project);
  Painter painter(project.book.source);
  Diagnostics diagnostics;
  Page front = cover_panels({project.book, project.plan, pagination, puzzles}, painter, diagnostics).front;
  // Its words become shapes, since their fonts go with the project.
  const double scale = scale_to_fit(front.sheet.media, box.extent());
  pen.add(miniature({std::move(front.items), Transform::placing(box.origin(), scale)}, 1, pen, painter.type));
  pen.stroke(Path::rectangle(Transform::placing(box.origin(), scale).bounds_of(front.sheet.trim)),
             {Colour::grey(0.7), 0.5});
}

}  // namespace

std::vector<Swatch> design_swatches() {
  std::vector<Swatch> swatches;
  for (const std::string_view name : kCoverDesignNames) {
    const Design& design = design_of(static_cast<CoverDesign>(swatches.size()));
    swatches.push_back({std::string(name), std::string(design.summary),
                        [name, &design](Pen& pen, const Rect& box) { draw_design(pen, box, name, design); }});
  }
  return swatches;
}

}  // namespace mazebook::publish
