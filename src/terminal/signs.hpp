#pragma once

#include "terminal/scene.hpp"

namespace mazebook::terminal {

/// A maze that sets a task, with its signs. Among walls, a key is a small letter and its door the capital; stairs are
/// a letter with > or <.
Canvas paint_signed(const Scene& scene);

}  // namespace mazebook::terminal
