#include "art/import/body.hpp"

#include <algorithm>

#include "art/import/shades.hpp"

namespace mazebook::art {
namespace {

// As a share of the longer side. Thicker ink is a shape, and thinner is lines.
constexpr double kBoldestLine = 0.075;
// A break is mended only if that adds one part in so many. Or the space between an arm and a body would be shut in.
constexpr int kWorthMending = 3;

Stencil with_holes_filled(const Stencil& ink) {
  std::vector<std::uint8_t> labels;
  labels.reserve(static_cast<std::size_t>(ink.width()) * ink.height());
  for (int y = 0; y < ink.height(); ++y) {
    for (int x = 0; x < ink.width(); ++x) labels.push_back(ink.inside(x, y) ? 1 : 0);
  }
  const Pieces pieces = pieces_of(labels, ink.width());
  return stencil_where({0, 0, ink.width(), ink.height()},
                       [&](int x, int y) { return pieces.at[y * ink.width() + x] != 0; });
}

bool is_lines(const Stencil& ink) {
  // Tops are about a third of the edges of a smooth shape.
  double tops = 0;
  ink.for_each_top([&](int /*x*/, int /*y*/) { ++tops; });
  return 2 * static_cast<double>(ink.area()) < kBoldestLine * std::max(ink.width(), ink.height()) * 3.14 * tops;
}

/// What the ink encloses once breaks of up to twice `reach` are shut.
Stencil enclosed_by(const Stencil& ink, int reach) {
  const Stencil bold = ink.grown(reach);
  return with_holes_filled(bold).without(bold).grown(reach + 1);
}

Stencil united(const Stencil& a, const Stencil& b) {
  return stencil_where({0, 0, a.width(), a.height()}, [&](int x, int y) { return a.inside(x, y) || b.inside(x, y); });
}

}  // namespace

Stencil body_of(const Stencil& ink, bool keeps_holes) {
  const bool lines = is_lines(ink);
  if (keeps_holes && !lines) return ink;
  Stencil body = with_holes_filled(ink);
  for (const int reach : {4, 12, kBodyMargin - 4}) {
    if (!lines) break;
    const Stencil gain = enclosed_by(ink, reach).without(body);
    if (gain.area() > std::max(ink.area(), body.area() / kWorthMending)) body = with_holes_filled(united(body, gain));
  }
  return body;
}

}  // namespace mazebook::art
