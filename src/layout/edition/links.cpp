#include "layout/edition/links.hpp"

#include "layout/page/walk.hpp"

namespace mazebook::layout {

void link_mazes(const Contents& contents, int number, Page& page) {
  const Pagination& pagination = contents.pagination;
  const PlannedPage& planned = pagination.pages[number - 1];
  for (const int index : planned.mazes) {
    const std::optional<Position>& puzzle = pagination.puzzles[index];
    const std::optional<Position>& answer = pagination.answers[index];
    if (!puzzle || !answer) continue;
    if (planned.kind == PageKind::answers) {
      page.links.push_back({answer->slot.heading, puzzle->page});
      continue;
    }
    page.links.push_back({puzzle->slot.heading, answer->page});
    if (puzzle->slot.reference.height > 0) {
      page.links.push_back({puzzle->slot.reference, answer->page});
      continue;
    }
    const std::string words = contents.book.labels("answer_page", {{"page", answer->page}});
    std::optional<Rect> reference;
    for_each_leaf(page, [&](const Item& leaf, const Placing& placing) {
      const auto* text = std::get_if<Text>(&leaf);
      if (text != nullptr && text->run.text == words) reference = ink_bounds(leaf, placing);
    });
    if (reference) page.links.push_back({reference->inset(-4), answer->page});
  }
}

}  // namespace mazebook::layout
