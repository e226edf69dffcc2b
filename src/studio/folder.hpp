#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "input/json.hpp"

namespace mazebook::studio {

/// The spec's folder, outside which the studio reads and writes nothing.
class Folder {
 public:
  /// Throws an InputError if there is no such folder.
  explicit Folder(std::filesystem::path path);

  /// As the user gave it, so that paths and messages are those of the command line.
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Whether `file`, which need not exist, is in the folder or below it once every link is followed.
  [[nodiscard]] bool holds(const std::filesystem::path& file) const;

  /// Every file that `spec` names, and those that its templates do. Throws an InputError if one is outside, and does so
  /// before that one is opened.
  [[nodiscard]] std::vector<std::filesystem::path> files_of(const Json& spec) const;

  /// Stores a picture under `name`, or a numbered name if that one holds something else, and returns the name.
  [[nodiscard]] std::string add_picture(const std::string& name, const std::string& bytes) const;

 private:
  std::filesystem::path path_;
  std::filesystem::path resolved_;
};

}  // namespace mazebook::studio
