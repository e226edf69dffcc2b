#pragma once

#include <map>
#include <string_view>

#include "input/file_source.hpp"

namespace mazebook::book {

constexpr std::string_view kHistoryExtension = ".history";

/// Where the paths of a manifest in `folder` start. One in a book's history is kept just as it lay beside the book.
std::filesystem::path start_of_paths(const std::filesystem::path& folder);

/// What a manifest stores of its files, in front of the place where its other files are.
class ManifestSource : public FileSource {
 public:
  /// The manifest lies in `folder`. It may be null.
  ManifestSource(const Json& manifest, const std::filesystem::path& folder, Files others, bool unedited = false);

  [[nodiscard]] const std::filesystem::path& folder() const override { return folder_; }
  void admit(const std::filesystem::path& file) const override;
  [[nodiscard]] bool has(const std::filesystem::path& file) const override;
  [[nodiscard]] std::string read(const std::filesystem::path& file, std::size_t limit) const override;
  [[nodiscard]] bool stores(const std::filesystem::path& file) const override;
  [[nodiscard]] Json stored_outline(const std::filesystem::path& picture) const override;
  [[nodiscard]] std::string recorded_sha256(const std::filesystem::path& file) const override;
  [[nodiscard]] bool is_manifest() const override { return unedited_; }

 private:
  std::filesystem::path folder_;
  Files others_;
  bool unedited_;
  std::map<std::filesystem::path, std::string> hashes_;
  std::map<std::filesystem::path, std::string> texts_;
  std::map<std::filesystem::path, Json> outlines_;
};

}  // namespace mazebook::book
