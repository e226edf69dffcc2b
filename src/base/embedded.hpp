#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/layers.hpp"

namespace mazebook::base {

/// A file that is part of the program, so that it runs with no files beside it.
struct EmbeddedFile {
  std::string_view name;
  /// They stay for good. In a browser, the first call for a large file downloads it, and throws if it cannot.
  std::string_view (*bytes)();
};

/// The templates and example specs, named by their paths in the repository.
std::span<const EmbeddedFile> project_files();

std::optional<std::string_view> find_embedded(std::span<const EmbeddedFile> files, std::string_view name);

/// The names, without extension, of the project files directly in `folder`.
std::vector<std::string> project_file_stems(std::string_view folder);

}  // namespace mazebook::base
