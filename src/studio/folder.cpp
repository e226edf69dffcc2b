#include "studio/folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "input/folder_source.hpp"

namespace mazebook::studio {
namespace {

namespace fs = std::filesystem;

InputError outside(const fs::path& file) {
  return InputError(phrase("studio.outside_folder", {{"file", as_file(printable(file.native()))}}),
                    phrase("studio.copy_into_folder"));
}

/// Reading a pipe would wait for ever.
InputError not_ordinary(const fs::path& file) {
  return InputError(phrase("studio.not_ordinary_file", {{"file", file}}));
}

/// With every link followed. Empty if that cannot be done.
fs::path target_of(const fs::path& file) {
  // The system would stop reading the path at a zero byte, and so open another file than the one judged here.
  if (file.native().find('\0') != std::string::npos) return {};
  std::error_code unknown;
  return fs::weakly_canonical(fs::absolute(file), unknown);
}

bool leads_into(const fs::path& folder, const fs::path& file) {
  const fs::path target = target_of(file);
  return std::mismatch(folder.begin(), folder.end(), target.begin(), target.end()).first == folder.end();
}

class Fence : public FolderSource {
 public:
  Fence(const fs::path& path, fs::path resolved, const Json& manifest)
      : FolderSource(path), resolved_(std::move(resolved)) {
    for (const auto& [name, hash] : files_recorded_in(manifest)) recorded_[(path / name).lexically_normal()] = hash;
  }

  void admit(const fs::path& file) const override {
    if (!leads_into(resolved_, file) && !recorded_.contains(file.lexically_normal())) throw outside(file);
    if (std::error_code unknown; fs::is_other(file, unknown)) throw not_ordinary(file);
  }

  [[nodiscard]] std::string read(const fs::path& file, std::size_t limit) const override {
    if (leads_into(resolved_, file)) return FolderSource::read(file, limit);
    // A book built into a subfolder has its template above it. The hash shows that the manifest's maker had that file.
    const auto recorded = recorded_.find(file.lexically_normal());
    if (recorded == recorded_.end() || recorded->second.empty()) throw outside(file);
    std::string bytes = FolderSource::read(file, limit);
    if (sha256(bytes) != recorded->second) throw outside(file);
    return bytes;
  }

 private:
  fs::path resolved_;
  std::map<fs::path, std::string> recorded_;
};

}  // namespace

Folder::Folder(const fs::path& book) : path_(book.parent_path()), book_(target_of(book)) {
  std::error_code error;
  resolved_ = fs::canonical(path_ / ".", error);
  if (error) throw InputError(phrase("studio.cannot_open_folder", {{"folder", path_}, {"reason", error.message()}}));
}

Files Folder::source(const Json& manifest) const { return std::make_shared<const Fence>(path_, resolved_, manifest); }

std::string Folder::stamp_of(const std::vector<fs::path>& files) const {
  std::string stamp;
  for (const fs::path& file : std::set(files.begin(), files.end())) {
    std::error_code missing;
    stamp += fmt::format("{} {} {}\n", file.string(), fs::file_size(file, missing),
                         fs::last_write_time(file, missing).time_since_epoch().count());
  }
  return stamp;
}

bool Folder::is_taken(const std::string& name) const {
  std::error_code unknown;
  return fs::exists(fs::symlink_status(path_ / name, unknown));
}

fs::path Folder::path_of(const std::string& name) const {
  fs::path file = path_ / name;
  // The user may name a link to a book elsewhere, but one that appears later must not lead the studio out.
  if (!leads_into(resolved_, file) && target_of(file) != book_)
    throw InputError(phrase("studio.leads_outside", {{"file", file}}));
  return file;
}

std::optional<std::string> Folder::read(const std::string& name, std::size_t limit) const {
  const fs::path file = path_of(name);
  if (std::error_code unknown; !fs::exists(file, unknown)) return std::nullopt;
  if (!fs::is_regular_file(file)) throw not_ordinary(file);
  return read_file(file, limit);
}

void Folder::write(const std::vector<OutputFile>& files) {
  std::vector<OutputFile> placed = files;
  for (OutputFile& file : placed) file.path = path_of(file.path);
  write_files(placed);
}

}  // namespace mazebook::studio
