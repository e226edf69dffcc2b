#pragma once

// Private to this layer: the CSS that browsers know and librsvg passes over in silence.

#include <optional>
#include <string>

#include "render/picture/svg_tree.hpp"

namespace mazebook::render {

/// The address of the first style sheet that an `@import` takes from another file, unless that only holds fonts.
std::optional<std::string> imported_style_sheet(const SvgElement& root);

/// Writes the value of each `var()` in its place. False if the picture has none.
bool resolve_css_variables(const SvgElement& root);

/// Whether a <use> gives its copy variables of its own, which that cannot do.
bool has_variables_on_use(const SvgElement& root);

}  // namespace mazebook::render
