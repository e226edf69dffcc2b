#pragma once

#include <memory>
#include <optional>

#include "maze/fitted/fitting.hpp"

namespace mazebook::maze {

/// The box, in cell widths, that a subject is fitted in.
Extent box_of(Shape shape, Size size);

/// Cells of `shape` on the floor of `subject`, which is `scale` cell widths to a pixel. Nothing if there is no room for
/// a maze with a way in and a way out. A `thorough` search tries more places for the cells.
std::optional<Grid> fit_cells(Shape shape, std::shared_ptr<const Subject> subject, double scale, bool thorough,
                              double widening = 0);

/// The grid of a recipe that is organic, or whose mask has a subject, by the method that it names. Throws an InputError
/// if its size is too small.
Grid fitted_grid(const Recipe& recipe);

}  // namespace mazebook::maze
