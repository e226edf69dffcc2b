#include "studio/folder.hpp"

#include <fmt/format.h>

#include <mutex>
#include <set>

#include "base/files.hpp"
#include "base/text.hpp"
#include "input/form.hpp"
#include "render/artwork.hpp"

namespace mazebook::studio {
namespace {

namespace fs = std::filesystem;

bool is_picture_name(const std::string& name) {
  const std::set<std::string> extensions{".png", ".jpg", ".jpeg", ".webp", ".svg"};
  return extensions.contains(ascii_lowercase(fs::path(name).extension().string())) && name.size() <= 200 &&
         !name.starts_with('.') && name.find('/') == std::string::npos && name == printable(trimmed(name));
}

}  // namespace

Folder::Folder(const fs::path& path) : FolderSource(path) {
  std::error_code error;
  resolved_ = fs::canonical(path / ".", error);
  if (error) throw InputError(fmt::format("cannot open the folder {}: {}", path.string(), error.message()));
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
  if (!holds(file)) {
    throw InputError(fmt::format("{} is outside the spec's folder", printable(file.native())),
                     "the studio opens only files in that folder. Copy the file there.");
  }
  // Reading a pipe would wait for ever.
  if (std::error_code unknown; fs::is_other(file, unknown))
    throw InputError(fmt::format("{} is not an ordinary file", file.string()));
}

std::string Folder::add_picture(const std::string& name, const std::string& bytes) const {
  if (!is_picture_name(name)) {
    throw InputError(fmt::format("{} is not the name of a picture", in_quotes(name)),
                     "choose a .png, .jpg, .webp or .svg file. Export a phone's HEIC photo as a JPEG first.");
  }
  // One at a time, since decoding takes memory and a free name must stay free.
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  const Artwork picture(bytes, name);  // Throws if it is no picture.

  const fs::path given = name;
  for (int copy = 1;; ++copy) {
    std::string chosen =
        copy == 1 ? name : fmt::format("{}-{}{}", given.stem().string(), copy, given.extension().string());
    const fs::path file = folder() / chosen;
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
