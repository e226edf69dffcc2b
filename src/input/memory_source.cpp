#include "input/memory_source.hpp"

#include "base/files.hpp"
#include "base/text.hpp"

namespace mazebook::input {

std::optional<std::string> name_within(const std::filesystem::path& folder, const std::filesystem::path& file) {
  const std::filesystem::path name = file.lexically_normal().lexically_relative((folder / ".").lexically_normal());
  if (name.empty() || name == "." || *name.begin() == "..") return std::nullopt;
  return name.generic_string();
}

InputError outside_project(const std::filesystem::path& file) {
  return InputError(phrase("input.outside_project", {{"file", as_file(printable(file.lexically_normal().native()))}}),
                    phrase("input.copy_into_project"));
}

void MemorySource::admit(const std::filesystem::path& file) const {
  if (!name_within(folder_, file)) throw outside_project(file);
}

bool MemorySource::has(const std::filesystem::path& file) const {
  const std::lock_guard lock(mutex_);
  return files_.contains(name_within(folder_, file).value_or(""));
}

std::string MemorySource::read(const std::filesystem::path& file, std::size_t limit) const {
  admit(file);
  const std::string name = *name_within(folder_, file);
  const std::lock_guard lock(mutex_);
  const auto found = files_.find(name);
  if (found == files_.end()) throw InputError(phrase("input.not_in_project", {{"file", as_file(printable(name))}}));
  if (found->second.size() > limit)
    throw InputError(phrase("base.file_too_large", {{"file", as_file(printable(name))}, {"limit", limit / kMegabyte}}));
  return found->second;
}

void MemorySource::put(const std::string& name, std::string bytes) {
  const std::lock_guard lock(mutex_);
  files_[name] = std::move(bytes);
}

void MemorySource::erase(const std::string& name) {
  const std::lock_guard lock(mutex_);
  files_.erase(name);
}

std::vector<std::string> MemorySource::names() const {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> all;
  all.reserve(files_.size());
  for (const auto& file : files_) all.push_back(file.first);
  return all;
}

}  // namespace mazebook::input
