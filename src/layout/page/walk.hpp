#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "layout/page/page.hpp"

namespace mazebook::layout {

/// What the groups round an item do to it.
struct Placing {
  Transform transform;
  std::vector<Path> clips;  ///< On the page.
  bool bleeds = false;
  std::string_view layer;  ///< The name of the innermost that has one.

  [[nodiscard]] bool is_plain() const { return transform == Transform() && clips.empty(); }
};

/// Calls `visit` for each item that is no group, from the back to the front.
void for_each_leaf(const Page& page, const std::function<void(const Item&, const Placing&)>& visit);

/// Null if it draws no line.
const Stroke* stroke_of(const Item& leaf);

/// A box on the page that holds all of its ink. Nothing if its clips hide it.
std::optional<Rect> ink_bounds(const Item& leaf, const Placing& placing);

}  // namespace mazebook::layout
