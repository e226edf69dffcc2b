#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/colour.hpp"
#include "base/path.hpp"

namespace mazebook::art {

// The small languages inside an SVG's attributes.

/// Where the two unit vectors and the origin go.
struct SvgMatrix {
  Point across{1, 0};
  Point down{0, 1};
  Point origin;

  [[nodiscard]] Point applied(Point point) const { return origin + across * point.x + down * point.y; }
  /// `inner` first, and then this.
  [[nodiscard]] SvgMatrix after(const SvgMatrix& inner) const {
    return {applied(inner.across) - origin, applied(inner.down) - origin, applied(inner.origin)};
  }
};

/// As far as the first mistake, which is what the standard asks. Every part starts with a move.
Path read_path_data(std::string_view text);

/// The numbers that `text` starts with.
std::vector<double> read_svg_numbers(std::string_view text);

SvgMatrix read_svg_transform(std::string_view text);

/// A hexadecimal or rgb() colour, or one of the basic names.
std::optional<Colour> read_svg_colour(std::string_view text);

/// An ellipse's arc from the path's last point, as SVG's command gives it.
void add_svg_arc(Path& path, Extent radii, double turns, bool large, bool clockwise, Point to);

}  // namespace mazebook::art
