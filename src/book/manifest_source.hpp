#pragma once

#include <map>

#include "input/file_source.hpp"

namespace mazebook::book {

/// What a manifest stores of the files that decide its mazes, in front of the place where its other files are.
class ManifestSource : public FileSource {
 public:
  /// The manifest's paths are from `folder`.
  ManifestSource(const Json& manifest, std::filesystem::path folder, Files others);

  [[nodiscard]] const std::filesystem::path& folder() const override { return folder_; }
  void admit(const std::filesystem::path& file) const override;
  [[nodiscard]] bool has(const std::filesystem::path& file) const override;
  [[nodiscard]] std::string read(const std::filesystem::path& file, std::size_t limit) const override;
  [[nodiscard]] Json stored_outline(const std::filesystem::path& picture) const override;

 private:
  std::filesystem::path folder_;
  Files others_;
  std::map<std::filesystem::path, std::string> texts_;
  std::map<std::filesystem::path, Json> outlines_;
};

}  // namespace mazebook::book
