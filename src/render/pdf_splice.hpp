#pragma once

#include <functional>
#include <string>
#include <vector>

#include "render/colour_model.hpp"
#include "render/painter.hpp"

namespace mazebook::render {

// Private to this layer. Line art, small marks and inserted pages are written into a PDF after Cairo has drawn the
// rest. Where something of Cairo's lies over them, it draws a marker, and they take the marker's place.

/// Leaves that follow one another in one group, and so can share its clips and its transform.
struct PlacedLeaves {
  Placing placing;
  std::vector<const Item*> leaves;
};

/// What goes at each of a page's markers, and last, what goes on top.
using Splices = std::vector<std::vector<PlacedLeaves>>;

/// Draws Cairo's share of the page.
Splices draw_with_markers(cairo_t* context, const Page& page, Painter& painter);

/// The operators of each splice. `show` gives those for line art or an inserted page, in PDF's own coordinates and as
/// if it were in no group.
std::vector<std::string> operators_of(const Splices& splices, const Page& page, ColourModel ink,
                                      const std::function<std::string(const Item&)>& show);

/// Cairo's `content` with them in it.
std::string spliced(const std::string& content, const Page& page, const std::vector<std::string>& operators);

}  // namespace mazebook::render
