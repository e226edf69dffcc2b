#pragma once

#include <mutex>

#include "publish/project_file.hpp"
#include "studio/browser_spec.hpp"
#include "studio/opener.hpp"

namespace mazebook::studio {

constexpr std::size_t kLargestSpec = std::size_t{1} << 20;

/// The book that is open, as it is stored: a spec with any class list beside it, a manifest, or a project. Its version
/// changes when it does, and is empty while there is no file. Any thread may use it.
class BookFile {
 public:
  /// Given a manifest, it opens the spec inside, to be saved under a name that no file has.
  /// Throws an InputError if the file is there but cannot be edited without losing some of it.
  BookFile(std::shared_ptr<Workspace> home, std::string name);

  [[nodiscard]] const std::shared_ptr<Workspace>& home() const { return home_; }
  [[nodiscard]] std::shared_ptr<const Opener> opener() const;
  /// What downloads are named after.
  [[nodiscard]] std::string stem() const;
  [[nodiscard]] std::string version() const;
  /// The open manifest's name, and what its PDF held. Null if none is open.
  [[nodiscard]] Json describe_manifest() const;

  struct Opened {
    std::string name;     ///< What Save writes.
    BrowserSpec content;  ///< Its spec is null if there is none yet.
    std::string names;
    std::string version;
  };
  Opened open();

  enum class Outcome : std::uint8_t { saved, changed, comments, taken };
  struct Saved {
    Outcome outcome;
    std::string version;  ///< Of the file as it now is.
    std::string name;
  };
  /// Writes nothing if the file is no longer at `version`, or has comments that may not be dropped.
  Saved save(const Order& order, const std::string& version, bool drop_comments);
  /// Goes on under another name in the folder, unless a file has it.
  Saved save_as(const Order& order, const std::string& name);

  /// Stores a file for the book to name, and returns the name.
  std::string add(const std::string& name, std::string_view bytes);
  /// A project holds the manifest of the last book that was made from it.
  void remember(Json manifest);
  /// A `draft` has every file that was added, and the whole class list.
  [[nodiscard]] ProjectFile as_project(const Order& order, bool draft) const;

 private:
  [[nodiscard]] std::set<std::string> own_names() const;
  void unpack(ProjectFile project);
  void renew_opener();
  Saved write(const Order& order, const std::string& name);

  const std::shared_ptr<Workspace> home_;
  std::shared_ptr<Workspace> files_;  // A project's own, or else `home_`.
  std::string name_;
  std::string manifest_name_;             // Until the spec inside it is saved.
  Json manifest_;                         // That one, or the last.
  std::optional<Order> saved_in_memory_;  // Packing it at each edit would be slow, and no file would last anyway.
  bool project_has_comments_ = false;
  std::shared_ptr<const Opener> opener_;
  mutable std::recursive_mutex mutex_;
};

}  // namespace mazebook::studio
