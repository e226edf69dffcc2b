#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <set>

#include "base/files.hpp"
#include "input/memory_source.hpp"

namespace mazebook::studio {

/// Where the studio keeps a book's files: a fenced folder, or memory. Names have no folder. Any thread may use it.
class Workspace {
 public:
  virtual ~Workspace() = default;

  /// What a spec may read. `manifest` is the one that is open, or null.
  [[nodiscard]] virtual Files source(const Json& manifest) const = 0;
  /// Text that changes when one of the files does.
  [[nodiscard]] virtual std::string stamp_of(const std::vector<std::filesystem::path>& files) const = 0;
  /// The files that would be gone if the studio ended now.
  [[nodiscard]] virtual std::vector<OutputFile> unsaved_files() const { return {}; }
  /// Whether it outlasts the studio.
  [[nodiscard]] virtual bool is_lasting() const = 0;

  [[nodiscard]] virtual bool is_taken(const std::string& name) const = 0;
  /// Nothing if there is no such file.
  [[nodiscard]] virtual std::optional<std::string> read(const std::string& name, std::size_t limit) const = 0;
  /// All of them or none.
  virtual void write(const std::vector<OutputFile>& files) = 0;
  virtual void remove(const std::string& name) = 0;

  /// Stores a file under `name`, or a numbered name if that one is `reserved` or holds something else, and returns the
  /// name.
  std::string add(const std::string& name, std::string_view bytes, const std::set<std::string>& reserved = {});

 private:
  std::mutex adding_;  // A free name must stay free.
};

class MemoryWorkspace : public Workspace {
 public:
  /// Its files seem to lie in `folder`.
  explicit MemoryWorkspace(const std::filesystem::path& folder) : files_(std::make_shared<MemorySource>(folder)) {}

  [[nodiscard]] Files source(const Json& /*manifest*/) const override { return files_; }
  [[nodiscard]] std::string stamp_of(const std::vector<std::filesystem::path>& files) const override;
  [[nodiscard]] std::vector<OutputFile> unsaved_files() const override;
  [[nodiscard]] bool is_lasting() const override { return false; }
  [[nodiscard]] bool is_taken(const std::string& name) const override { return files_->has(files_->folder() / name); }
  [[nodiscard]] std::optional<std::string> read(const std::string& name, std::size_t limit) const override;
  void write(const std::vector<OutputFile>& files) override;
  void remove(const std::string& name) override { files_->erase(name); }

 private:
  std::shared_ptr<MemorySource> files_;
  std::atomic<unsigned> writes_ = 0;
};

/// One that is neither hidden nor a path, and ends in one of `extensions`.
bool is_plain_name(const std::string& name, const std::set<std::string>& extensions);

/// `name` for the first copy, and then as in "book-2.json" and "book-2.manifest.json".
std::string numbered_name(const std::string& name, int copy);

/// The paths that a manifest names, as it spells them, each with its file's hash if it has one.
std::map<std::string, std::string> files_recorded_in(const Json& manifest);

}  // namespace mazebook::studio
