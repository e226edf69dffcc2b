#include "layout/page/walk.hpp"

namespace mazebook::layout {
namespace {

void walk(const std::vector<Item>& items, const Placing& placing,
          const std::function<void(const Item&, const Placing&)>& visit) {
  for (const Item& item : items) {
    const auto* group = std::get_if<Group>(&item);
    if (group == nullptr) {
      visit(item, placing);
      continue;
    }
    Placing inner{placing.transform * group->transform, placing.clips, placing.bleeds || group->bleeds,
                  group->name.empty() ? placing.layer : group->name};
    if (group->clip) {
      for (Point& point : inner.clips.emplace_back(*group->clip).points) point = inner.transform(point);
    }
    walk(group->items, inner, visit);
  }
}

Rect own_bounds(const Item& leaf) {
  if (const auto* text = std::get_if<Text>(&leaf)) return text->ink;
  if (const auto* picture = std::get_if<Picture>(&leaf)) return picture->box;
  if (const auto* insert = std::get_if<Insert>(&leaf)) return insert->box;
  const Stroke* stroke = stroke_of(leaf);
  const double reach = stroke != nullptr ? stroke->width / 2 : 0;
  if (const auto* figure = std::get_if<Figure>(&leaf)) return curve_bounds(figure->path).inset(-reach);
  const auto& art = std::get<LineArt>(leaf);
  // A butt-ended stroke is a corridor's mouth, whose width lies along the outer wall and not beyond it.
  const bool mouth = stroke != nullptr && stroke->ends == Stroke::Ends::butt;
  return Transform::placing(art.origin, art.scale).bounds_of(curve_bounds(*art.path)).inset(mouth ? 0 : -reach);
}

}  // namespace

void for_each_leaf(const Page& page, const std::function<void(const Item&, const Placing&)>& visit) {
  walk(page.items, {}, visit);
}

const Stroke* stroke_of(const Item& leaf) {
  if (const auto* figure = std::get_if<Figure>(&leaf)) return figure->stroke ? &*figure->stroke : nullptr;
  const auto* art = std::get_if<LineArt>(&leaf);
  return art != nullptr ? std::get_if<Stroke>(&art->paint) : nullptr;
}

std::optional<Rect> ink_bounds(const Item& leaf, const Placing& placing) {
  Rect box = placing.transform.bounds_of(own_bounds(leaf));
  for (const Path& clip : placing.clips) {
    const Rect window = curve_bounds(clip);
    if (!box.overlaps(window)) return std::nullopt;
    box = box.within(window);
  }
  return box;
}

}  // namespace mazebook::layout
