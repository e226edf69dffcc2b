#pragma once

#include "layout/page/pen.hpp"
#include "spec/labels.hpp"

namespace mazebook::layout {

/// Stars or a name, as the template says, beside a heading of `heading_size`. `extreme` is white on a badge, after a
/// flash. It ends at `at`, on its baseline. Returns its width.
double draw_level(Pen& pen, int level, const Template& look, const Labels& labels, Point at, double heading_size,
                  double most_width);

}  // namespace mazebook::layout
