#pragma once

#include "book/changes.hpp"
#include "publish/project.hpp"

namespace mazebook::publish {

enum class Match : std::uint8_t { identical, same_mazes, another_book, unknown };
constexpr std::array<std::string_view, 4> kMatchNames{"identical", "same-mazes", "another-book", "unknown"};

struct Verdict {
  Match match = Match::unknown;
  std::string summary;
  std::vector<std::string> details;
  std::optional<MazeChanges> changes;  ///< From the PDF's mazes to the spec's, if they are known.
};

/// Regenerates the PDF and compares bytes. If they differ, the PDF's manifest tells how.
/// By default the part compared is the one that the manifest records.
Verdict verify(const Project& project, const std::filesystem::path& pdf, const std::optional<Extract>& extract,
               const Advance& advance);

}  // namespace mazebook::publish
