#pragma once

#include <optional>

#include "render/artwork.hpp"

namespace mazebook::render {

/// What an SVG draws that librsvg would draw wrongly or leave out. Whatever is hidden, unused or off the canvas is
/// passed over.
struct SvgSurvey {
  /// What to draw in the file's place, if its photos had to be turned or converted.
  std::optional<std::string> corrected;
  std::vector<Diagnostic> flaws;
  /// Of its coarsest photo, to each of the SVG's units.
  std::optional<double> pixels_a_unit;
};

/// Throws an InputError if the file is damaged, or draws plain text.
SvgSurvey survey_svg(std::string_view bytes, const std::string& name, Viewing viewing);

}  // namespace mazebook::render
