#include "layout/interior/examples.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "layout/figure/signs/signed_maze.hpp"
#include "puzzle/grading/score.hpp"

namespace mazebook::layout {
namespace {

// The least room for one example with its words, and what a page has besides.
constexpr Extent kExampleCard{160, 200};
constexpr Extent kAroundExamples{110, 170};

/// The first recipe of each kind in the book.
std::vector<const Recipe*> kinds_in(const MazePlan& plan) {
  std::vector<const Recipe*> firsts;
  for (const PlannedMaze& maze : plan) {
    const auto same = [&](const Recipe* first) { return first->kind == maze.recipe.kind; };
    if (std::none_of(firsts.begin(), firsts.end(), same)) firsts.push_back(&maze.recipe);
  }
  return firsts;
}

/// How the pages are divided. The user's words take the first row.
struct CardGrid {
  CardGrid(const Book& book, int count) {
    const int most_columns =
        std::clamp(static_cast<int>((book.trim.width - kAroundExamples.width) / kExampleCard.width), 1, 3);
    const int most_rows =
        std::clamp(static_cast<int>((book.trim.height - kAroundExamples.height) / kExampleCard.height), 1, 3);
    columns = std::min(count == 1 ? 1 : (count <= 6 ? 2 : 3), most_columns);
    skipped = book.front.written(&FrontMatter::how_to_play).flag ? 0 : columns;
    const int all_rows = (skipped + count + columns - 1) / columns;
    pages = (all_rows + most_rows - 1) / most_rows;
    rows = (all_rows + pages - 1) / pages;
  }

  int columns = 1;
  int rows = 1;
  int skipped = 0;
  int pages = 1;
};

/// With the book's own settings, where they are part of the task, but none of its secrets.
PlannedMaze example_of(const Recipe& own) {
  Recipe recipe{.size = {5, 4}, .kind = own.kind, .settings = own.settings};
  const Kind& kind = kind_of(recipe);
  if (kind.example != nullptr) kind.example(recipe);
  kind.settle(recipe, 2);
  return {.recipe = recipe, .grid = make_grid(recipe)};
}

void draw_example(Pen& pen, const Book& book, const Recipe& own, const Rect& card) {
  const Template& look = *book.look;
  const PlannedMaze planned = example_of(own);
  const Maze maze = make_graded(planned.recipe, planned.grid, "example", assess_effort).maze;
  const double type = std::clamp(card.width / 19, 8.5, look.type.body);

  const std::string name = is_classic(own) ? book.labels("untitled") : book.labels(own.kind + "_name");
  pen.line(name, heading_style(look).sized(1.35 * type), {card.centre().x, card.y + 1.2 * type}, Align::centre,
           card.width);
  const std::string rule =
      is_classic(own) ? split(book.labels("instructions"), '\n')[0] : instructions_of(maze, book.labels);
  Lettering style = body_style(look).sized(type);
  style.leading = 1.2;
  const Rect words{card.x, card.y + 1.8 * type, card.width, (card.width > 300 ? 2.6 : 4) * type};
  pen.block(rule, style, words);

  Rect area = card.without_top(words.bottom() - card.y);
  area.height = std::min(area.height, 300.0);
  const MarkSizes marks{std::clamp(area.height / 24, 6.0, 12.0), 0};
  const MazeFit fit = fit_maze(planned, look, area.inset(std::max(area.width - 340, 0.0) / 2, 0), marks);
  draw_marked_maze(pen, maze, trace_maze(maze, solve(planned.recipe, maze), look), look, book.labels, fit, 0, true);
}

}  // namespace

int example_page_count(const Book& book, const MazePlan& plan) {
  const std::vector<const Recipe*> firsts = kinds_in(plan);
  const bool plain =
      std::all_of(firsts.begin(), firsts.end(), [](const Recipe* recipe) { return is_classic(*recipe); });
  return plain ? 0 : CardGrid(book, static_cast<int>(firsts.size())).pages;
}

void draw_examples(Pen& pen, const Book& book, const MazePlan& plan, int index, const Rect& area) {
  const std::vector<const Recipe*> firsts = kinds_in(plan);
  const int count = static_cast<int>(firsts.size());
  const CardGrid grid(book, count);
  const Extent pitch{area.width / grid.columns, std::min(area.height / grid.rows, 2 * kExampleCard.height)};
  if (index == 0 && grid.skipped > 0) {
    pen.block(book.front.how_to_play, body_style(*book.look),
              Rect{area.x, area.y, area.width, pitch.height}.inset(0.09 * area.width, 6), Align::left, Anchor::middle);
  }
  for (int row = 0; row < grid.rows; ++row) {
    const int first = (index * grid.rows + row) * grid.columns - grid.skipped;
    const int in_row = first < 0 ? 0 : std::min(grid.columns, count - first);
    for (int column = 0; column < in_row; ++column) {
      const double left = area.centre().x + (column - in_row / 2.0) * pitch.width;
      draw_example(pen, book, *firsts[first + column],
                   Rect{left, area.y + row * pitch.height, pitch.width, pitch.height}.inset(6, 4));
    }
  }
}

std::vector<Swatch> kind_swatches(const Files& source, const std::string& language) {
  Diagnostics diagnostics;
  Json keys =
      Json::object({{Book::name_of(&Book::format), newest_format().number}, {Section::name_of(&Section::pages), 1}});
  if (find_language(language) != nullptr) keys.set(Book::name_of(&Book::language), language);
  const auto book = std::make_shared<const Book>(read_book(keys, source, diagnostics));
  std::vector<Swatch> swatches;
  for (const Kind& kind : all_kinds()) {
    const Recipe recipe{.kind = std::string(kind.name)};
    swatches.push_back({recipe.kind, std::string(kind.summary),
                        [=](Pen& pen, const Rect& box) { draw_example(pen, *book, recipe, box); }});
  }
  return swatches;
}

}  // namespace mazebook::layout
