#include "layout/figure/building/finish.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

namespace mazebook::layout::building {
namespace {

constexpr Colour kMoat = rgb(0x7fd0dd);
constexpr Colour kOpenSea = rgb(0x62b8e6);
constexpr Colour kLawn = rgb(0xa9d77f);

const std::vector<Finish>& all_finishes() {
  using enum Building;
  using enum Piercing;
  using enum Crown;
  static const std::vector<Finish> finishes{
      {castle, arches, spire, rgb(0xf7bd85), rgb(0xeda0b8), rgb(0xa5b8f0), kMoat, kMoat, rgb(0xf26d6d)},
      {castle, arches, cone, rgb(0xf3a9c4), rgb(0xc7a8e8), rgb(0x9fc0f2), kMoat, kMoat, rgb(0x6f7fe0)},
      {castle, arches, battlements, rgb(0x9db4c9), rgb(0xb3b2d1), rgb(0xd8b9b0), rgb(0x74b86c), kLawn, rgb(0xe5484d)},
      {castle, arches, cone, rgb(0xe89c78), rgb(0xf0b97c), rgb(0xeccb86), kMoat, kMoat, rgb(0x36a6a0)},
      {temple, columns, pagoda, rgb(0xe9806e), rgb(0xf09d70), rgb(0xf3bf72), rgb(0x6cc3b4), kLawn, rgb(0x3a9c94)},
      {temple, arches, dome, rgb(0xe3a56e), rgb(0xeeb083), rgb(0xeda5a0), rgb(0x58c0cf), rgb(0xf3dca0), rgb(0x3fb5c9)},
      {temple, columns, pediment, rgb(0x9dbfdc), rgb(0xb5bde0), rgb(0xdcc0b4), rgb(0x74b86c), kLawn, rgb(0xe8845c)},
      {temple, columns, dome, rgb(0x8fc29b), rgb(0xb9c98a), rgb(0xe6c479), rgb(0x4f9f9a), kMoat, rgb(0xf6bd3f)},
      {ship, portholes, spire, rgb(0xdba06a), rgb(0xe3ad72), rgb(0xe89a7c), rgb(0x96603f), kOpenSea, rgb(0xd94a4a)},
      {ship, portholes, spire, rgb(0x8fbbe0), rgb(0x8fcbd0), rgb(0xa9d3a8), rgb(0x9c6a48), kMoat, rgb(0x35609f)},
      {ship, portholes, spire, rgb(0xe9937f), rgb(0xf0ad7a), rgb(0xf0c674), rgb(0x7f5a4c), kOpenSea, rgb(0x2f8f7c)},
  };
  return finishes;
}

Finish in_black_ink(Finish finish) {
  finish.low = finish.middle = finish.high = Colour::grey(0.76);
  finish.riser = finish.plank = Colour::grey(0.86);
  finish.floor = Colour::grey(0.62);
  finish.land = finish.roof = finish.walkway = finish.bridge = finish.flag = finish.leaf = finish.cloud = kWhite;
  finish.ink = finish.go = kBlack;
  finish.line_art = true;
  return finish;
}

}  // namespace

Colour Finish::wall(double height) const {
  return height < 0.5 ? low.mixed(middle, 2 * height) : middle.mixed(high, 2 * height - 1);
}

Colour Finish::shaded(Colour lit) const {
  if (line_art) return Colour::grey(lit == kWhite ? 0.8 : 0.62 * lit.luma());
  return {0.85 * lit.red, 0.77 * lit.green, 0.82 * lit.blue};
}

Colour Finish::hollow(Colour wall) const { return wall.mixed(ink, line_art ? 0.4 : 0.5); }

Finish finish_of(const Terraces& terraces, bool black_ink) {
  std::vector<Finish> suited;
  std::ranges::copy_if(all_finishes(), std::back_inserter(suited),
                       [&](const Finish& finish) { return finish.building == terraces.building; });
  const Finish finish = terraces.style.branch(0).pick(suited);
  return black_ink ? in_black_ink(finish) : finish;
}

Path arch(Point sill, Point along, double height) {
  const Point top = sill - Point{0, height};
  const Point spring = top + Point{0, std::min(length(along), height)};
  Path path = Path::polyline({sill - along, spring - along});
  path.bend_to(top, top - along);
  path.bend_to(spring + along, top + along);
  path.line_to(sill + along);
  path.close();
  return path;
}

}  // namespace mazebook::layout::building
