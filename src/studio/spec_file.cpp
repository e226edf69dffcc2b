#include "studio/spec_file.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "publish/record.hpp"
#include "spec/manifest_check.hpp"

namespace mazebook::studio {
namespace {

namespace fs = std::filesystem;

/// Outside quotes, a slash can only start a comment.
bool has_comments(std::string_view text) {
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '/' && !quoted) return true;
    if (text[i] == '"') quoted = !quoted;
    if (text[i] == '\\') ++i;
  }
  return false;
}

std::string version_of(const std::optional<std::string>& bytes) { return bytes ? sha256(*bytes) : ""; }

bool is_taken(const fs::path& file) {
  std::error_code unknown;
  return fs::exists(fs::symlink_status(file, unknown));
}

/// Null if the file is anything else, or is not there.
Json manifest_at(const fs::path& file) {
  if (std::error_code unknown; !fs::exists(file, unknown)) return {};
  if (!fs::is_regular_file(file)) throw InputError(fmt::format("{} is not an ordinary file", file.string()));
  Json document = read_json_file(file);
  if (!is_manifest(document)) return {};
  require_manifest(document, file.string());
  extract_of(document);  // Throws if it is damaged.
  return document;
}

/// The book's own name may by now be that of another spec.
fs::path free_name_beside(const fs::path& manifest) {
  const fs::path stem = manifest.stem();
  const std::string name =
      stem.extension() == ".manifest" ? stem.stem().string() + ".json" : stem.string() + "-spec.json";
  for (int copy = 1;; ++copy) {
    if (fs::path file = manifest.parent_path() / numbered_name(name, copy); !is_taken(file)) return file;
  }
}

}  // namespace

SpecFile::SpecFile(const fs::path& given)
    : given_(given),
      manifest_(manifest_at(given)),
      folder_(std::make_shared<const Folder>(given.parent_path(), manifest_)),
      opener_(folder_, manifest_),
      path_(manifest_.is_null() ? given : free_name_beside(given)) {
  std::error_code unknown;
  target_ = fs::weakly_canonical(fs::absolute(path_), unknown);
  static_cast<void>(open());
}

std::optional<std::string> SpecFile::read() const {
  std::error_code unknown;
  // The user may name a link to a spec elsewhere, but one that appears later must not lead the studio out.
  if (!folder_->holds(path_) && fs::weakly_canonical(fs::absolute(path_), unknown) != target_)
    throw InputError(fmt::format("{} now leads outside its folder", path_.string()));
  if (!fs::exists(path_, unknown)) return std::nullopt;
  if (!fs::is_regular_file(path_)) throw InputError(fmt::format("{} is not an ordinary file", path_.string()));
  return read_file(path_, kLargestSpec);
}

std::string SpecFile::name() const {
  const std::lock_guard lock(mutex_);
  return path_.filename().string();
}

std::string SpecFile::version() const {
  const std::lock_guard lock(mutex_);
  return version_of(read());
}

SpecFile::Opened SpecFile::open() const {
  const std::lock_guard lock(mutex_);
  if (!manifest_.is_null() && !saved_) return {for_browser(spec_in(manifest_)), ""};
  const std::optional<std::string> bytes = read();
  if (!bytes) return {};
  Json spec = parse_json(path_, *bytes);
  if (!spec.is(Json::Kind::object))
    throw InputError("a spec is an object in { }", R"(the shortest is {"pages": 100}.)", spec.place);
  return {for_browser(std::move(spec)), version_of(bytes)};
}

SpecFile::Saved SpecFile::write(const Json& spec, const fs::path& path) {
  const std::string text = to_text(spec);
  if (text.size() > kLargestSpec) throw InputError("this spec is larger than the limit of 1 MB");
  write_files({{path, text}});
  path_ = path;
  saved_ = true;
  return {Outcome::saved, sha256(text)};
}

SpecFile::Saved SpecFile::save(const Json& spec, const std::string& version, bool drop_comments) {
  const std::lock_guard lock(mutex_);
  const std::optional<std::string> old = read();
  if (old && version_of(old) != version) return {Outcome::changed, version_of(old)};
  if (old && has_comments(*old) && !drop_comments) return {Outcome::comments, version};
  return write(spec, path_);
}

SpecFile::Saved SpecFile::save_as(const Json& spec, const std::string& name) {
  if (!is_plain_name(name, {".json"}))
    throw InputError(fmt::format("{} cannot be a spec's name", in_quotes(name)), "give one such as zoo.json.");
  const std::lock_guard lock(mutex_);
  const fs::path path = folder_->folder() / name;
  return is_taken(path) ? Saved{Outcome::taken} : write(spec, path);
}

}  // namespace mazebook::studio
