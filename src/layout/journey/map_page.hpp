#pragma once

#include "layout/interior/composer.hpp"

namespace mazebook::layout {

/// One road through the whole book, with a number to colour for each maze and the place that each chapter leads to.
void draw_journey_map(Pen& pen, const Contents& contents, const PageFrame& frame);

}  // namespace mazebook::layout
