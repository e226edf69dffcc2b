#include "layout/edition/tablet.hpp"

#include "layout/edition/restyle.hpp"
#include "layout/interior/matter_pages.hpp"

namespace mazebook::layout {
namespace {

constexpr Extent kScreen{inches(7.5), inches(10)};
constexpr double kScreenMargin = inches(0.45);
constexpr double kButtonBar = inches(0.8);
constexpr double kButtonHeight = 26;
constexpr int kIndexLinesPerPage = 12;

/// A section's title, or a row of its mazes.
struct IndexLine {
  int section = kNone;
  std::vector<int> mazes;
};

/// A short book has fewer and larger buttons in a row.
int index_columns(const Pagination& pagination) {
  const auto count = std::ranges::count_if(pagination.puzzles, [](const auto& place) { return place.has_value(); });
  return count <= 30 ? 5 : 10;
}

std::vector<std::vector<IndexLine>> index_pages(const Book& book, const MazePlan& plan, const Pagination& pagination) {
  std::vector<std::vector<IndexLine>> pages(1);
  const auto add_line = [&](int section, int room) -> IndexLine& {
    if (std::ssize(pages.back()) + room > kIndexLinesPerPage) pages.emplace_back();
    return pages.back().emplace_back(IndexLine{section});
  };
  const int columns = index_columns(pagination);
  IndexLine* row = nullptr;
  for (int i = 0; i < std::ssize(plan); ++i) {
    if (!pagination.puzzles[i]) continue;
    const int section = plan[i].section;
    const bool starts_section = row == nullptr || row->section != section;
    const bool is_full = !starts_section && std::ssize(row->mazes) == columns;
    if (starts_section && book.sections.size() > 1) add_line(section, 2);  // A title is never a page's last line.
    if (starts_section || is_full) row = &add_line(section, 1);
    row->mazes.push_back(i);
  }
  return pages;
}

void draw_button(Pen& pen, const Template& look, const Rect& box, const std::string& words, double size, int target) {
  pen.stroke(Path::rectangle(box, std::min(box.height / 2, 13.0)), {look.accent, 1}, kWhite);
  pen.turned_line(words, heading_style(look).sized(size), box.centre(), 0, box.inset(5, 2).extent());
  pen.page().links.push_back({box, target});
}

void draw_index(Pen& pen, const Contents& contents, const std::vector<IndexLine>& lines, const Rect& body) {
  const Book& book = contents.book;
  const Template& look = *book.look;
  pen.block(book.labels("contents"), heading_style(look).sized(30), {body.x, body.y, body.width, 56}, Align::centre,
            Anchor::middle);
  const Rect list = body.without_top(64);
  const int columns = index_columns(contents.pagination);
  const Extent pitch{list.width / columns,
                     list.height / std::max<int>(columns == 5 ? 8 : kIndexLinesPerPage, std::ssize(lines))};
  double y = list.y;
  for (const IndexLine& line : lines) {
    if (line.mazes.empty()) {
      pen.block(section_title(book, line.section), heading_style(look).sized(17),
                Rect{list.x, y, list.width, pitch.height}.inset(4), Align::left, Anchor::bottom);
    }
    double x = list.x;
    for (const int maze : line.mazes) {
      draw_button(pen, look, Rect{x, y, pitch.width, pitch.height}.inset(4), std::to_string(contents.plan[maze].number),
                  columns == 5 ? 22 : 15, contents.pagination.puzzles[maze]->page);
      x += pitch.width;
    }
    y += pitch.height;
  }
}

struct Button {
  std::string words;
  int target = 0;
};

void draw_button_bar(Pen& pen, const Template& look, const std::vector<Button>& buttons) {
  constexpr Extent kPitch{150, kButtonHeight};
  const double band = look.frame ? 10 : 0;
  double x = (kScreen.width - kPitch.width * static_cast<double>(buttons.size())) / 2;
  for (const Button& button : buttons) {
    const Rect box{x, kScreen.height - kButtonBar + 8 - band, kPitch.width, kPitch.height};
    draw_button(pen, look, box.inset(8, 0), button.words, 12, button.target);
    x += kPitch.width;
  }
}

}  // namespace

Book tablet_book(const Book& book) {
  Book tablet = restyled(book, kScreen, [](Template& look) {
    look.margins = {kScreenMargin, kButtonBar + (look.frame ? 10 : 0), kScreenMargin, kScreenMargin};
  });
  tablet.one_sided = false;
  tablet.facing_pages = false;
  tablet.front.contents = false;  // The index takes its place.
  return tablet;
}

int order_for_tablet(const Book& book, const MazePlan& plan, Pagination& pagination) {
  for (int i = pagination.page_count() - 1; i >= 0; --i) {
    if (pagination.pages[i].kind == PageKind::blank) erase_page(pagination, i);
  }
  const auto after_title = std::ranges::find_if(pagination.pages, [](const PlannedPage& page) {
    return page.kind != PageKind::title && page.kind != PageKind::copyright && page.kind != PageKind::dedication;
  });
  const auto index = static_cast<int>(after_title - pagination.pages.begin());
  insert_pages(pagination, index, static_cast<int>(index_pages(book, plan, pagination).size()), PageKind::blank);
  insert_pages(pagination, 0, 1, PageKind::blank);
  return index + 2;
}

void add_navigation(const Contents& contents, int index_page, std::vector<Page>& pages, TextMeasurer& measurer) {
  const Book& book = contents.book;
  const Pagination& pagination = contents.pagination;
  const std::vector<std::vector<IndexLine>> index = index_pages(book, contents.plan, pagination);
  const auto first_answers = std::ranges::find(pagination.pages, PageKind::answers, &PlannedPage::kind);
  pages[index_page - 1].bookmarks.push_back({book.labels("contents")});

  for (int number = index_page; number <= pagination.page_count(); ++number) {
    const PlannedPage& planned = pagination.pages[number - 1];
    const Template& look = look_of_page(book, planned);
    Page& page = pages[number - 1];
    Pen pen(page, measurer, book.rules(), page.sheet.trim);
    std::vector<Button> buttons;
    if (number - index_page < std::ssize(index)) {
      const PageFrame frame = frame_page(book, look, number, pagination.page_count());
      draw_index(pen, contents, index[number - index_page], frame.body);
      draw_footer(pen, book, look, frame, number, book.title, "");
      if (first_answers != pagination.pages.end())
        buttons.push_back({book.labels("solutions"), static_cast<int>(first_answers - pagination.pages.begin()) + 1});
    } else if (!planned.mazes.empty()) {
      buttons.push_back({book.labels("contents"), index_page});
      const std::optional<Position>& answer = pagination.answers[planned.mazes.front()];
      if (planned.kind == PageKind::puzzles && answer)
        buttons.push_back(
            {planned.mazes.size() == 1 ? book.labels("solution") : book.labels("solutions"), answer->page});
    }
    draw_button_bar(pen, look, buttons);
  }
}

}  // namespace mazebook::layout
