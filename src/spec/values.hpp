#pragma once

#include "base/colour.hpp"
#include "base/geometry.hpp"
#include "input/form.hpp"
#include "maze/recipe.hpp"

namespace mazebook::spec {

// Values that are written as text. Each parser takes what people type, and throws an InputError for the rest.

/// "20x25", "20 × 25", or "20" for a square.
Size parse_size(std::string_view text);
/// "letter", "A4", "8.5 x 11 in" or "170x240mm".
Extent parse_trim(std::string_view text);
/// "0.5in", "12 mm", "1.2cm" or "36pt". A bare number is in inches.
double parse_length(std::string_view text);
/// "3:4", as width over height.
double parse_aspect(std::string_view text);
/// "#rgb" or "#rrggbb".
Colour parse_colour(std::string_view text);

Form size_form();
Form trim_form();
Form length_form(double most_inches);
Form aspect_form();
Form colour_form();
Form seed_form();
Form isbn_form();

/// As in "8.5 x 11 in".
std::string describe_trim(Extent trim);

}  // namespace mazebook::spec
