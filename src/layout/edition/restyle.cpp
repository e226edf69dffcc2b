#include "layout/edition/restyle.hpp"

#include <map>

#include "layout/edition/edition.hpp"

namespace mazebook::layout {
namespace {

void renumber_after(Pagination& pagination, int page, int change) {
  const auto renumber = [&](int& number) { number += number > page ? change : 0; };
  for (auto* positions : {&pagination.puzzles, &pagination.answers}) {
    for (std::optional<Position>& position : *positions) {
      if (position) renumber(position->page);
    }
  }
  std::ranges::for_each(pagination.puzzle_pages, renumber);
}

}  // namespace

Extent Edition::sheet(Extent trim) const {
  const auto is_whole = [](double length) { return std::abs(length - std::round(length)) < 0.01; };
  const bool metric = is_whole(in_millimetres(trim.width)) && is_whole(in_millimetres(trim.height));
  return paper.value_or(metric ? Paper::a4 : Paper::letter) == Paper::a4 ? Extent{millimetres(210), millimetres(297)}
                                                                         : Extent{inches(8.5), inches(11)};
}

Book restyled(Book book, Extent trim, const std::function<void(Template&)>& restyle) {
  book.trim = trim;
  book.printer = Printer::home;
  book.bleed = false;
  book.total_pages.reset();
  book.cover.spine.reset();
  if (!restyle) return book;

  std::map<std::shared_ptr<const Template>, std::shared_ptr<const Template>> changed;
  const auto change = [&](std::shared_ptr<const Template>& look) {
    std::shared_ptr<const Template>& copy = changed[look];
    if (!copy) {
      Template own = *look;
      restyle(own);
      copy = std::make_shared<const Template>(std::move(own));
    }
    look = copy;
  };
  change(book.look);
  for (Section& section : book.sections) change(section.look);
  return book;
}

Group as_group(Page page, const Transform& transform) {
  return {std::move(page.items), transform, Path::rectangle(page.sheet.trim)};
}

void insert_pages(Pagination& pagination, int index, int count, PageKind kind) {
  pagination.pages.insert(pagination.pages.begin() + index, count, {kind});
  renumber_after(pagination, index, count);
}

void erase_page(Pagination& pagination, int index) {
  pagination.pages.erase(pagination.pages.begin() + index);
  renumber_after(pagination, index, -1);
}

}  // namespace mazebook::layout
