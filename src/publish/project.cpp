#include "publish/project.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "book/manifest.hpp"
#include "layout/interior/checks.hpp"
#include "publish/inserts.hpp"
#include "publish/record.hpp"
#include "render/pictures.hpp"

namespace mazebook::publish {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostAvoidedMazes = 250'000;

Project read_spec(Json document, const fs::path& folder, const std::vector<Override>& overrides,
                  Diagnostics& diagnostics) {
  Project project{.folder = folder, .masks = MaskLibrary(read_silhouette)};
  if (is_manifest(document)) {
    require_known_format(document);
    project.extract = extract_of(document);
    SizeBudget().add(document["spec"]);  // Before it is copied.
    project.typed = document["spec"];
    project.manifest = std::move(document);
  } else {
    project.typed = std::move(document);
  }
  if (project.typed.is(Json::Kind::object)) {
    for (const Override& change : overrides) override_key(project.typed, change.key, change.value, change.origin);
  }
  project.book = read_book(project.typed, folder, diagnostics);
  return project;
}

std::vector<Fingerprint> fingerprints_in(const fs::path& file) {
  const Json manifest = read_json_file(file);
  if (!is_manifest(manifest)) {
    throw InputError(fmt::format("{} is not a manifest", file.string()),
                     "name the NAME.manifest.json that was written beside that book's PDF.");
  }
  require_known_format(manifest);
  std::vector<Fingerprint> fingerprints;
  for (const Json& maze : manifest["mazes"].items) fingerprints.push_back(parse_fingerprint(maze["fingerprint"]));
  return fingerprints;
}

/// A manifest holds what it avoided, so that it regenerates without the other books' files.
std::vector<Fingerprint> load_avoided(const Project& project, Diagnostics& diagnostics) {
  const Json& stored = project.manifest["avoided"];
  if (!stored.is_null() &&
      to_compact_text(project.typed["avoid"]) == to_compact_text(project.manifest["spec"]["avoid"])) {
    return restore_fingerprints(stored);
  }
  std::vector<Fingerprint> avoided;
  for (const Json& path : project.book.keys["avoid"].each()) {
    if (!path.is_path) continue;
    try {
      for (const Fingerprint fingerprint : fingerprints_in(path.text)) avoided.push_back(fingerprint);
    } catch (const InputError& error) {
      diagnostics.absorb(error, path.place);
    }
    if (avoided.size() > kMostAvoidedMazes) {
      diagnostics.error(path.place,
                        fmt::format("these books hold more than the limit of {} mazes to avoid", kMostAvoidedMazes));
      break;
    }
  }
  return avoided;
}

}  // namespace

std::string Project::name() const {
  const fs::path stem = file.stem();
  if (stem.empty()) return "book";
  return stem.extension() == ".manifest" ? stem.stem() : stem;
}

std::vector<fs::path> Project::inputs() const {
  std::vector<fs::path> paths = book.files();
  if (!file.empty()) paths.push_back(file);
  return paths;
}

Project open_project(Json document, const fs::path& folder, const std::vector<Override>& overrides, const Tick& tick) {
  Diagnostics diagnostics;
  Project project = read_spec(std::move(document), folder, overrides, diagnostics);
  for (Mask& mask : restore_masks(project.manifest["masks"], folder)) project.masks.add_stored(std::move(mask));
  project.avoided = load_avoided(project, diagnostics);
  project.inserts = load_inserts(project.book, diagnostics);
  project.plan = model_of(project.book.format).plan(project.book, project.masks, diagnostics, tick);
  project.warnings = diagnostics.all();
  return project;
}

Project open_project(const fs::path& file, const std::vector<Override>& overrides) {
  Project project = open_project(read_json_file(file), file.parent_path(), overrides);
  project.file = file;
  return project;
}

std::optional<Project> survey_project(const fs::path& file, const std::vector<Override>& overrides) {
  try {
    Diagnostics diagnostics;
    Project project = read_spec(read_json_file(file), file.parent_path(), overrides, diagnostics);
    diagnostics.stop_if_failed();
    project.file = file;
    return project;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::vector<Puzzle> make_puzzles(const Project& project, const Tick& tick) {
  Series series(project);
  for (int earlier = 1; earlier < project.book.volume; ++earlier) series.next();
  return series.next(tick);
}

Project as_volume(Project project, int volume) {
  override_key(project.typed, "volume", std::to_string(volume), "--volumes");
  Diagnostics already_reported;
  project.book = read_book(project.typed, project.folder, already_reported);
  already_reported.stop_if_failed();
  return project;
}

Pagination checked_pagination(const Project& project, const Extract& extract, std::vector<Diagnostic>& warnings) {
  const int first = project.plan.front().number;
  const int last = project.plan.back().number;
  for (const int number : extract.numbers) {
    if (number < first || number > last) {
      throw InputError(fmt::format("the book has no maze {}", number),
                       fmt::format("its mazes are numbered from {} to {}.", first, last));
    }
  }
  Pagination pagination = paginate(project.book, project.plan, extract, project.inserts);
  Diagnostics diagnostics;
  check_pagination(project.book, project.plan, extract, project.inserts, pagination, diagnostics);
  diagnostics.stop_if_failed();
  warnings.insert(warnings.end(), diagnostics.all().begin(), diagnostics.all().end());
  return pagination;
}

}  // namespace mazebook::publish
