#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/colour.hpp"
#include "base/path.hpp"
#include "base/transform.hpp"

namespace mazebook::art {

// The small languages inside an SVG's attributes.

/// As far as the first mistake, which is what the standard asks. Every part starts with a move.
Path read_path_data(std::string_view text);

/// The numbers that `text` starts with.
std::vector<double> read_svg_numbers(std::string_view text);

Transform read_svg_transform(std::string_view text);

/// A hexadecimal or rgb() colour, or one of the basic names.
std::optional<Colour> read_svg_colour(std::string_view text);

/// An ellipse's arc from the path's last point, as SVG's command gives it.
void add_svg_arc(Path& path, Extent radii, double turns, bool large, bool clockwise, Point to);

}  // namespace mazebook::art
