#pragma once

#include <mutex>

#include "studio/browser_spec.hpp"
#include "studio/opener.hpp"

namespace mazebook::studio {

constexpr std::size_t kLargestSpec = std::size_t{1} << 20;

/// The spec on disk. Its version is a hash of its bytes, or empty while there is no file.
class SpecFile {
 public:
  /// Given a manifest, it opens the spec inside, to be saved under a name that no file has.
  /// Throws an InputError if the file is there but cannot be edited without losing some of it.
  explicit SpecFile(const std::filesystem::path& given);

  [[nodiscard]] const Folder& folder() const { return *folder_; }
  [[nodiscard]] const Opener& opener() const { return opener_; }
  /// Null unless one was given.
  [[nodiscard]] const Json& manifest() const { return manifest_; }
  [[nodiscard]] const std::filesystem::path& given() const { return given_; }
  [[nodiscard]] std::string name() const;
  [[nodiscard]] std::string version() const;

  struct Opened {
    BrowserSpec content;  ///< Its spec is null if there is none yet.
    std::string version;
  };
  [[nodiscard]] Opened open() const;

  enum class Outcome : std::uint8_t { saved, changed, comments, taken };
  struct Saved {
    Outcome outcome;
    std::string version;  ///< Of the file as it now is.
  };
  /// Writes nothing if the file is no longer at `version`, or has comments that may not be dropped.
  Saved save(const Json& spec, const std::string& version, bool drop_comments);
  /// Goes on under another name in the folder, unless a file has it.
  Saved save_as(const Json& spec, const std::string& name);

 private:
  [[nodiscard]] std::optional<std::string> read() const;
  Saved write(const Json& spec, const std::filesystem::path& path);

  std::filesystem::path given_;
  Json manifest_;
  std::shared_ptr<const Folder> folder_;
  Opener opener_;
  std::filesystem::path path_;
  std::filesystem::path target_;  // Where the path led at the start.
  bool saved_ = false;
  mutable std::mutex mutex_;
};

}  // namespace mazebook::studio
