#include "studio/folder.hpp"

#include <fmt/format.h>

#include <mutex>

#include "base/files.hpp"
#include "base/text.hpp"
#include "spec/book.hpp"

namespace mazebook::studio {
namespace {

namespace fs = std::filesystem;

InputError outside(const fs::path& file) {
  return InputError(fmt::format("{} is outside the spec's folder", printable(file.native())),
                    "the studio opens only files in that folder. Copy the file there.");
}

}  // namespace

bool is_plain_name(const std::string& name, const std::set<std::string>& extensions) {
  return extensions.contains(ascii_lowercase(fs::path(name).extension().string())) && name.size() <= 200 &&
         !name.starts_with('.') && name.find('/') == std::string::npos && name == printable(trimmed(name));
}

std::string numbered_name(const std::string& name, int copy) {
  const std::size_t end = name.ends_with(".manifest.json") ? name.rfind(".manifest") : name.rfind('.');
  return copy == 1 ? name : fmt::format("{}-{}{}", name.substr(0, end), copy, name.substr(end));
}

Folder::Folder(const fs::path& path, const Json& manifest) : FolderSource(path) {
  std::error_code error;
  resolved_ = fs::canonical(path / ".", error);
  if (error) throw InputError(fmt::format("cannot open the folder {}: {}", path.string(), error.message()));

  const auto record = [&](const Json& name) -> std::string& {
    return recorded_[(path / name.text).lexically_normal()];
  };
  const Json& spec = manifest["spec"];
  for (const Json& name : spec[Book::name_of(&Book::avoid)].each()) record(name);
  for (const Json& name : spec[Book::name_of(&Book::cover)][CoverSpec::name_of(&CoverSpec::picture)].each())
    record(name);
  for (const Json& mask : manifest["masks"].items) record(mask["path"]);
  for (const Json& file : manifest["kept"].items) record(file["path"]);
  for (const Json& file : manifest["files"].items) record(file["path"]) = file["sha256"].text;
}

bool Folder::holds(const fs::path& file) const {
  // The system would stop reading the path at a zero byte, and so open another file than the one judged here.
  if (file.native().find('\0') != std::string::npos) return false;
  std::error_code error;
  const fs::path target = fs::weakly_canonical(fs::absolute(file), error);
  return !error &&
         std::mismatch(resolved_.begin(), resolved_.end(), target.begin(), target.end()).first == resolved_.end();
}

void Folder::admit(const fs::path& file) const {
  if (!holds(file) && !recorded_.contains(file.lexically_normal())) throw outside(file);
  // Reading a pipe would wait for ever.
  if (std::error_code unknown; fs::is_other(file, unknown))
    throw InputError(fmt::format("{} is not an ordinary file", file.string()));
}

std::string Folder::read(const fs::path& file, std::size_t limit) const {
  if (holds(file)) return FolderSource::read(file, limit);
  // A book built into a subfolder has its template above it. The hash shows that the manifest's maker had that file.
  const auto recorded = recorded_.find(file.lexically_normal());
  if (recorded == recorded_.end() || recorded->second.empty()) throw outside(file);
  std::string bytes = FolderSource::read(file, limit);
  if (sha256(bytes) != recorded->second) throw outside(file);
  return bytes;
}

std::string Folder::add(const std::string& name, const std::string& bytes) const {
  // One at a time, since a free name must stay free.
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  for (int copy = 1;; ++copy) {
    std::string chosen = numbered_name(name, copy);
    const fs::path file = folder() / chosen;
    if (recorded_.contains(file.lexically_normal())) continue;  // The manifest's own would stand in for it.
    const fs::file_status status = fs::symlink_status(file);
    if (!fs::exists(status)) {
      write_files({{file, bytes}});
      return chosen;
    }
    if (fs::is_regular_file(status) && fs::file_size(file) == bytes.size() && read_file(file, bytes.size()) == bytes)
      return chosen;
  }
}

}  // namespace mazebook::studio
