#include "publish/plan_report.hpp"
#include "input/message_json.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "layout/cover/cover.hpp"
#include "publish/sums.hpp"
#include "spec/values.hpp"

namespace mazebook::publish {
namespace {

double rounded(double number, int places) {
  const double scale = std::pow(10, places);
  return std::round(number * scale) / scale;
}

Json inches_of(double points) { return rounded(in_inches(points), 4); }

Json smallest_cell(const std::vector<std::optional<Position>>& positions, int first = 0, int end = INT32_MAX) {
  const std::optional<int> index = tightest(positions, first, end);
  return index ? Json(rounded(in_millimetres(positions[*index]->fit.cell), 2)) : Json();
}

Json margins_of(const Book& book, int pages) {
  const PageFrame frame = frame_page(book, *book.look, 1, pages);
  const Rect& trim = frame.sheet.trim;
  return Json::object({{"inside", inches_of(frame.content.x - trim.x)},
                       {"outside", inches_of(trim.right() - frame.content.right())},
                       {"top", inches_of(frame.content.y - trim.y)},
                       {"bottom", inches_of(trim.bottom() - frame.content.bottom())},
                       {"least_inside", inches_of(book.rules().gutter_for(pages))}});
}

/// A fitted maze has no columns or rows, so it is measured by its cells.
std::string size_in_plan(const PlannedMaze& maze) {
  return maze.grid->fitting ? counted(maze.grid->cell_count(), "cell") : to_string(maze.recipe.size);
}

Json sections_of(const Project& project, const Pagination& pagination) {
  Json sections = Json::list();
  int first = 0;
  for (const Section& section : project.book.sections) {
    const int last = first + section.maze_count() - 1;
    sections.items.push_back(Json::object({{"title", section.title},
                                           {"pages", section.pages},
                                           {"mazes", section.maze_count()},
                                           {"first_page", pagination.puzzle_pages[first]},
                                           {"first_size", size_in_plan(project.plan[first])},
                                           {"last_size", size_in_plan(project.plan[last])},
                                           {"smallest_cell_mm", smallest_cell(pagination.puzzles, first, last + 1)}}));
    first = last + 1;
  }
  return sections;
}

}  // namespace

Json to_json(const std::vector<Diagnostic>& diagnostics) {
  Json list = Json::list();
  for (const Diagnostic& diagnostic : diagnostics) {
    list.items.push_back(Json::object(
        {{"severity", diagnostic.severity == Severity::error ? "error" : "warning"}, {"key", diagnostic.place.key}}));
    set_messages(list.items.back(), diagnostic.message, diagnostic.hint);
  }
  return list;
}

Json plan_report(const Project& project, const Pagination& pagination, const std::vector<Diagnostic>& warnings) {
  const Book& book = project.book;
  const int pages = pagination.page_count();
  const std::optional<double> spine = has_front_alone(book) ? 0 : spine_of(book, pages);
  Json cover;
  if (spine) {
    const Extent media = frame_cover(book, pages).media;
    cover = Json::list({inches_of(media.width), inches_of(media.height)});
  }
  Json report =
      Json::object({{"pages", pages},
                    {"mazes", project.plan.size()},
                    {"printer", kPrinterNames[static_cast<int>(book.printer)]},
                    {"binding", kBindingNames[static_cast<int>(book.binding)]},
                    {"paper", kPaperNames[static_cast<int>(book.paper)]},
                    {"trim", Json::object({{"width", inches_of(book.trim.width)},
                                           {"height", inches_of(book.trim.height)},
                                           {"name", describe_trim(book.trim)}})},
                    {"bleed", book.bleed},
                    {"margins", margins_of(book, pages)},
                    {"answers_per_page", prints_answers(book, {}) ? Json(pagination.answers_per_page) : Json()},
                    {"smallest_cell_mm", smallest_cell(pagination.puzzles)},
                    {"smallest_answer_cell_mm", smallest_cell(pagination.answers)},
                    {"spine_inches", spine ? inches_of(*spine) : Json()},
                    {"cover_inches", cover}});
  add_sums(report, book, pages);
  report.set("sections", sections_of(project, pagination));
  report.set("warnings", to_json(warnings));
  return report;
}

std::string describe_plan(const Project& project, const Pagination& pagination) {
  const Book& book = project.book;
  const Json report = plan_report(project, pagination, {});
  std::string text = printable(book.title) + '\n';
  const auto row = [&](std::string_view name, const std::string& value) {
    text += fmt::format("  {:<10} {}\n", name, printable(value));
  };

  row("Pages", fmt::format("{} of {}{}, for {}{}", pagination.page_count(), describe_trim(book.trim),
                           book.bleed ? " with bleed" : "", book.rules().title,
                           book.binding == Binding::paperback ? "" : ", " + report["binding"].text));
  const Json& margins = report["margins"];
  row("Margins", fmt::format("inside {:g} in (at least {:g}), outside {:g}, top {:g}, bottom {:g}",
                             margins["inside"].number, margins["least_inside"].number, margins["outside"].number,
                             margins["top"].number, margins["bottom"].number));
  row("Mazes",
      fmt::format("{}, with cells of {:g} mm or more", project.plan.size(), report["smallest_cell_mm"].number));
  int number = 0;
  for (const Json& section : report["sections"].items) {
    const std::string& first = section["first_size"].text;
    const std::string& last = section["last_size"].text;
    row(fmt::format("Section {}", ++number),
        fmt::format("{}{} from page {}, {}, cells of {:g} mm or more",
                    section["title"].text.empty() ? "" : section["title"].text + ": ",
                    counted(section["mazes"].whole(), "maze"), section["first_page"].whole(),
                    first == last ? first : fmt::format("{} to {}", first, last), section["smallest_cell_mm"].number));
  }
  if (report["answers_per_page"].is_null()) {
    row("Answers", book.has_answers() ? "in a separate file" : "none");
  } else {
    row("Answers", fmt::format("{}{} to a page, with cells of {:g} mm or more", pagination.answers_per_page,
                               book.format.packed_answers ? " or more" : "", report["smallest_answer_cell_mm"].number));
  }
  if (report["spine_inches"].is_null()) {
    row("Spine", R"(copy it from the printer's cover template into "cover": {"spine": ...})");
  } else if (has_front_alone(book)) {
    row("Cover", "a front, on one sheet");
  } else {
    const std::vector<Json>& cover = report["cover_inches"].items;
    row("Spine", fmt::format("{:.3f} in, in a cover of {:.3f} x {:.3f} in", report["spine_inches"].number,
                             cover[0].number, cover[1].number));
  }
  for (const auto& line : describe_sums(book, pagination.page_count())) row(line.first, line.second);
  if (book.printer == Printer::ingram)
    row("Policy", "IngramSpark's catalogue policy refuses content made by automated processes: read it first");
  if (book.printer == Printer::lulu)
    row("Policy", "Lulu prints puzzle books and sells them itself, but its Global Distribution does not take them");
  return text;
}

}  // namespace mazebook::publish
