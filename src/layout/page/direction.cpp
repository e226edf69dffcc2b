#include "layout/page/direction.hpp"

#include "base/text.hpp"

namespace mazebook::layout {

bool starts_right_to_left(std::string_view text) {
  for (const char32_t character : decomposed_capitals(text)) {
    const auto within = [&](char32_t first, char32_t last) { return character >= first && character <= last; };
    if (within(0x590, 0x8FF) || within(0xFB1D, 0xFDFF) || within(0xFE70, 0xFEFC)) return true;
    if (within('A', 'Z') || within(0xC0, 0x1FFF) || within(0x3040, 0xD7FF)) return false;
  }
  return false;
}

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
