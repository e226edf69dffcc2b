#include "layout/edition/poster.hpp"

#include "layout/edition/restyle.hpp"

namespace mazebook::layout {
namespace {

// An office printer leaves a quarter of an inch white. The rest of the margin holds the sheet's number.
constexpr double kTileMargin = inches(0.5);
constexpr double kOverlap = inches(0.5);
constexpr double kMarkerCell = millimetres(10);
constexpr int kFewestTiles = 4;
constexpr int kMostTilesByDefault = 36;
// On the page before it is magnified. With less, the thinnest wall would choke a corridor.
constexpr double kLeastDesignCell = millimetres(3.5);

constexpr Colour kGuide = Colour::grey(0.6);

Extent tile_step(Extent sheet) {
  return {sheet.width - 2 * kTileMargin - kOverlap, sheet.height - 2 * kTileMargin - kOverlap};
}

Extent poster_size(Extent sheet, Tiles tiles) {
  const Extent step = tile_step(sheet);
  return {tiles.across * step.width + kOverlap, tiles.down * step.height + kOverlap};
}

/// With no word that belongs to a book: no numbers, no pages.
Book alone_on_a_page(const Book& book, Extent trim, double margin) {
  Book alone = restyled(book, trim, [&](Template& look) {
    look.margins = {margin, margin, margin, margin};
    look.name_line = false;
    look.heading_rule = false;
    look.level = LevelMark::none;
  });
  alone.one_sided = false;
  alone.front.dividers = false;
  alone.labels = alone.labels.with("maze", "").with("answer", "").with("page", "").with("puzzle_page", "");
  for (Section& section : alone.sections) section.title = book.title;
  return alone;
}

PosterPlan poster_on(const Book& book, const MazePlan& plan, const Extract& extract, Extent sheet, Tiles tiles) {
  const Extent size = poster_size(sheet, tiles);
  PosterPlan poster{{}, sheet, tiles};
  const auto lay_out = [&](double magnification) {
    poster.magnification = magnification;
    poster.book = alone_on_a_page(book, {size.width / magnification, size.height / magnification}, inches(0.3));
    poster.book.owner.clear();
    // A section's size is the product of these two, and must stay what it is.
    for (Section& section : poster.book.sections) section.pages *= std::exchange(section.per_page, 1);
    const Pagination pagination = paginate(poster.book, plan, extract, {});
    poster.cell = magnification * pagination.puzzles[tightest(pagination.puzzles).value()]->fit.cell;
  };
  lay_out(std::max(std::min(size.width, size.height) / inches(8), 1.0));
  if (poster.cell < kLeastDesignCell * poster.magnification) lay_out(std::max(poster.cell / kLeastDesignCell, 1.0));
  return poster;
}

/// The fewest sheets on which the cells suit a marker pen, in the arrangement that makes the maze largest.
Tiles default_tiles(const Book& book, const MazePlan& plan, const Extract& extract, Extent sheet) {
  const auto maze = std::ranges::find_if(plan, [&](const PlannedMaze& planned) { return extract.includes(planned); });
  const Extent bounds = maze->grid->bounds.extent();
  Tiles best{2, 2};
  double largest = 0;
  for (int count = kFewestTiles; count <= kMostTilesByDefault && largest < kMarkerCell; ++count) {
    for (int across = 1; across <= kMostTilesEachWay; ++across) {
      const Tiles tiles{across, count / across};
      if (tiles.count() != count || tiles.down > kMostTilesEachWay) continue;
      // Only an arrangement near the maze's own proportions is worth its paper.
      const Extent size = poster_size(sheet, tiles);
      const double stretch = size.width / size.height * (bounds.height / bounds.width);
      if (stretch < 0.6 || stretch > 1.6) continue;
      const double cell = poster_on(book, plan, extract, sheet, tiles).cell;
      if (cell <= 1.05 * largest) continue;
      largest = cell;
      best = tiles;
    }
  }
  return best;
}

Path dashes(Point from, Point to) {
  Path path;
  const int count = static_cast<int>(distance(from, to) / 9);
  const Point step = (to - from) * (1.0 / count);
  for (int i = 0; i < count; ++i) path.append(Path::polyline({from + step * i, from + step * (i + 0.6)}));
  return path;
}

/// A seam runs down the middle of each overlap. The sheet that lies on top is cut there, and both have the marks.
void draw_seam(Pen& pen, Point from, Point to, bool is_cut) {
  constexpr double kRadius = 5;
  const Point along = unit(to - from);
  const Point aside{std::abs(along.y), std::abs(along.x)};
  // The line lies on the part that is cut off or covered, so that the poster keeps none of it.
  const Point off = aside * (is_cut ? -0.6 : 0.6);
  pen.stroke(is_cut ? dashes(from + off, to + off) : Path::polyline({from + off, to + off}),
             {is_cut ? Colour::grey(0.35) : kGuide, is_cut ? 0.8 : 0.4, Stroke::Ends::butt});
  for (const double share : {0.15, 0.85}) {
    const Point centre = from + (to - from) * share;
    Path mark = Path::circle(centre, kRadius);
    mark.append(Path::polyline({centre - aside * (1.8 * kRadius), centre + aside * (1.8 * kRadius)}));
    pen.stroke(std::move(mark), {kGuide, 0.5, Stroke::Ends::butt});
  }
}

Page tile_at(const PosterPlan& poster, const Page& whole, int column, int row, TextMeasurer& measurer) {
  Page page = plain_page(poster.sheet);
  const Rect printed = page.sheet.trim.inset(kTileMargin);
  const Extent step = tile_step(poster.sheet);
  const Transform shift = Transform::placing({-column * step.width, -row * step.height});
  Group tile{{}, {}, Path::rectangle(printed)};
  tile.items.emplace_back(as_group(whole, shift * onto_first_tile(poster)));
  page.items.emplace_back(std::move(tile));

  Pen pen(page, measurer, poster.book.rules(), page.sheet.trim);
  const Rect seams = printed.inset(kOverlap / 2);
  if (column > 0) draw_seam(pen, {seams.x, printed.y}, {seams.x, printed.bottom()}, true);
  if (row > 0) draw_seam(pen, {printed.x, seams.y}, {printed.right(), seams.y}, true);
  if (column + 1 < poster.tiles.across)
    draw_seam(pen, {seams.right(), printed.y}, {seams.right(), printed.bottom()}, false);
  if (row + 1 < poster.tiles.down)
    draw_seam(pen, {printed.x, seams.bottom()}, {printed.right(), seams.bottom()}, false);

  // In a margin that is cut off or covered.
  const std::string words = poster.book.labels(
      "poster_sheet", {{"number", row * poster.tiles.across + column + 1}, {"total", poster.tiles.count()}});
  pen.line(words, body_style(*poster.book.look).sized(9),
           {printed.centre().x, row > 0 ? printed.y - 6 : printed.bottom() + 13}, Align::centre, printed.width);
  page.bookmarks.push_back({words});
  return page;
}

Page map_of(const PosterPlan& poster, const Page& whole, TextMeasurer& measurer) {
  const Book& book = poster.book;
  const Template& look = *book.look;
  Page page = plain_page(poster.sheet);
  Pen pen(page, measurer, book.rules(), page.sheet.trim);
  const Rect body = page.sheet.trim.inset(inches(0.75));
  pen.block(book.title, heading_style(look).sized(26), {body.x, body.y, body.width, 44}, Align::centre, Anchor::middle);
  const Rect steps = pen.block(book.labels("poster_steps"), body_style(look).sized(12),
                               {body.x + 30, body.y + 52, body.width - 60, 80});

  const Rect room = body.without_top(steps.bottom() - body.y + 22);
  const Extent size = poster_size(poster.sheet, poster.tiles);
  const double scale = scale_to_fit(size, room.extent());
  const Rect map{room.centre().x - size.width * scale / 2, room.y, size.width * scale, size.height * scale};
  page.items.emplace_back(as_group(whole, Transform::placing(map.origin(), scale * poster.magnification)));

  const Extent step{tile_step(poster.sheet).width * scale, tile_step(poster.sheet).height * scale};
  const Point first = map.origin() + Point{kOverlap, kOverlap} * (scale / 2);
  const Stroke line{look.accent, 1.2, Stroke::Ends::butt};
  pen.stroke(Path::rectangle(map), line);
  for (int i = 1; i < poster.tiles.across; ++i)
    pen.stroke(dashes({first.x + i * step.width, map.y}, {first.x + i * step.width, map.bottom()}), line);
  for (int i = 1; i < poster.tiles.down; ++i)
    pen.stroke(dashes({map.x, first.y + i * step.height}, {map.right(), first.y + i * step.height}), line);
  const double radius = std::min(20.0, 0.4 * step.width);
  for (int i = 0; i < poster.tiles.count(); ++i) {
    const int row = i / poster.tiles.across;
    const Point centre = first + Point{(i % poster.tiles.across + 0.5) * step.width, (row + 0.5) * step.height};
    pen.stroke(Path::circle(centre, radius), line, kWhite);
    pen.turned_line(std::to_string(i + 1), heading_style(look).sized(1.1 * radius), centre, 0,
                    {1.6 * radius, 1.6 * radius});
  }
  page.bookmarks.push_back({book.title});
  return page;
}

}  // namespace

PosterPlan plan_poster(const Book& book, const MazePlan& plan, const Extract& extract) {
  const Extent sheet = extract.edition.sheet(book.trim);
  const std::optional<Tiles>& tiles = extract.edition.tiles;
  return poster_on(book, plan, extract, sheet, tiles ? *tiles : default_tiles(book, plan, extract, sheet));
}

Book poster_answer_book(const Book& book, Extent sheet) {
  Book answer = alone_on_a_page(book, sheet, inches(0.5));
  answer.labels = answer.labels.with("solutions", book.labels("solution"));
  answer.solutions.wanted = true;
  answer.solutions.per_page = 1;
  for (Section& section : answer.sections) section.solutions.reset();
  return answer;
}

Transform onto_first_tile(const PosterPlan& poster) {
  return Transform::placing({kTileMargin, kTileMargin}, poster.magnification);
}

std::vector<Page> tile_poster(const PosterPlan& poster, const Page& whole, TextMeasurer& measurer) {
  std::vector<Page> pages{map_of(poster, whole, measurer)};
  for (int row = 0; row < poster.tiles.down; ++row) {
    for (int column = 0; column < poster.tiles.across; ++column)
      pages.push_back(tile_at(poster, whole, column, row, measurer));
  }
  return pages;
}

}  // namespace mazebook::layout
