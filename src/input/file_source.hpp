#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "input/json.hpp"

namespace mazebook::input {

/// Where the files that a spec names come from. Nothing below the front ends opens one in any other way, so a folder, a
/// manifest or the studio's fence can stand behind it. Paths are from the current folder. Any thread may use it.
class FileSource {
 public:
  virtual ~FileSource() = default;

  /// What the spec's own paths are relative to.
  [[nodiscard]] virtual const std::filesystem::path& folder() const = 0;
  /// Throws an InputError if the spec may not name this file, whether or not it is there.
  virtual void admit(const std::filesystem::path& /*file*/) const {}
  [[nodiscard]] virtual bool has(const std::filesystem::path& file) const = 0;
  /// Throws an InputError if the file is barred, missing, unreadable or larger than `limit`.
  [[nodiscard]] virtual std::string read(const std::filesystem::path& file, std::size_t limit) const = 0;
  /// Whether `read` gives the text that a manifest stored.
  [[nodiscard]] virtual bool stores(const std::filesystem::path& /*file*/) const { return false; }
  /// What a manifest stored in place of a mask's picture, or null.
  [[nodiscard]] virtual Json stored_outline(const std::filesystem::path& /*picture*/) const { return {}; }
  /// The hash that a manifest recorded for the file, or nothing.
  [[nodiscard]] virtual std::string recorded_sha256(const std::filesystem::path& /*file*/) const { return {}; }
  /// Whether the book is a manifest's own, with no key changed.
  [[nodiscard]] virtual bool is_manifest() const { return false; }

  [[nodiscard]] Json read_json(const std::filesystem::path& file) const {
    return parse_json(file, read(file, kLargestJsonFile));
  }
};

using Files = std::shared_ptr<const FileSource>;

}  // namespace mazebook::input
