#include "studio/folder.hpp"

#include <fmt/format.h>

#include <mutex>
#include <set>

#include "base/files.hpp"
#include "base/text.hpp"
#include "book/manifest.hpp"
#include "render/pictures.hpp"
#include "spec/keys.hpp"

namespace mazebook::studio {
namespace {

namespace fs = std::filesystem;

void collect_paths(const Json& value, std::vector<Json>& paths) {
  if (value.is_path) paths.push_back(value);
  for (const Json& item : value.items) collect_paths(item, paths);
}

/// A form finds the paths in a document without opening any. Mistakes are left for the real reading to report.
std::vector<Json> paths_in(const Json& typed, const Form& form, const fs::path& folder) {
  Diagnostics ignored;
  std::vector<Json> paths;
  collect_paths(form.read(typed, {ignored, folder}), paths);
  return paths;
}

std::vector<Json> paths_in_template(const fs::path& file) {
  try {
    return paths_in(read_json_file(file), template_form(), file.parent_path());
  } catch (const InputError&) {
    return {};
  }
}

bool is_picture_name(const std::string& name) {
  const std::set<std::string> extensions{".png", ".jpg", ".jpeg", ".svg"};
  return extensions.contains(ascii_lowercase(fs::path(name).extension().string())) && name.size() <= 200 &&
         !name.starts_with('.') && name.find('/') == std::string::npos && name == printable(trimmed(name));
}

}  // namespace

Folder::Folder(fs::path path) : path_(std::move(path)) {
  std::error_code error;
  resolved_ = fs::canonical(path_ / ".", error);
  if (error) throw InputError(fmt::format("cannot open the folder {}: {}", path_.string(), error.message()));
}

bool Folder::holds(const fs::path& file) const {
  // The system would stop reading the path at a zero byte, and so open another file than the one judged here.
  if (file.native().find('\0') != std::string::npos) return false;
  std::error_code error;
  const fs::path target = fs::weakly_canonical(fs::absolute(file), error);
  return !error &&
         std::mismatch(resolved_.begin(), resolved_.end(), target.begin(), target.end()).first == resolved_.end();
}

std::vector<fs::path> Folder::files_of(const Json& spec) const {
  // Its paths are one level down, where the spec's form would not find them.
  if (is_manifest(spec)) throw InputError("this is a manifest, and not a spec");

  Diagnostics diagnostics;
  std::vector<fs::path> files;
  const auto admit = [&](const std::string& file, const Place& place) {
    std::error_code unknown;
    if (!holds(file)) {
      diagnostics.error(place, fmt::format("{} is outside the spec's folder", printable(file)),
                        "the studio opens only files in that folder. Copy the file there.");
    } else if (fs::is_other(file, unknown)) {  // Reading a pipe would wait for ever.
      diagnostics.error(place, fmt::format("{} is not an ordinary file", file));
    } else {
      files.emplace_back(file);
      return true;
    }
    return false;
  };

  std::set<std::string> templates;
  for (const Json& path : paths_in(spec, spec_form(), path_)) {
    if (!admit(path.text, path.place) || !path.place.key.ends_with("template") || !templates.insert(path.text).second)
      continue;
    for (const Json& inner : paths_in_template(path.text)) admit(inner.text, path.place);
  }
  diagnostics.stop_if_failed();
  return files;
}

std::string Folder::add_picture(const std::string& name, const std::string& bytes) const {
  if (!is_picture_name(name)) {
    throw InputError(fmt::format("{} is not the name of a picture", in_quotes(name)),
                     "choose a .png, .jpg or .svg file.");
  }
  // One at a time, since decoding takes memory and a free name must stay free.
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  read_silhouette(bytes, name);  // Throws if it is no picture.

  const fs::path given = name;
  for (int copy = 1;; ++copy) {
    std::string chosen =
        copy == 1 ? name : fmt::format("{}-{}{}", given.stem().string(), copy, given.extension().string());
    const fs::path file = path_ / chosen;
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
