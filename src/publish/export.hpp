#pragma once

#include "base/files.hpp"
#include "publish/previews.hpp"
#include "publish/project.hpp"

namespace mazebook::publish {

/// Writes maze-001.EXT and answer-001.EXT onward into `folder`, each sized to its maze; with no `format`,
/// maze-001.json onward. Returns how many files.
int export_mazes(const Project& project, const std::filesystem::path& folder, std::optional<ImageFormat> format,
                 double dots_per_inch, const Advance& advance);

/// Gives `take` each whole page as SVG or PNG: page-001.EXT onward, and key-001.EXT onward if the answers are apart.
/// It may be called from any thread. Returns the warnings.
std::vector<Diagnostic> export_pages(const Project& project, ImageFormat format, double dots_per_inch,
                                     const std::function<void(OutputFile)>& take, const Advance& advance);

}  // namespace mazebook::publish
