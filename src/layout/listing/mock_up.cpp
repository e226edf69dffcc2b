#include "layout/listing/mock_up.hpp"

namespace mazebook::layout {
namespace {

/// Soft, without transparency: ever narrower lines round the shape, each a little darker.
void draw_shadow(Pen& pen, const Path& shape, double blur, Colour under) {
  constexpr int kSteps = 14;
  for (int step = 1; step <= kSteps; ++step) {
    const double share = static_cast<double>(step) / kSteps;
    const Colour shade = under.mixed(kBlack, 0.3 * share * share);
    pen.stroke(shape, {shade, 2 * blur * (1.05 - share)}, shade);
  }
}

Group printed_face(const Page& page, const Transform& placing, bool grey) {
  const Path edge = Path::rectangle(page.sheet.trim);
  Group face{{Figure{edge, kWhite}}, placing, edge};
  face.items.insert(face.items.end(), page.items.begin(), page.items.end());
  if (grey) face.items.emplace_back(Figure{.path = edge, .fill = kBlack, .greys = true});
  return face;
}

}  // namespace

void draw_lying_page(Pen& pen, const Page& page, const Rect& room, double turns, Colour under, bool grey) {
  const Rect& sheet = page.sheet.trim;
  const Transform placing = Transform::placing(room.centre(), scale_to_fit(sheet.extent(), room.extent())) *
                            Transform::turning(turns) * Transform::placing(sheet.centre() * -1);
  Path edge = Path::rectangle(sheet);
  for (Point& point : edge.points) point = placing(point);
  draw_shadow(pen, edge.placed({1, 3}, 1), 7, under);
  pen.add(printed_face(page, placing, grey));
}

void draw_standing_book(Pen& pen, const Page& front, const Page& spine, Binding binding, const Rect& room,
                        Colour under) {
  const Extent size = front.sheet.media;
  const double thickness = std::max(spine.sheet.media.width, 0.025 * size.width);
  // Where a point's length along the front, and one into the book, lead in the picture.
  constexpr Point kAlong{0.95, -0.055};
  constexpr Point kInto{-0.75, -0.3};
  const Rect seen =
      Rect::between(kInto * thickness + Point{0, kAlong.y * size.width}, {kAlong.x * size.width, size.height});
  const Transform view = Transform::placing(room.centre(), scale_to_fit(seen.extent(), room.inset(8).extent())) *
                         Transform::placing(seen.centre() * -1);
  const auto at = [&](double along, double into, double down) {
    return view(kAlong * (along * size.width) + kInto * (into * thickness) + Point{0, down * size.height});
  };
  const Path body = Path::polygon({at(0, 1, 0), at(1, 1, 0), at(1, 0, 0), at(1, 0, 1), at(0, 0, 1), at(0, 1, 1)});
  draw_shadow(pen, body.placed({3, 5}, 1), 12, under);

  const Colour board = Colour::grey(0.25);
  pen.stroke(body, {board, binding == Binding::hardcover ? 3 : 0.6}, Colour::grey(0.95));
  for (const double into : {0.25, 0.5, 0.75}) pen.rule(at(0.01, into, 0), at(1, into, 0), Colour::grey(0.78), 0.4);
  if (binding != Binding::coil) {
    const Transform side{kInto * (-thickness / spine.sheet.media.width), {0, 1}, kInto * thickness};
    pen.add(printed_face(spine, view * side, false));
  }
  pen.add(printed_face(front, view * Transform{kAlong, {0, 1}, {}}, false));
  pen.rule(at(0, 0, 0), at(0, 0, 1), Colour::grey(0.85), 0.7);
  constexpr int kLoops = 36;
  for (int loop = 1; binding == Binding::coil && loop < kLoops; ++loop) {
    const double down = static_cast<double>(loop) / kLoops;
    Path wire;
    wire.move_to(at(0.028, 0, down));
    wire.bend_to(at(0, 1, down + 0.004), at(-0.05, 0, down + 0.008));
    pen.fill(Path::circle(at(0.028, 0, down), 3.4 * view.scale()), kWhite);
    pen.stroke(std::move(wire), {Colour::grey(0.1), 4.5 * view.scale()});
  }
}

}  // namespace mazebook::layout
