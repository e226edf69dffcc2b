#pragma once

#include "publish/previews.hpp"
#include "publish/project.hpp"

namespace mazebook::publish {

/// Writes maze-001.EXT and answer-001.EXT onward into `folder`, each sized to its maze; with no `format`,
/// maze-001.json onward. Returns how many files.
int export_mazes(const Project& project, const std::filesystem::path& folder, std::optional<ImageFormat> format,
                 double dots_per_inch, const Advance& advance);

}  // namespace mazebook::publish
