#include "layout/interior/checks.hpp"

#include "layout/page/walk.hpp"
#include "maze/mask.hpp"
#include "spec/values.hpp"

namespace mazebook::layout {
namespace {

constexpr double kTolerance = 1e-6;
constexpr double kTightestSigns = 0.85;  // Down to this share of their room, signs lose only their padding.

Severity severity_for(const Book& book) { return book.rules().press ? Severity::error : Severity::warning; }

/// Rounded down, so that a cell just under a floor never prints as equal to it.
double shown_millimetres(double points) { return std::floor(in_millimetres(points) * 100) / 100; }

/// For a maze whose cells are too small. Without `size`, difficulty chooses one that fits, but for long words.
std::vector<Remedy> smaller_maze_remedies(const Book& book, const PlannedMaze& maze) {
  const Section& variant = book.sections[maze.section].variants()[maze.variant];
  if (maze.reused || !book.format.page_decides_sizes) return {};
  if (!variant.sizes.empty()) return {setting({variant.place_of(&Section::sizes).key}, {})};
  const Json& mask = variant.written(&Section::masks);
  if (!mask.has("style") || maze.recipe.mask->subject_in) return {};
  return {setting({mask["style"].place.key}, {})};
}

Message smaller_maze_hint(const Book& book, const PlannedMaze& maze, double cell, double least) {
  const auto scaled = [&](int count) { return std::max(static_cast<int>(count * cell / least - 0.25), 1); };
  const Size size{scaled(maze.recipe.size.columns), scaled(maze.recipe.size.rows)};
  const Recipe& recipe = maze.recipe;
  const bool too_coarse = book.format.fitted_masks && recipe.mask && size.columns < recipe.mask->least_columns;
  if (too_coarse || cell_count(recipe.shape, size) < kind_of(recipe).limits(recipe).least_cells)
    return phrase("layout.no_size_fits");
  return phrase(book.sections[maze.section].sizes.empty() ? "layout.largest_size_so_lower" : "layout.largest_size",
                {{"size", traits_of(maze.recipe.shape).rings ? std::to_string(size.rows) : to_string(size)}});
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
                        phrase("layout.no_room_for_mazes", {{"page", position.page}}),
                        phrase("layout.make_room_for_mazes"));
      continue;
    }
    diagnostics.add(
        {severity_for(book), section.place_of(section.sizes.empty() ? Member(&Section::difficulty) : &Section::sizes),
         phrase("layout.cells_too_small", {{"page", position.page},
                                           {"number", maze.number},
                                           {"size", to_string(maze.recipe.size)},
                                           {"cell", shown_millimetres(position.fit.cell)},
                                           {"least", in_millimetres(kSmallestPuzzleCell)}}),
         smaller_maze_hint(book, maze, position.fit.cell, kSmallestPuzzleCell)
             .then(phrase(section.per_page > 1 ? "layout.or_larger_trim_or_fewer" : "layout.or_larger_trim")),
         smaller_maze_remedies(book, maze)});
  }
}

void check_answer_cells(const Book& book, const MazePlan& plan, const Extract& extract, const Inserts& inserts,
                        const Pagination& pagination, Diagnostics& diagnostics) {
  const std::optional<int> index = tightest(pagination.answers);
  if (!index || pagination.answers[*index]->fit.cell >= kSmallestAnswerCell) return;
  const Position& position = *pagination.answers[*index];
  const Place asked = book.solutions_of(plan[*index].section).place_of(&Solutions::per_page);
  Message hint;
  std::vector<Remedy> remedies;
  for (const int per_page : kAnswersPerPage) {
    const Pagination other = paginate(book, plan, extract, inserts, per_page);
    const int worst = *tightest(other.answers);
    const double cell = other.answers[worst]->fit.cell;
    hint = phrase("layout.even_one_to_a_page",
                  {{"advice", smaller_maze_hint(book, plan[worst], cell, kSmallestAnswerCell)}});
    if (cell < kSmallestAnswerCell) continue;
    hint = {};
    if (asked.source) remedies = {setting({asked.key}, per_page)};
    break;
  }
  diagnostics.add(
      {position.fit.cell <= 0 ? Severity::error : severity_for(book),
       asked.source ? asked : book.sections[plan[*index].section].place_of(&Section::sizes),
       phrase("layout.answer_too_small", {{"page", position.page},
                                          {"per_page", pagination.pages[position.page - 1].answer_grid.slots},
                                          {"number", plan[*index].number},
                                          {"cell", shown_millimetres(std::max(position.fit.cell, 0.0))},
                                          {"least", in_millimetres(kSmallestAnswerCell)}}),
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
    const Section& variant = book.sections[maze.section].variants()[maze.variant];
    const Place asked = puzzle ? Place() : book.solutions_of(maze.section).place_of(&Solutions::per_page);
    const bool legible = !book.rules().press && position.fit.cell >= kTightestSigns * least;
    if (legible && std::exchange(warned, true)) continue;
    diagnostics.add({legible ? Severity::warning : Severity::error,
                     asked.source
                         ? asked
                         : variant.place_of(variant.sizes.empty() ? Member(&Section::difficulty) : &Section::sizes),
                     phrase(puzzle ? "layout.signs_too_small" : "layout.answer_signs_too_small",
                            {{"page", position.page},
                             {"number", maze.number},
                             {"size", to_string(maze.recipe.size)},
                             {"cell", shown_millimetres(std::max(position.fit.cell, 0.0))},
                             {"least", std::ceil(10 * in_millimetres(least)) / 10}}),
                     asked.source ? phrase("layout.ask_for_fewer_answers")
                                  : smaller_maze_hint(book, maze, position.fit.cell, least),
                     asked.source ? std::vector{setting({asked.key}, {})} : smaller_maze_remedies(book, maze)});
    if (!legible) return;
  }
}

void check_passages(const Book& book, const MazePlan& plan, const Pagination& pagination, Diagnostics& diagnostics) {
  for (std::size_t i = 0; i < plan.size(); ++i) {
    const Section& section = book.sections[plan[i].section];
    const std::optional<Position>& position = pagination.puzzles[i];
    if (section.passage == 0 || !position) continue;
    const double width = narrowest_passage(plan[i], *section.look, position->fit, book.rules());
    if (width >= section.passage - kTolerance) continue;
    const double shown = shown_millimetres(std::max(width, 0.0));
    const Place place = section.place_of(&Section::passage);
    return diagnostics.error(place,
                             phrase("layout.passage_too_narrow", {{"page", position->page},
                                                                  {"number", plan[i].number},
                                                                  {"width", as_length(millimetres(shown))},
                                                                  {"least", as_length(section.passage)}}),
                             phrase("layout.widen_passages"), {setting({place.key}, {})});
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
  if (book.printer != Printer::kdp) diagnostics.warn(place, phrase("layout.idle_price"));
  const std::optional<int> cost = printing_cost(book.product(), pages, book.market);
  if (!cost) return;
  const int least = least_price(*cost, book.market);
  if (std::lround(*book.price * 100) >= least) return;
  diagnostics.warn(place, phrase("layout.price_too_low", {{"least", describe_money(least, book.market)}}), {},
                   {setting({Book::name_of(&Book::price)}, least / 100.0)});
}

void check_page_count(const Book& book, const Extract& extract, int count, Diagnostics& diagnostics) {
  if (extract.whole_book() && book.total_pages && *book.total_pages != count) {
    const int wanted = *book.total_pages;
    const Place place = book.place_of(&Book::total_pages);
    if (book.rules().press && wanted % 2 == 1) {
      diagnostics.error(place, phrase("layout.odd_total", {{"printer", book.rules().named()}, {"total", wanted}}), {},
                        {padding_to(wanted + 1)});
    } else {
      diagnostics.error(place,
                        phrase(count > wanted ? "layout.over_total" : "layout.far_under_total",
                               {{"count", count}, {"total", wanted}}),
                        {}, {fitting_to(wanted)});
    }
    return;
  }
  const PageRange range = page_range(book.printer, book.trim, book.paper, book.binding).value();
  if (count >= range.least && count <= range.most) return;
  const int nearest = std::clamp(count, range.least, range.most);
  const bool paddable = count < range.least && range.least - count < kMostPaddingPages;
  const Message message = phrase("layout.page_count_refused", {{"printer", book.rules().named()},
                                                               {"least", range.least},
                                                               {"most", range.most},
                                                               {"trim", as_extent(book.trim)},
                                                               {"count", count}});
  const Place place = book.place_of(&Book::printer);
  if (!extract.whole_book()) {  // A key or a reprint is seldom what gets uploaded.
    diagnostics.warn(place, message);
  } else if (paddable) {
    diagnostics.error(place, message, {}, {padding_to(nearest), fitting_to(nearest)});
  } else {
    diagnostics.error(place, message, phrase("layout.change_pages"), {fitting_to(nearest)});
  }
}

Message describe(const Item& leaf) {
  if (const auto* text = std::get_if<Text>(&leaf)) return phrase("layout.the_text", {{"text", text->run.text}});
  if (std::holds_alternative<Picture>(leaf)) return phrase("layout.a_picture");
  return std::holds_alternative<LineArt>(leaf) ? phrase("layout.a_maze") : phrase("layout.a_drawing");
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
  check_passages(book, plan, pagination, diagnostics);
  check_page_count(book, extract, pagination.page_count(), diagnostics);
  if (extract.whole_book()) check_market(book, pagination.page_count(), diagnostics);
  if (extract.whole_book()) check_price(book, pagination.page_count(), diagnostics);
}

void check_page(const Book& book, const Page& page, int number, int page_count, Diagnostics& diagnostics) {
  const PrinterRules& rules = book.rules();
  const Rect safe = safe_area_of(book, page.sheet, number, page_count).inset(-kTolerance);
  const auto report = [&](const Message& fault, Message remedy) {
    diagnostics.add({severity_for(book), book.place_of(&Section::look),
                     phrase("layout.on_page", {{"page", number}, {"fault", fault}}), std::move(remedy)});
  };
  for_each_leaf(page, [&](const Item& leaf, const Placing& placing) {
    const std::optional<Rect> ink = keeps_to_margins(leaf, placing) ? ink_bounds(leaf, placing) : std::nullopt;
    if (ink && (!safe.contains(ink->origin()) || !safe.contains({ink->right(), ink->bottom()}))) {
      report(phrase("layout.in_margin", {{"thing", describe(leaf)}, {"printer", rules.named()}}),
             phrase("layout.widen_margins"));
    }
    const double scale = placing.transform.scale();
    const Stroke* stroke = stroke_of(leaf);
    if (stroke != nullptr && stroke->width * scale < rules.thinnest_line - kTolerance) {
      report(phrase("layout.line_too_thin",
                    {{"thing", describe(leaf)}, {"printer", rules.named()}, {"points", rules.thinnest_line}}),
             phrase("layout.thicken_walls"));
    }
    const auto* text = std::get_if<Text>(&leaf);
    if (text != nullptr && text->run.size * scale < rules.smallest_type - kTolerance) {
      report(phrase("layout.type_too_small",
                    {{"thing", describe(leaf)}, {"printer", rules.named()}, {"points", rules.smallest_type}}),
             phrase("layout.shorten_or_enlarge_type"));
    }
  });
}

}  // namespace mazebook::layout
