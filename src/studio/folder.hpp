#pragma once

#include <filesystem>
#include <string>

#include "input/folder_source.hpp"

namespace mazebook::studio {

/// The spec's folder, outside which the studio reads and writes nothing.
class Folder : public FolderSource {
 public:
  /// As the user gave it, so that paths and messages are those of the command line. Throws an InputError if there is no
  /// such folder.
  explicit Folder(const std::filesystem::path& path);

  /// Whether `file`, which need not exist, is in the folder or below it once every link is followed.
  [[nodiscard]] bool holds(const std::filesystem::path& file) const;

  void admit(const std::filesystem::path& file) const override;

  /// Stores a picture under `name`, or a numbered name if that one holds something else, and returns the name.
  [[nodiscard]] std::string add_picture(const std::string& name, const std::string& bytes) const;

 private:
  std::filesystem::path resolved_;
};

}  // namespace mazebook::studio
