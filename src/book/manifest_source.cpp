#include "book/manifest_source.hpp"

#include "base/files.hpp"

namespace mazebook::book {

std::filesystem::path start_of_paths(const std::filesystem::path& folder) {
  const bool in_history = resolved(folder / "manifest").parent_path().extension() == kHistoryExtension;
  return in_history ? (folder / "..").lexically_normal() : folder;
}

ManifestSource::ManifestSource(const Json& manifest, const std::filesystem::path& folder, Files others, bool unedited)
    : folder_(manifest.is_null() ? folder : start_of_paths(folder)), others_(std::move(others)), unedited_(unedited) {
  const auto path_of = [&](const Json& entry) { return (folder_ / entry["path"].text).lexically_normal(); };
  for (const Json& entry : manifest["kept"].items) texts_[path_of(entry)] = entry["text"].text;
  for (const Json& entry : manifest["masks"].items) outlines_[path_of(entry)] = entry;
  std::vector<Json> files = manifest["files"].items;
  if (manifest.has("cover_picture")) files.push_back(manifest["cover_picture"]);
  for (const Json& entry : files) {
    hashes_[path_of(entry)] = entry["sha256"].text;
    if (entry.has("text")) texts_[path_of(entry)] = entry["text"].text;
  }
}

void ManifestSource::admit(const std::filesystem::path& file) const {
  if (!texts_.contains(file.lexically_normal()) && !outlines_.contains(file.lexically_normal())) others_->admit(file);
}

bool ManifestSource::has(const std::filesystem::path& file) const {
  return texts_.contains(file.lexically_normal()) || others_->has(file);
}

std::string ManifestSource::read(const std::filesystem::path& file, std::size_t limit) const {
  const auto kept = texts_.find(file.lexically_normal());
  return kept != texts_.end() ? kept->second : others_->read(file, limit);
}

bool ManifestSource::stores(const std::filesystem::path& file) const {
  return texts_.contains(file.lexically_normal()) || others_->stores(file);
}

Json ManifestSource::stored_outline(const std::filesystem::path& picture) const {
  const auto stored = outlines_.find(picture.lexically_normal());
  return stored != outlines_.end() ? stored->second : Json();
}

std::string ManifestSource::recorded_sha256(const std::filesystem::path& file) const {
  const auto recorded = hashes_.find(file.lexically_normal());
  return recorded != hashes_.end() ? recorded->second : std::string();
}

}  // namespace mazebook::book
