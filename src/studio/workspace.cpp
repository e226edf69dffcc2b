#include "studio/workspace.hpp"

#include <fmt/format.h>

#include <cstdint>

#include "base/text.hpp"
#include "spec/book.hpp"

namespace mazebook::studio {

bool is_plain_name(const std::string& name, const std::set<std::string>& extensions) {
  return extensions.contains(ascii_lowercase(std::filesystem::path(name).extension().string())) && name.size() <= 200 &&
         !name.starts_with('.') && name.find_first_of("/\\") == std::string::npos && name == printable(trimmed(name));
}

std::string numbered_name(const std::string& name, int copy) {
  const std::size_t end = name.ends_with(".manifest.json") ? name.rfind(".manifest") : name.rfind('.');
  return copy == 1 ? name : fmt::format("{}-{}{}", name.substr(0, end), copy, name.substr(end));
}

std::map<std::string, std::string> files_recorded_in(const Json& manifest) {
  std::map<std::string, std::string> recorded;
  const auto record = [&](const Json& name) -> std::string& {
    return recorded[std::filesystem::path(name.text).lexically_normal()];
  };
  const Json& spec = manifest["spec"];
  for (const Json& name : spec[Book::name_of(&Book::avoid)].each()) record(name);
  for (const Json& name : spec[Book::name_of(&Book::cover)][CoverSpec::name_of(&CoverSpec::picture)].each())
    record(name);
  for (const Json& mask : manifest["masks"].items) record(mask["path"]);
  for (const Json& file : manifest["kept"].items) record(file["path"]);
  for (const Json& file : manifest["files"].items) record(file["path"]) = file["sha256"].text;
  return recorded;
}

std::string Workspace::add(const std::string& name, std::string_view bytes, const std::set<std::string>& reserved) {
  const std::lock_guard lock(adding_);
  for (int copy = 1;; ++copy) {
    std::string chosen = numbered_name(name, copy);
    if (reserved.contains(chosen)) continue;
    if (!is_taken(chosen)) {
      write({{chosen, std::string(bytes)}});
      return chosen;
    }
    std::optional<std::string> there;
    Diagnostics().attempt({}, [&] { there = read(chosen, bytes.size()); });
    if (there == bytes) return chosen;
  }
}

std::string MemoryWorkspace::stamp_of(const std::vector<std::filesystem::path>& files) const {
  return files.empty() ? "" : std::to_string(writes_.load());
}

std::vector<OutputFile> MemoryWorkspace::unsaved_files() const {
  std::vector<OutputFile> files;
  for (const std::string& name : files_->names()) files.push_back({name, read(name, SIZE_MAX).value_or("")});
  return files;
}

std::optional<std::string> MemoryWorkspace::read(const std::string& name, std::size_t limit) const {
  if (!is_taken(name)) return std::nullopt;
  return files_->read(files_->folder() / name, limit);
}

void MemoryWorkspace::write(const std::vector<OutputFile>& files) {
  for (const OutputFile& file : files) files_->put(file.path.generic_string(), file.bytes);
  ++writes_;
}

}  // namespace mazebook::studio
