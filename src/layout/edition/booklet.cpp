#include "layout/edition/booklet.hpp"

#include "layout/edition/restyle.hpp"

namespace mazebook::layout {
namespace {

constexpr double kWidestBookletMargin = inches(0.45);
// Of office paper. Each sheet of a folded pile stands out beyond the one round it by as much.
constexpr double kSheetThickness = millimetres(0.1);
constexpr double kMostCreep = millimetres(4);  // No stapler takes a thicker pile, and the fold keeps its margin.

/// A page of the book's kind that has no number, as it lies outside the count.
Page inside_cover(const Contents& contents, PageKind kind, int side, TextMeasurer& measurer) {
  Book book = contents.book;
  book.labels = book.labels.with("page", "");
  book.front.belongs_to = book.labels("belongs_to");
  Pagination alone;
  alone.pages.assign(2, {kind});
  return compose_page({book, contents.plan, alone, contents.puzzles}, side, {}, measurer);
}

}  // namespace

Book booklet_book(const Book& book, Extent sheet) {
  return restyled(book, {sheet.height / 2, sheet.width}, [](Template& look) {
    for (double* margin : {&look.margins.top, &look.margins.bottom, &look.margins.inside, &look.margins.outside})
      *margin = std::min(*margin, kWidestBookletMargin);
  });
}

void pad_booklet(Pagination& pagination) {
  std::vector<PlannedPage>& pages = pagination.pages;
  for (PlannedPage& page : pages) {
    if (page.kind == PageKind::blank) page.kind = PageKind::doodle;
  }
  // The user's last pages stay last.
  const auto last_maze =
      std::find_if(pages.rbegin(), pages.rend(), [](const auto& page) { return !page.mazes.empty(); });
  const auto index = static_cast<int>(pages.rend() - last_maze);
  while (pages.size() % 4 != 0)
    insert_pages(pagination, index, 1, pages.size() % 4 == 2 ? PageKind::doodle : PageKind::notes);
}

void wrap_in_cover(const Contents& contents, std::vector<Page>& pages, Page front, Page back, TextMeasurer& measurer) {
  const PageKind first = contents.book.front.belongs_to.empty() ? PageKind::belongs_to : PageKind::doodle;
  pages.insert(pages.begin(), {std::move(front), inside_cover(contents, first, 2, measurer)});
  pages.push_back(inside_cover(contents, PageKind::doodle, 1, measurer));
  pages.push_back(std::move(back));
}

std::vector<Page> fold(std::vector<Page> pages, int first, const Book& book, Pagination& pagination) {
  const int count = static_cast<int>(pages.size());
  const Extent half = pages.front().sheet.trim.extent();
  // The first half of the pages runs inward through the pile, and the second half out again.
  const auto side_of = [&](int index) { return std::min(index, count - 1 - index); };
  const auto lies_right = [&](int index) { return (index % 2 == 0) != book.binds_right(); };
  const auto half_of = [&](int index) { return Rect{lies_right(index) ? half.width : 0, 0, half.width, half.height}; };
  const auto shift_of = [&](int index) {
    const int sheet = side_of(index) / 2;
    const double creep = book.format.allows_for_creep ? std::min(sheet * kSheetThickness, kMostCreep) : 0;
    return half_of(index).origin() + Point{lies_right(index) ? -creep : creep, 0};
  };

  std::vector<Page> sides(count / 2, plain_page({2 * half.width, half.height}));
  for (int index = 0; index < count; ++index) {
    const Point shift = shift_of(index) - pages[index].sheet.trim.origin();
    Group page = as_group(std::move(pages[index]), Transform::placing(shift));
    page.clip = Path::rectangle(half_of(index).moved(shift * -1));
    sides[side_of(index)].items.emplace_back(std::move(page));
  }
  for (auto* positions : {&pagination.puzzles, &pagination.answers}) {
    for (std::optional<Position>& position : *positions) {
      if (!position) continue;
      const int index = first + position->page - 1;
      position->page = side_of(index) + 1;
      position->fit.box = position->fit.box.moved(shift_of(index));
    }
  }
  pagination.pages.assign(sides.size(), {});
  return sides;
}

}  // namespace mazebook::layout
