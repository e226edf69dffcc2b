#include "layout/journey/stickers.hpp"

#include <algorithm>

namespace mazebook::layout {

void Stickers::draw(const PlacedProp& placed, bool lead) {
  const Rect box = Rect::around({}, placed.box.extent());
  const auto [entry, is_new] = drawn_.try_emplace({placed.prop->drawing.get(), box.height, lead});
  if (is_new) {
    const double size = std::max(box.width, box.height);
    entry->second = pen_.record([&] {
      const double line = std::clamp(size * (lead ? 0.016 : 0.013), lead ? 0.75 : 0.55, lead ? 1.7 : 1.05);
      if (pen_.black_ink()) {
        draw_picture(pen_, placed.prop->drawing, box,
                     {.rim = lead ? 1.5 : 0, .line = std::max(line, std::clamp(0.021 * size, 0.7, 1.2))});
        return;
      }
      draw_silhouette(pen_, placed.prop->drawing, box, kOutlineBrown, line, false, false);
      draw_picture(pen_, placed.prop->drawing, box);
    });
  }
  Group group = entry->second;
  group.transform = {{placed.mirrored ? -1.0 : 1.0, 0}, {0, 1}, placed.box.centre()};
  pen_.add(std::move(group));
}

std::array<Rect, Stickers::kSlabs> Stickers::slabs_of(const PlacedProp& placed) {
  const Drawing& drawing = *placed.prop->drawing;
  const auto [entry, is_new] = slabs_.try_emplace(&drawing);
  if (is_new) {
    const Rect bounds = drawing.bounds();
    std::array<std::pair<double, double>, kSlabs> reach;
    reach.fill({0.5, 0.5});
    const auto slab_at = [&](Point point) {
      return std::clamp(static_cast<int>(kSlabs * (point.y - bounds.y) / bounds.height), 0, kSlabs - 1);
    };
    for (const Layer& layer : drawing.layers) {
      for (const std::vector<Point>& part : flattened(layer.path, 3)) {
        Point from = part.back();
        for (const Point to : part) {
          const auto [left, right] = std::minmax({from.x, to.x});
          for (int slab = std::min(slab_at(from), slab_at(to)); slab <= std::max(slab_at(from), slab_at(to)); ++slab) {
            reach[slab] = {std::min(reach[slab].first, (left - bounds.x) / bounds.width),
                           std::max(reach[slab].second, (right - bounds.x) / bounds.width)};
          }
          from = to;
        }
      }
    }
    for (int slab = 0; slab < kSlabs; ++slab)
      entry->second[slab] = {reach[slab].first, 1.0 * slab / kSlabs, reach[slab].second - reach[slab].first,
                             1.0 / kSlabs};
  }
  std::array<Rect, kSlabs> slabs = entry->second;
  const Rect& box = placed.box;
  for (Rect& slab : slabs) {
    slab = {box.x + box.width * (placed.mirrored ? 1 - slab.right() : slab.x), box.y + box.height * slab.y,
            box.width * slab.width, box.height * slab.height};
  }
  return slabs;
}

FontChoices unless_own(FontChoices fonts, const char* name) {
  if (fonts.front().built_in) fonts.insert(fonts.begin(), name);
  return fonts;
}

PlacedProp stood_in(const Prop& prop, const Rect& room, double gaze) {
  const Rect box =
      standing_box(prop, {room.centre().x, room.bottom()}, std::min(room.height, room.width / prop.aspect));
  return {&prop, box, prop.mirrors && (gaze > room.centre().x) != prop.faces_right};
}

}  // namespace mazebook::layout
