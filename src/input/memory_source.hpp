#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "input/file_source.hpp"

namespace mazebook::input {

/// Files that are held in memory, as a project's are. They seem to lie in `folder`, and no path may leave it.
class MemorySource : public FileSource {
 public:
  explicit MemorySource(std::filesystem::path folder) : folder_(std::move(folder)) {}

  [[nodiscard]] const std::filesystem::path& folder() const override { return folder_; }
  void admit(const std::filesystem::path& file) const override;
  [[nodiscard]] bool has(const std::filesystem::path& file) const override;
  [[nodiscard]] std::string read(const std::filesystem::path& file, std::size_t limit) const override;

  // Names are from the folder.
  void put(const std::string& name, std::string bytes);
  void erase(const std::string& name);
  [[nodiscard]] std::vector<std::string> names() const;

 private:
  std::filesystem::path folder_;
  mutable std::mutex mutex_;
  std::map<std::string, std::string> files_;
};

/// The path from `folder` to `file`, by their spelling alone. Nothing if it would leave the folder.
std::optional<std::string> name_within(const std::filesystem::path& folder, const std::filesystem::path& file);

/// Of a file that a project cannot hold.
InputError outside_project(const std::filesystem::path& file);

}  // namespace mazebook::input
