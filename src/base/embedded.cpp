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
    if (file.name.substr(0, file.name.rfind('/')) == folder) stems.push_back(std::filesystem::path(file.name).stem());
  }
  return stems;
}

}  // namespace mazebook::base
