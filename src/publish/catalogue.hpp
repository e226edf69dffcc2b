#pragma once

#include "book/changes.hpp"
#include "publish/project.hpp"

namespace mazebook::publish {

struct BuildRequest {
  std::vector<std::filesystem::path> specs;
  std::filesystem::path output;  ///< A PDF's name, or with several specs a folder. It may be empty.
  std::vector<Override> overrides;
  std::optional<Extract> extract;  ///< By default the book, or what a manifest's PDF held.
  int volumes = 0;                 ///< 0 for the spec as it is.
  std::filesystem::path for_each;  ///< A class list, or empty.
  bool merge = false;
  ListOptions list_options;
};

struct WrittenPdf {
  std::filesystem::path path;
  int pages = 0;
  int mazes = 0;
  std::size_t bytes = 0;
  std::string sha256;
  std::string pupil;
  std::string advice;                  ///< On how to print it.
  std::optional<MazeChanges> changes;  ///< From the manifest that its own replaced, if there was one.
  std::filesystem::path history;       ///< Where that one is kept, if it recorded another book.
};

enum class Failure : std::uint8_t { none, system, input };  // Numbered as exit statuses.

/// What became of one spec.
struct BuildResult {
  std::filesystem::path spec;
  std::vector<WrittenPdf> pdfs;
  std::string name_column;        ///< Of a class list that has others.
  std::filesystem::path marking;  ///< The page to mark a class from, if it has one.
  Diagnostics diagnostics;
  Failure failure = Failure::none;
};

/// Builds every spec, sharing the cores among them, and carries on past one that fails. Before anything is built, it
/// throws an InputError if two would write one file.
std::vector<BuildResult> build_catalogue(const BuildRequest& request, const Advance& advance);

}  // namespace mazebook::publish
