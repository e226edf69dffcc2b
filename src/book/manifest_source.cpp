#include "book/manifest_source.hpp"

namespace mazebook::book {

ManifestSource::ManifestSource(const Json& manifest, std::filesystem::path folder, Files others)
    : folder_(std::move(folder)), others_(std::move(others)) {
  const auto path_of = [&](const Json& entry) { return (folder_ / entry["path"].text).lexically_normal(); };
  for (const Json& entry : manifest["kept"].items) texts_[path_of(entry)] = entry["text"].text;
  for (const Json& entry : manifest["masks"].items) outlines_[path_of(entry)] = entry;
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

Json ManifestSource::stored_outline(const std::filesystem::path& picture) const {
  const auto stored = outlines_.find(picture.lexically_normal());
  return stored != outlines_.end() ? stored->second : Json();
}

}  // namespace mazebook::book
