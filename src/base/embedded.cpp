#include "base/embedded.hpp"

#include <filesystem>

namespace mazebook::base {

std::optional<std::string_view> find_embedded(std::span<const EmbeddedFile> files, std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return file.bytes();
  }
  return std::nullopt;
}

std::vector<std::string> project_file_stems(std::string_view folder) {
  std::vector<std::string> stems;
  for (const EmbeddedFile& file : project_files()) {
    const std::filesystem::path path(file.name);
    if (path.parent_path() == folder) stems.push_back(path.stem());
  }
  return stems;
}

}  // namespace mazebook::base
