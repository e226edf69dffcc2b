#pragma once

#include "layout/sheets/loose_pages.hpp"
#include "publish/project.hpp"

namespace mazebook::publish {

/// The one maze of a one-page project. With a size and no difficulty, the project's seed is the maze's own, so a
/// manifest's recipe gives that very maze. Otherwise it is the first maze of a book with that seed.
Puzzle make_single_maze(const Project& project);

/// The project's seed under each algorithm of its first section, with the same openings and measured captions.
/// The project has a size, and a page for each algorithm.
std::vector<Specimen> make_specimens(const Project& project);

}  // namespace mazebook::publish
