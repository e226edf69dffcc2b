#pragma once

#include "base/files.hpp"
#include "publish/project.hpp"

namespace mazebook::publish {

struct Listing {
  std::vector<OutputFile> files;  ///< Named without a folder.
  std::vector<Diagnostic> warnings;
};

/// What a shop's page needs: pictures, sample pages, words and a checklist. It is public, so it never shows a pupil's
/// name, cells or mazes.
Listing make_listing(const Project& project, const std::vector<Puzzle>& puzzles);

}  // namespace mazebook::publish
