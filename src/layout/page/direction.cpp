#include "layout/page/direction.hpp"

#include "base/text.hpp"

namespace mazebook::layout {

Align flush(Align side, std::string_view text) {
  return (side == Align::right) == starts_right_to_left(text) ? Align::left : Align::right;
}

void mirror_row(std::vector<Item>& items, std::size_t first, const Rect& box) {
  const double twice_middle = box.x + box.right();
  for (std::size_t i = first; i < items.size(); ++i) {
    if (auto* text = std::get_if<Text>(&items[i])) {
      const Point shift{twice_middle - text->ink.right() - text->ink.x, 0};
      text->origin = text->origin + shift;
      text->ink = text->ink.moved(shift);
    } else {
      items[i] = Group{{std::move(items[i])}, {{-1, 0}, {0, 1}, {twice_middle, 0}}};
    }
  }
}

}  // namespace mazebook::layout
