#pragma once

#include "layout/sheets/swatches.hpp"

namespace mazebook::publish {

/// Each cover design, drawn on a book of the sort that it is meant for.
std::vector<Swatch> design_swatches();

}  // namespace mazebook::publish
