#pragma once

#include "studio/workspace.hpp"

namespace mazebook::studio {

/// The book's folder, outside which the studio writes nothing, and reads only the very files that an open manifest
/// was built from.
class Folder : public Workspace {
 public:
  /// `book` is as the user gave it, so that paths and messages are those of the command line. Throws an InputError if
  /// there is no such folder.
  explicit Folder(const std::filesystem::path& book);

  [[nodiscard]] Files source(const Json& manifest) const override;
  [[nodiscard]] std::string stamp_of(const std::vector<std::filesystem::path>& files) const override;
  [[nodiscard]] bool is_lasting() const override { return true; }
  [[nodiscard]] bool is_taken(const std::string& name) const override;
  [[nodiscard]] std::optional<std::string> read(const std::string& name, std::size_t limit) const override;
  void write(const std::vector<OutputFile>& files) override;
  void remove(const std::string& name) override { std::filesystem::remove(path_ / name); }

 private:
  /// Throws an InputError if the name leads out of the folder.
  [[nodiscard]] std::filesystem::path path_of(const std::string& name) const;

  std::filesystem::path path_;
  std::filesystem::path resolved_;
  std::filesystem::path book_;  // Where the book's name led at the start.
};

}  // namespace mazebook::studio
