#include "layout/interior/checks.hpp"

#include <fmt/format.h>

#include "layout/page/walk.hpp"
#include "spec/values.hpp"

namespace mazebook::layout {
namespace {

constexpr double kTolerance = 1e-6;
constexpr double kTightestSigns = 0.85;  // Down to this share of their room, signs lose only their padding.

Severity severity_for(const Book& book) { return book.rules().press ? Severity::error : Severity::warning; }

/// Rounded down, so that a cell just under a floor never prints as equal to it.
double shown_millimetres(double points) { return std::floor(in_millimetres(points) * 100) / 100; }

std::string smaller_maze_hint(const Book& book, const PlannedMaze& maze, double cell, double least) {
  const auto scaled = [&](int count) { return std::max(static_cast<int>(count * cell / least - 0.25), 1); };
  const Size size{scaled(maze.recipe.size.columns), scaled(maze.recipe.size.rows)};
  if (size.columns * size.rows < 2) return "no size fits.";
  return fmt::format("the largest size that fits is {}{}.",
                     traits_of(maze.recipe.shape).rings ? std::to_string(size.rows) : to_string(size),
                     book.sections[maze.section].sizes.empty() ? ", so ask for a lower difficulty" : "");
}

void check_puzzle_cells(const Book& book, const MazePlan& plan, const Pagination& pagination,
                        Diagnostics& diagnostics) {
  int first = 0;
  for (const Section& section : book.sections) {
    const std::optional<int> index = tightest(pagination.puzzles, first, first + section.maze_count());
    first += section.maze_count();
    if (!index || pagination.puzzles[*index]->fit.cell >= kSmallestPuzzleCell) continue;
    const Position& position = *pagination.puzzles[*index];
    const PlannedMaze& maze = plan[*index];
    if (position.fit.cell <= 0) {
      diagnostics.error(section.place_of(&Section::per_page),
                        fmt::format("page {} has no room for its mazes", position.page),
                        "use a larger trim, fewer mazes on a page, or a template with smaller type.");
      continue;
    }
    diagnostics.add({severity_for(book),
                     section.place_of(section.sizes.empty() ? Member(&Section::difficulty) : &Section::sizes),
                     fmt::format("page {}: maze {} ({}) has cells of {:.2f} mm, and a pencil needs {:g} mm",
                                 position.page, maze.number, to_string(maze.recipe.size),
                                 shown_millimetres(position.fit.cell), in_millimetres(kSmallestPuzzleCell)),
                     fmt::format("{} Or use a larger trim{}.",
                                 smaller_maze_hint(book, maze, position.fit.cell, kSmallestPuzzleCell),
                                 section.per_page > 1 ? ", or fewer mazes on a page" : "")});
  }
}

void check_answer_cells(const Book& book, const MazePlan& plan, const Extract& extract, const Inserts& inserts,
                        const Pagination& pagination, Diagnostics& diagnostics) {
  const std::optional<int> index = tightest(pagination.answers);
  if (!index || pagination.answers[*index]->fit.cell >= kSmallestAnswerCell) return;
  const Position& position = *pagination.answers[*index];
  const Place asked = book.solutions_of(plan[*index].section).place_of(&Solutions::per_page);
  std::string hint;
  std::vector<Remedy> remedies;
  for (const int per_page : kAnswersPerPage) {
    const Pagination other = paginate(book, plan, extract, inserts, per_page);
    const int worst = *tightest(other.answers);
    const double cell = other.answers[worst]->fit.cell;
    hint = "even one to a page, " + smaller_maze_hint(book, plan[worst], cell, kSmallestAnswerCell);
    if (cell < kSmallestAnswerCell) continue;
    hint.clear();
    if (asked.source) remedies = {setting({asked.key}, per_page)};
    break;
  }
  diagnostics.add(
      {position.fit.cell <= 0 ? Severity::error : severity_for(book),
       asked.source ? asked : book.sections[plan[*index].section].place_of(&Section::sizes),
       fmt::format("page {}: at {} to a page, the answer to maze {} has cells of {:.2f} mm, too small to read; answers "
                   "need {:g} mm",
                   position.page, pagination.pages[position.page - 1].answer_grid.slots, plan[*index].number,
                   shown_millimetres(std::max(position.fit.cell, 0.0)), in_millimetres(kSmallestAnswerCell)),
       hint, remedies});
}

/// Type is never set smaller than printers take, so signs in too small a cell would run into each other.
void check_signs(const Book& book, const MazePlan& plan, const Pagination& pagination, Diagnostics& diagnostics) {
  bool warned = false;
  for (std::size_t i = 0; i < plan.size(); ++i) {
    const PlannedMaze& maze = plan[i];
    const double least = kind_of(maze.recipe).limits(maze.recipe).answer_cell;
    const auto crowded = [&](const std::optional<Position>& at) {
      return least > 0 && at && at->fit.cell < least - kTolerance;
    };
    const bool puzzle = crowded(pagination.puzzles[i]);
    if (!puzzle && !crowded(pagination.answers[i])) continue;
    const Position& position = *(puzzle ? pagination.puzzles : pagination.answers)[i];
    const Section& variant = book.sections[maze.section].variant_at(maze.index);
    const Place asked = puzzle ? Place() : book.solutions_of(maze.section).place_of(&Solutions::per_page);
    const bool legible = !book.rules().press && position.fit.cell >= kTightestSigns * least;
    if (legible && std::exchange(warned, true)) continue;
    diagnostics.add(
        {legible ? Severity::warning : Severity::error,
         asked.source ? asked
                      : variant.place_of(variant.sizes.empty() ? Member(&Section::difficulty) : &Section::sizes),
         fmt::format("page {}: {}maze {} ({}) has cells of {:.2f} mm, and its signs need {:.1f} mm", position.page,
                     puzzle ? "" : "the answer to ", maze.number, to_string(maze.recipe.size),
                     shown_millimetres(std::max(position.fit.cell, 0.0)), std::ceil(10 * in_millimetres(least)) / 10),
         asked.source ? "ask for fewer answers on a page, or leave that to the program."
                      : smaller_maze_hint(book, maze, position.fit.cell, least)});
    if (!legible) return;
  }
}

Remedy padding_to(int pages) { return setting({Book::name_of(&Book::total_pages)}, pages); }
Remedy fitting_to(int pages) { return {Remedy::Action::fit_pages, {}, std::to_string(pages)}; }

void check_market(const Book& book, int pages, Diagnostics& diagnostics) {
  if (book.printer != Printer::kdp || printing_cost(book.product(), pages, book.market)) return;
  if (!printing_cost(book.product(), pages, Market::us)) return;  // The fault is then not the market's.
  diagnostics.warn(book.place_of(&Book::market), phrase("layout.not_printed_in_market"), {},
                   {setting({Book::name_of(&Book::market)}, kMarketNames[static_cast<int>(Market::us)])});
}

void check_price(const Book& book, int pages, Diagnostics& diagnostics) {
  if (!book.price) return;
  const Place place = book.place_of(&Book::price);
  if (book.printer != Printer::kdp)
    diagnostics.warn(place, "\"price\" has no effect here: only KDP's royalties are known");
  const std::optional<int> cost = printing_cost(book.product(), pages, book.market);
  if (!cost) return;
  const int least = least_price(*cost, book.market);
  if (std::lround(*book.price * 100) >= least) return;
  diagnostics.warn(
      place,
      fmt::format("this price does not pay for the printing: KDP's least is {}", describe_money(least, book.market)),
      {}, {setting({Book::name_of(&Book::price)}, least / 100.0)});
}

void check_page_count(const Book& book, const Extract& extract, int count, Diagnostics& diagnostics) {
  if (extract.whole_book() && book.total_pages && *book.total_pages != count) {
    const int wanted = *book.total_pages;
    const Place place = book.place_of(&Book::total_pages);
    if (book.rules().press && wanted % 2 == 1) {
      diagnostics.error(place, fmt::format("{} needs an even number of pages, not {}", book.rules().title, wanted), {},
                        {padding_to(wanted + 1)});
    } else {
      diagnostics.error(place,
                        fmt::format("the book has {} pages, {} {}", count,
                                    count > wanted ? "more than" : "too few to pad with notes pages to", wanted),
                        {}, {fitting_to(wanted)});
    }
    return;
  }
  const PageRange range = page_range(book.printer, book.trim, book.paper, book.binding).value();
  if (count >= range.least && count <= range.most) return;
  const int nearest = std::clamp(count, range.least, range.most);
  const bool paddable = count < range.least && range.least - count < kMostPaddingPages;
  const std::string message = fmt::format("{} prints {} to {} pages of {} on this paper, and this PDF has {}",
                                          book.rules().title, range.least, range.most, describe_trim(book.trim), count);
  const Place place = book.place_of(&Book::printer);
  if (!extract.whole_book()) {  // A key or a reprint is seldom what gets uploaded.
    diagnostics.warn(place, message);
  } else if (paddable) {
    diagnostics.error(place, message, {}, {padding_to(nearest), fitting_to(nearest)});
  } else {
    diagnostics.error(place, message, "change \"pages\".", {fitting_to(nearest)});
  }
}

std::string describe(const Item& leaf) {
  if (const auto* text = std::get_if<Text>(&leaf)) return "the text " + in_quotes(text->run.text);
  if (std::holds_alternative<Picture>(leaf)) return "a picture";
  return std::holds_alternative<LineArt>(leaf) ? "a maze" : "a drawing";
}

/// An inserted page is judged in the finished PDF.
bool keeps_to_margins(const Item& leaf, const Placing& placing) {
  if (placing.bleeds || std::holds_alternative<Insert>(leaf)) return false;
  if (const auto* figure = std::get_if<Figure>(&leaf)) return !figure->bleeds;
  const auto* picture = std::get_if<Picture>(&leaf);
  return picture == nullptr || !picture->bleeds;
}

}  // namespace

void check_pagination(const Book& book, const MazePlan& plan, const Extract& extract, const Inserts& inserts,
                      const Pagination& pagination, Diagnostics& diagnostics) {
  check_puzzle_cells(book, plan, pagination, diagnostics);
  check_answer_cells(book, plan, extract, inserts, pagination, diagnostics);
  check_signs(book, plan, pagination, diagnostics);
  check_page_count(book, extract, pagination.page_count(), diagnostics);
  if (extract.whole_book()) check_market(book, pagination.page_count(), diagnostics);
  if (extract.whole_book()) check_price(book, pagination.page_count(), diagnostics);
}

void check_page(const Book& book, const Page& page, int number, int page_count, Diagnostics& diagnostics) {
  const PrinterRules& rules = book.rules();
  const Rect safe = safe_area(book.printer, page.sheet, number, page_count, book.binding).inset(-kTolerance);
  const auto report = [&](const std::string& fault, std::string remedy) {
    diagnostics.add({severity_for(book), book.place_of(&Section::look), fmt::format("page {}: {}", number, fault),
                     std::move(remedy)});
  };
  for_each_leaf(page, [&](const Item& leaf, const Placing& placing) {
    const std::optional<Rect> ink = keeps_to_margins(leaf, placing) ? ink_bounds(leaf, placing) : std::nullopt;
    if (ink && (!safe.contains(ink->origin()) || !safe.contains({ink->right(), ink->bottom()}))) {
      report(fmt::format("{} reaches into the margin that {} keeps clear", describe(leaf), rules.title),
             "widen the template's margins, or make its type or walls smaller.");
    }
    const double scale = placing.transform.scale();
    const Stroke* stroke = stroke_of(leaf);
    if (stroke != nullptr && stroke->width * scale < rules.thinnest_line - kTolerance) {
      report(fmt::format("{} has a line under {}'s thinnest, {} pt", describe(leaf), rules.title, rules.thinnest_line),
             "make the template's walls thicker.");
    }
    const auto* text = std::get_if<Text>(&leaf);
    if (text != nullptr && text->run.size * scale < rules.smallest_type - kTolerance) {
      report(fmt::format("{} is under {}'s smallest type, {} pt", describe(leaf), rules.title, rules.smallest_type),
             "shorten it, or make the template's type larger.");
    }
  });
}

}  // namespace mazebook::layout
