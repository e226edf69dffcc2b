#pragma once

#include <utility>

#include "base/files.hpp"
#include "input/file_source.hpp"

namespace mazebook::input {

/// The disk, with no fence.
class FolderSource : public FileSource {
 public:
  explicit FolderSource(std::filesystem::path folder) : folder_(std::move(folder)) {}

  [[nodiscard]] const std::filesystem::path& folder() const override { return folder_; }
  [[nodiscard]] bool has(const std::filesystem::path& file) const override {
    std::error_code unreadable;
    return std::filesystem::is_regular_file(file, unreadable);
  }
  [[nodiscard]] std::string read(const std::filesystem::path& file, std::size_t limit) const override {
    admit(file);
    return read_file(file, limit);
  }

 private:
  std::filesystem::path folder_;
};

inline Files folder_source(std::filesystem::path folder = {}) {
  return std::make_shared<const FolderSource>(std::move(folder));
}

/// For a file that the user names to a front end.
inline Json read_json_file(const std::filesystem::path& file) { return FolderSource({}).read_json(file); }

}  // namespace mazebook::input
