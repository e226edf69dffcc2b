#include "layout/sheets/proof.hpp"

#include <fmt/format.h>

#include "maze/texture.hpp"

namespace mazebook::layout {
namespace {

constexpr Extent kPageSize{inches(11), inches(8.5)};
constexpr double kMargin = inches(0.6);
constexpr double kRowHeight = 14;
constexpr Colour kBandColour{0.72, 0.84, 0.95};
constexpr Colour kDotColour{0.08, 0.25, 0.5};
constexpr Colour kFaint = Colour::grey(0.82);

/// Where a score lies on an axis that gives each level the same height; the first starts at 0.
double level_position(Score score, const LevelScale& scale) {
  const auto ratio = [](Score a, Score b) { return static_cast<double>(a) / static_cast<double>(b); };
  // Scores beyond the scale are squeezed into one more level's height at each end.
  if (score < scale.edges.front()) return ratio(score, scale.edges.front()) - 1;
  if (score >= scale.edges.back()) return scale.highest_level() + 1 - ratio(scale.edges.back(), score);
  const int level = scale.level_of(score) - 1;
  return level + ratio(score - scale.edges[level], scale.edges[level + 1] - scale.edges[level]);
}

void draw_curve(Pen& pen, const Contents& contents, const LevelScale& scale, const Template& look, const Rect& plot) {
  const Lettering small = small_style(look).sized(8.5);
  const auto& positions = contents.pagination.puzzles;
  const int first_page = positions.front()->page;
  const int page_span = positions.back()->page - first_page + 1;
  const double page_width = plot.width / page_span;
  const auto x_of = [&](double page) { return plot.x + (page - first_page) * page_width; };
  const auto y_of = [&](Score score) {
    return plot.bottom() - (level_position(score, scale) + 1) / (scale.highest_level() + 2) * plot.height;
  };

  for (std::size_t edge = 0; edge < scale.edges.size(); ++edge) {
    const double y = y_of(scale.edges[edge]);
    pen.rule({plot.x, y}, {plot.right(), y}, edge % 2 == 0 ? Colour::grey(0.55) : kFaint);
    pen.line(fmt::format("{:g}", in_steps(scale.edges[edge])), small, {plot.x - 5, y + 3}, Align::right, 40);
    if (edge % 2 == 1) pen.line(std::string(kLevelNames[edge / 2]), small, {plot.right() + 6, y + 3}, Align::left, 44);
  }
  const int tick = page_span <= 20 ? 1 : (page_span + 99) / 100 * 5;
  for (int page = (first_page + tick - 1) / tick * tick; page < first_page + page_span; page += tick) {
    pen.line(std::to_string(page), small, {x_of(page + 0.5), plot.bottom() + 13}, Align::centre, 40);
  }
  pen.line("page", small, {plot.centre().x, plot.bottom() + 28}, Align::centre, 60);
  pen.line("score", small, {plot.x - 5, plot.y + 6}, Align::right, 40);

  for (std::size_t i = 0; i < contents.plan.size(); ++i) {
    const PlannedMaze& maze = contents.plan[i];
    const Puzzle& puzzle = contents.puzzles[i];
    const int per_page = contents.book.sections[maze.section].per_page;
    const double left = x_of(positions[i]->page + 1.0 * (maze.index % per_page) / per_page);
    const double width = page_width / per_page;
    if (maze.index == 0 && i > 0) pen.rule({left, plot.y}, {left, plot.bottom()}, kFaint);
    if (puzzle.band)
      pen.fill(Path::rectangle(Rect::between({left, y_of(puzzle.band->low)}, {left + width, y_of(puzzle.band->high)})),
               kBandColour);
    pen.fill(Path::circle({left + width / 2, y_of(puzzle.assessment.score)}, std::clamp(width * 0.28, 0.7, 3.0)),
             kDotColour);
  }
  pen.stroke(Path::rectangle(plot), {kBlack, 0.5, Stroke::Ends::square});
}

struct Column {
  std::string_view heading;
  double right;  ///< Its right edge, from the margin.
};

constexpr std::array<Column, 13> kColumns{{{"Number", 36},
                                           {"Section", 82},
                                           {"Place", 120},
                                           {"Page", 158},
                                           {"Algorithm", 256},
                                           {"Size", 312},
                                           {"Score", 370},
                                           {"Level", 408},
                                           {"Target band", 506},
                                           {"Route", 552},
                                           {"Decisions", 606},
                                           {"Dead ends", 660},
                                           {"Cell mm", 705}}};

std::array<std::string, kColumns.size()> figures_of(const Contents& contents, std::size_t i) {
  const PlannedMaze& maze = contents.plan[i];
  const Puzzle& puzzle = contents.puzzles[i];
  const Position& position = *contents.pagination.puzzles[i];
  return {std::to_string(maze.number),
          std::to_string(maze.section + 1),
          std::to_string(maze.index + 1),
          std::to_string(position.page),
          is_classic(maze.recipe) ? name_of(maze.recipe.algorithm) : maze.recipe.kind,
          to_string(maze.recipe.size),
          fmt::format("{:.1f}", in_steps(puzzle.assessment.score)),
          std::to_string(puzzle.level),
          puzzle.band ? fmt::format("{:.1f}–{:.1f}", in_steps(puzzle.band->low), in_steps(puzzle.band->high)) : "none",
          std::to_string(puzzle.assessment.route.size()),
          std::to_string(puzzle.assessment.decisions),
          puzzle.maze.task.board == Board::walls ? fmt::format("{:.0f}%", 100 * texture_of(puzzle.maze).dead_end_share)
                                                 : "none",
          fmt::format("{:.1f}", in_millimetres(position.fit.cell))};
}

}  // namespace

std::vector<Page> compose_proof(const Contents& contents, const LevelScale& scale, const Template& look,
                                TextMeasurer& measurer) {
  const Rect body = plain_page(kPageSize).sheet.trim.inset(kMargin);
  std::vector<Page> pages;
  const auto new_page = [&] {
    return Pen(pages.emplace_back(plain_page(kPageSize)), measurer, rules_of(Printer::home), body);
  };

  Pen chart = new_page();
  chart.block(contents.book.title, heading_style(*contents.book.look).sized(20), {body.x, body.y, body.width, 30},
              Align::left);
  chart.line(
      "Each dot is a maze's measured score, and each shaded box its target band. To replace a maze, add its place to "
      "its section's \"reroll\".",
      small_style(look), {body.x, body.y + 42}, Align::left, body.width);
  draw_curve(chart, contents, scale, look, {body.x + 34, body.y + 58, body.width - 84, body.height - 92});

  const auto rows_per_page = static_cast<std::size_t>(body.height / kRowHeight) - 2;
  for (std::size_t first = 0; first < contents.plan.size(); first += rows_per_page) {
    Pen pen = new_page();
    const auto draw_cell = [&](const std::string& text, const Lettering& style, std::size_t column, double baseline) {
      pen.line(text, style, {body.x + kColumns[column].right, baseline}, Align::right, 100);
    };
    for (std::size_t column = 0; column < kColumns.size(); ++column) {
      draw_cell(std::string(kColumns[column].heading), heading_style(look).sized(9.5), column, body.y + 9);
    }
    pen.rule({body.x, body.y + kRowHeight}, {body.right(), body.y + kRowHeight}, kBlack);
    for (std::size_t i = first; i < std::min(first + rows_per_page, contents.plan.size()); ++i) {
      const double baseline = body.y + static_cast<double>(i - first + 2) * kRowHeight;
      if (i % 2 == 1) pen.fill(Path::rectangle({body.x, baseline - 10, body.width, kRowHeight}), Colour::grey(0.95));
      const auto figures = figures_of(contents, i);
      for (std::size_t column = 0; column < figures.size(); ++column)
        draw_cell(figures[column], small_style(look), column, baseline);
    }
  }
  return pages;
}

}  // namespace mazebook::layout
