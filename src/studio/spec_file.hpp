#pragma once

#include <mutex>

#include "studio/folder.hpp"

namespace mazebook::studio {

constexpr std::size_t kLargestSpec = std::size_t{1} << 20;

/// The spec on disk. Its version is a hash of its bytes, or empty while there is no file.
class SpecFile {
 public:
  /// Given a manifest, it opens the spec inside, to be saved under the book's own name.
  /// Throws an InputError if the file is there but cannot be edited without losing some of it.
  explicit SpecFile(const std::filesystem::path& given);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const std::shared_ptr<const Folder>& folder() const { return folder_; }

  struct Opened {
    Json spec;  ///< Null if there is none yet.
    std::string version;
  };
  [[nodiscard]] Opened open() const;

  enum class Outcome : std::uint8_t { saved, changed, comments };
  struct Saved {
    Outcome outcome;
    std::string version;  ///< Of the file as it now is.
  };
  /// Writes nothing if the file is no longer at `version`, or has comments that may not be dropped.
  Saved save(const Json& spec, const std::string& version, bool drop_comments);

 private:
  [[nodiscard]] std::optional<std::string> read() const;

  std::shared_ptr<const Folder> folder_;
  std::filesystem::path path_;
  std::filesystem::path target_;  // Where the path led at the start.
  Json from_manifest_;            // Until it is saved.
  mutable std::mutex mutex_;
};

}  // namespace mazebook::studio
