#include "publish/project_file.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

#include "base/text.hpp"
#include "book/manifest_source.hpp"
#include "publish/zip.hpp"
#include "spec/limits.hpp"
#include "spec/manifest_check.hpp"

namespace mazebook::publish {
namespace {

namespace fs = std::filesystem;

std::shared_ptr<MemorySource> in_memory(std::vector<OutputFile> files, const fs::path& folder) {
  auto source = std::make_shared<MemorySource>(folder);
  for (OutputFile& file : files) source->put(file.path.generic_string(), std::move(file.bytes));
  return source;
}

/// The disk, on which a path may lead into a project.
class DiskWithProjects : public FolderSource {
 public:
  using FolderSource::FolderSource;

  [[nodiscard]] bool has(const fs::path& file) const override {
    const Files project = project_holding(file);
    return project ? project->has(file) : FolderSource::has(file);
  }
  [[nodiscard]] std::string read(const fs::path& file, std::size_t limit) const override {
    const Files project = project_holding(file);
    return project ? project->read(file, limit) : FolderSource::read(file, limit);
  }

 private:
  [[nodiscard]] Files project_holding(const fs::path& file) const {
    for (fs::path above = file.lexically_normal().parent_path(); above.has_filename(); above = above.parent_path()) {
      if (!is_project_name(above) || !FolderSource::has(above)) continue;
      const std::lock_guard lock(mutex_);
      Files& project = projects_[above];
      if (!project) project = in_memory(unpack_project(above, read_file(above, kLargestProject)).files, above);
      return project;
    }
    return nullptr;
  }

  mutable std::mutex mutex_;
  mutable std::map<fs::path, Files> projects_;
};

bool is_outline_of(const Json& stored, const fs::path& picture, const FileSource& source) {
  return source.has(picture) && sha256(source.read(picture, kLargestPictureFile)) == stored["sha256"].text;
}

Document document_in(ProjectFile project, const fs::path& file) {
  Document document{file, parse_json(file / kProjectSpec, std::move(project.spec)),
                    with_stand_ins(in_memory(std::move(project.files), file), project.manifest)};
  if (!project.class_list.empty())
    document.class_list = read_class_list(file / kProjectClassList, std::move(project.class_list));
  return document;
}

}  // namespace

bool is_project_name(const fs::path& file) { return ascii_lowercase(file.extension().string()) == kProjectExtension; }

std::string pack_project(ProjectFile project) {
  std::vector<OutputFile> entries{{kProjectSpec, std::move(project.spec)}};
  if (!project.class_list.empty()) entries.push_back({kProjectClassList, std::move(project.class_list)});
  if (!project.manifest.is_null()) entries.push_back({kProjectManifest, to_text(project.manifest)});
  std::ranges::sort(project.files, {}, &OutputFile::path);
  for (OutputFile& file : project.files) {
    if (file.path == kProjectSpec || file.path == kProjectClassList || file.path == kProjectManifest) {
      throw InputError(phrase("publish.project_name_taken", {{"file", file.path}}), phrase("publish.rename_file"));
    }
    entries.push_back(std::move(file));
  }

  std::size_t size = 0;
  for (const OutputFile& entry : entries) size += entry.bytes.size();
  const bool fits = size <= kLargestProject && entries.size() <= kMostProjectFiles;
  std::string bytes = fits ? zipped(entries) : "";
  if (!fits || bytes.size() > kLargestProject) {
    throw InputError(
        phrase("publish.project_too_large", {{"megabytes", kLargestProject / kMegabyte}, {"files", kMostProjectFiles}}),
        phrase("publish.use_fewer_pictures"));
  }
  return bytes;
}

ProjectFile unpack_project(const std::string& name, std::string_view bytes) {
  ProjectFile project;
  std::set<std::string> seen;
  for (OutputFile& entry : unzipped(name, bytes, {kMostProjectFiles, kLargestProject})) {
    const std::optional<std::string> path = name_within({}, replaced(entry.path.native(), "\\", "/"));
    if (!path)
      throw InputError(phrase("publish.path_leaves_project",
                              {{"file", as_file(name)}, {"path", as_file(printable(entry.path.native()))}}));
    if (!seen.insert(*path).second)
      throw InputError(
          phrase("publish.two_files_named", {{"file", as_file(name)}, {"path", as_file(printable(*path))}}));
    const bool is_json = *path == kProjectSpec || *path == kProjectManifest;
    if (is_json && entry.bytes.size() > kLargestJsonFile)
      throw InputError(
          phrase("base.file_too_large", {{"file", as_file(*path)}, {"limit", kLargestJsonFile / kMegabyte}}));

    if (*path == kProjectSpec) {
      project.spec = std::move(entry.bytes);
    } else if (*path == kProjectClassList) {
      project.class_list = std::move(entry.bytes);
    } else if (*path == kProjectManifest) {
      const fs::path shown = fs::path(name) / *path;
      project.manifest = parse_json(shown, std::move(entry.bytes));
      require_manifest(project.manifest, shown);
    } else {
      project.files.push_back({*path, std::move(entry.bytes)});
    }
  }
  if (!seen.contains(std::string(kProjectSpec)))
    throw InputError(phrase("publish.not_a_project", {{"file", as_file(name)}, {"missing", as_file(kProjectSpec)}}));
  return project;
}

std::vector<OutputFile> files_to_pack(const Book& book) {
  const FileSource& source = *book.source;
  std::vector<fs::path> named = book.files();
  for (const auto& kept : book.kept) named.push_back(kept.first);
  std::vector<OutputFile> files;
  std::set<std::string> seen;
  for (const fs::path& file : named) {
    const std::optional<std::string> name = name_within(source.folder(), file);
    if (!name) throw outside_project(file);
    if (!seen.insert(*name).second || !source.has(file)) continue;
    const Json outline = source.stored_outline(file);
    if (outline.is_null() || is_outline_of(outline, file, source))
      files.push_back({*name, source.read(file, kLargestProject)});
  }
  return files;
}

Files with_stand_ins(Files files, const Json& manifest) {
  Json stored = Json::object({{"masks", Json::list()}, {"kept", Json::list()}});
  for (Json& list : stored.items) {
    for (const Json& entry : manifest[list.key].items) {
      const fs::path file = files->folder() / entry["path"].text;
      if (!files->has(file) || (list.key == "masks" && is_outline_of(entry, file, *files))) list.items.push_back(entry);
    }
  }
  const fs::path folder = files->folder();
  return std::make_shared<const ManifestSource>(stored, folder, std::move(files));
}

ProjectFile project_file_of(const Project& project, bool as_written, const Advance& advance) {
  const std::shared_ptr<const Source>& text = project.typed.place.source;
  ProjectFile packed{as_written && text && project.manifest.is_null() ? text->text : to_text(project.typed),
                     to_csv(project.roster),
                     {},
                     files_to_pack(project.book)};
  Project whole = project;
  const std::size_t mazes = project.roster.pupils.size() * project.plan.size();
  whole.roster.merged = mazes > 0 && mazes <= kMostMazesInBook;
  if (!whole.roster.merged && mazes > 0) whole = as_pupil(whole, 0);
  packed.manifest = print_recorded(whole, {}, project.book.source->folder(), advance).manifest;
  // A path that starts at the root, or goes out and in again, is in the spec's folder but not in the project.
  open_document(document_in(packed, project.name() + std::string(kProjectExtension)), {}, {});
  return packed;
}

fs::path class_list_beside(fs::path spec) { return spec.replace_extension(".class.csv"); }

Files disk_source(const fs::path& folder) { return std::make_shared<const DiskWithProjects>(folder); }

Document read_document(const fs::path& file) {
  if (is_project_name(file)) return document_in(unpack_project(file, read_file(file, kLargestProject)), file);
  return {file, read_json_file(file), disk_source(file.parent_path())};
}

}  // namespace mazebook::publish
