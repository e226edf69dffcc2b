#pragma once

#include <optional>

#include "base/files.hpp"
#include "book/changes.hpp"
#include "publish/project.hpp"

namespace mazebook::publish {

// What a build owes to a manifest that lies where its own will go.

/// A book built from its manifest would write that manifest again. True if `record` is that file, which is then left
/// alone. Throws an InputError if the build differs from it by more than the release of this program.
bool is_own_manifest(const Project& project, const OutputFile& record, Diagnostics& diagnostics);

/// The manifest that a new one replaces.
struct Replaced {
  MazeChanges changes;
  /// Its place in NAME.history, and its bytes, to be written with the new one. Nothing if it records the same pages.
  std::optional<OutputFile> kept;
};

/// Nothing if there is no sound manifest where `record` will go. If another trim is what changed the mazes, offers to
/// keep them.
std::optional<Replaced> keep_replaced(const OutputFile& record, const Book& book, Diagnostics& diagnostics);

/// Volumes of one spec share no maze, but those that differ in length or keys may. This warns of each other volume with
/// the book's seed whose manifest lies in `folder` and has one of these mazes.
void warn_of_repeats_in_series(const Book& book, const std::vector<Puzzle>& puzzles,
                               const std::filesystem::path& folder, Diagnostics& diagnostics);

}  // namespace mazebook::publish
