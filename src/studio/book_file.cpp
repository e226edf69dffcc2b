#include "studio/book_file.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "input/table.hpp"
#include "publish/build.hpp"
#include "publish/record.hpp"
#include "spec/manifest_check.hpp"
#include "studio/pupils.hpp"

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

fs::path path_in(const Workspace& workspace, const std::string& name) { return workspace.source({})->folder() / name; }

/// "zoo" for zoo-key.manifest.json, if that is a key's.
std::string book_of_manifest(const std::string& name, const Json& manifest) {
  fs::path file = fs::path(name).stem();
  std::string stem = file.extension() == ".manifest" ? file.stem() : file;
  const std::string suffix = suffix_of(extract_of(manifest));
  if (stem.size() > suffix.size() && stem.ends_with(suffix)) stem.resize(stem.size() - suffix.size());
  return stem;
}

bool is_spec_taken(const Workspace& home, const std::string& name) {
  return home.is_taken(name) || (!is_project_name(name) && home.is_taken(class_list_beside(name)));
}

std::string free_spec_name(const Workspace& home, const std::string& wanted) {
  std::string name = numbered_name(wanted, 1);
  for (int copy = 2; is_spec_taken(home, name); ++copy) name = numbered_name(wanted, copy);
  return name;
}

BrowserSpec spec_to_edit(const fs::path& file, std::string text) {
  Json spec = parse_json(file, std::move(text));
  if (!spec.is(Json::Kind::object))
    throw InputError(phrase("studio.not_an_object"), phrase("studio.shortest_spec"), spec.place);
  return for_browser(std::move(spec));
}

std::string spec_to_save(const Json& spec) {
  std::string text = to_text(spec);
  if (text.size() > kLargestSpec) throw InputError(phrase("studio.spec_too_large"));
  return text;
}

}  // namespace

BookFile::BookFile(std::shared_ptr<Workspace> home, std::string name)
    : home_(std::move(home)), files_(home_), name_(std::move(name)) {
  if (is_project_name(name_)) {
    files_ = std::make_shared<MemoryWorkspace>(path_in(*home_, name_));
  } else if (const std::optional<std::string> text = home_->read(name_, kLargestJsonFile)) {
    if (Json document = parse_json(path_in(*home_, name_), *text); is_manifest(document)) {
      require_manifest(document, path_in(*home_, name_));
      manifest_ = std::move(document);
      manifest_name_ = name_;
      // The book's own name may by now be that of another spec.
      name_ = free_spec_name(*home_, stem() + ".json");
    }
  } else if (home_->is_taken(class_list_beside(name_))) {
    // A new book has never shown that list, so saving must neither replace nor remove it.
    name_ = free_spec_name(*home_, name_);
  }
  renew_opener();
  open();
}

void BookFile::renew_opener() {
  const Json in_force = manifest_name_.empty() ? Json() : manifest_;
  Files source = files_->source(in_force);
  if (files_ != home_) source = with_stand_ins(std::move(source), manifest_);
  opener_ = std::make_shared<const Opener>(files_, std::move(source), in_force);
}

std::shared_ptr<const Opener> BookFile::opener() const {
  const std::lock_guard lock(mutex_);
  return opener_;
}

std::string BookFile::stem() const {
  const std::lock_guard lock(mutex_);
  return manifest_name_.empty() ? fs::path(name_).stem().string() : book_of_manifest(manifest_name_, manifest_);
}

std::string BookFile::version() const {
  const std::lock_guard lock(mutex_);
  // A project is too large to read each time that the page asks.
  if (is_project_name(name_)) return home_->is_taken(name_) ? sha256(home_->stamp_of({path_in(*home_, name_)})) : "";
  const std::optional<std::string> text = home_->read(name_, kLargestSpec);
  return text ? sha256(*text + home_->read(class_list_beside(name_), kLargestTableFile).value_or("")) : "";
}

Json BookFile::describe_manifest() const {
  const std::lock_guard lock(mutex_);
  if (manifest_name_.empty()) return {};
  Json facts = Json::object({{"file", manifest_name_}});
  for (const char* key : {"part", "reprint", "edition"}) facts.set(key, manifest_[key]);
  return facts;
}

void BookFile::unpack(ProjectFile project) {
  // Files that were added since stay, for Undo.
  files_->write(project.files);
  manifest_ = std::move(project.manifest);
  project_has_comments_ = has_comments(project.spec);
  renew_opener();
}

BookFile::Opened BookFile::open() {
  const std::lock_guard lock(mutex_);
  if (saved_in_memory_) return {name_, for_browser(saved_in_memory_->spec), saved_in_memory_->names, version()};
  if (!manifest_name_.empty()) return {name_, for_browser(spec_in(manifest_)), list_in(manifest_)};
  Opened opened{.name = name_, .version = version()};
  const fs::path file = path_in(*home_, name_);
  if (!is_project_name(name_)) {
    if (const auto text = home_->read(name_, kLargestSpec)) opened.content = spec_to_edit(file, *text);
    opened.names = home_->read(class_list_beside(name_), kLargestTableFile).value_or("");
  } else if (const auto bytes = home_->read(name_, kLargestProject)) {
    ProjectFile project = unpack_project(file, *bytes);
    opened.content = spec_to_edit(file / kProjectSpec, project.spec);
    opened.names = project.class_list;
    unpack(std::move(project));
  }
  if (valid_utf8_length(opened.names) < opened.names.size())
    throw InputError(phrase("studio.list_not_utf8", {{"file", as_file(name_)}}), phrase("studio.save_list_as_utf8"));
  return opened;
}

std::set<std::string> BookFile::own_names() const {
  return {name_,
          class_list_beside(name_),
          manifest_name_,
          std::string(kProjectSpec),
          std::string(kProjectClassList),
          std::string(kProjectManifest)};
}

std::string BookFile::add(const std::string& name, std::string_view bytes) {
  const std::lock_guard lock(mutex_);
  std::set<std::string> reserved = own_names();
  // What a manifest stores would stand in for the new file.
  for (const auto& recorded : files_recorded_in(manifest_)) {
    if (!manifest_name_.empty() || !files_->is_taken(recorded.first)) reserved.insert(recorded.first);
  }
  return files_->add(name, bytes, reserved);
}

void BookFile::remember(Json manifest) {
  const std::lock_guard lock(mutex_);
  if (manifest_name_.empty()) manifest_ = std::move(manifest);
}

ProjectFile BookFile::as_project(const Order& order, bool draft) const {
  const std::lock_guard lock(mutex_);
  const std::string list = list_to_save(order);
  ProjectFile project{spec_to_save(order.spec), draft && order.name_column.empty() ? order.names : list, manifest_};
  // Names that have left the list must leave the file.
  if (manifest_.has("rows") && !has_pupils_of(manifest_, order)) forget_pupils(project.manifest);

  Diagnostics mistakes;
  Roster roster;
  mistakes.attempt({}, [&] { roster = roster_for(order, mistakes); });
  const Book book =
      read_book(roster.pupils.empty() ? order.spec : filled(order.spec, roster.pupils[0]), opener_->source(), mistakes);
  try {
    project.files = files_to_pack(book);
  } catch (const InputError& error) {
    if (files_->is_lasting()) throw;
    mistakes.absorb(error);
  }
  // A spec with a mistake may not show all the files that it means.
  if (!draft && !mistakes.failed()) return project;
  for (OutputFile& file : files_->unsaved_files()) {
    if (!own_names().contains(file.path) && std::ranges::count(project.files, file.path, &OutputFile::path) == 0)
      project.files.push_back(std::move(file));
  }
  return project;
}

BookFile::Saved BookFile::write(const Order& order, const std::string& name) {
  const bool was_manifest = !manifest_name_.empty();
  if (is_project_name(name)) {
    ProjectFile project = as_project(order, false);
    home_->write({{name, pack_project(project)}});
    manifest_name_.clear();
    project_has_comments_ = false;
    if (files_ == home_) {
      files_ = std::make_shared<MemoryWorkspace>(path_in(*home_, name));
      unpack(std::move(project));
    }
  } else {
    const std::string list = class_list_beside(name);
    std::vector<OutputFile> files{{name, spec_to_save(order.spec)}};
    const bool list_changed = order.names != home_->read(list, kLargestTableFile).value_or("");
    if (list_changed && !order.names.empty()) files.push_back({list, list_to_save(order)});
    home_->write(files);
    if (list_changed && order.names.empty()) home_->remove(list);
    manifest_name_.clear();
    if (was_manifest) {
      manifest_ = {};
      renew_opener();
    }
  }
  name_ = name;
  saved_in_memory_.reset();
  return {Outcome::saved, version(), name_};
}

BookFile::Saved BookFile::save(const Order& order, const std::string& version, bool drop_comments) {
  const std::lock_guard lock(mutex_);
  const std::string now = this->version();
  if (!home_->is_lasting()) {
    saved_in_memory_ = order;
    return {Outcome::saved, now, name_};
  }
  if (!now.empty() && now != version) return {Outcome::changed, now, name_};
  const bool commented =
      is_project_name(name_) ? project_has_comments_ : has_comments(home_->read(name_, kLargestSpec).value_or(""));
  return commented && !drop_comments ? Saved{Outcome::comments, version, name_} : write(order, name_);
}

BookFile::Saved BookFile::save_as(const Order& order, const std::string& name) {
  const std::lock_guard lock(mutex_);
  if (!is_plain_name(name, {".json", std::string(kProjectExtension)}))
    throw InputError(phrase("studio.bad_book_name", {{"name", name}}), phrase("studio.give_book_name"));
  if (is_project_name(name_) && !is_project_name(name))
    throw InputError(phrase("studio.project_as_spec"), phrase("studio.end_in_mazebook"));
  return is_spec_taken(*home_, name) ? Saved{Outcome::taken} : write(order, name);
}

}  // namespace mazebook::studio
