#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

#include "input/folder_source.hpp"

namespace mazebook::studio {

/// The spec's folder, outside which the studio writes nothing, and reads only the very files that an open manifest
/// was built from.
class Folder : public FolderSource {
 public:
  /// As the user gave it, so that paths and messages are those of the command line. Throws an InputError if there is no
  /// such folder. `manifest` may be null.
  Folder(const std::filesystem::path& path, const Json& manifest);

  /// Whether `file`, which need not exist, is in the folder or below it once every link is followed.
  [[nodiscard]] bool holds(const std::filesystem::path& file) const;

  void admit(const std::filesystem::path& file) const override;
  [[nodiscard]] std::string read(const std::filesystem::path& file, std::size_t limit) const override;

  /// Stores a file under `name`, or a numbered name if that one holds something else, and returns the name.
  [[nodiscard]] std::string add(const std::string& name, const std::string& bytes) const;

 private:
  std::filesystem::path resolved_;
  /// The files that the manifest names, each with its hash if it has one.
  std::map<std::filesystem::path, std::string> recorded_;
};

/// One that is neither hidden nor a path, and ends in one of `extensions`.
bool is_plain_name(const std::string& name, const std::set<std::string>& extensions);

/// `name` for the first copy, and then as in "book-2.json" and "book-2.manifest.json".
std::string numbered_name(const std::string& name, int copy);

}  // namespace mazebook::studio
