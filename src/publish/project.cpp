#include "publish/project.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "book/alterations.hpp"
#include "book/manifest.hpp"
#include "book/manifest_source.hpp"
#include "book/photos.hpp"
#include "book/recorded.hpp"
#include "layout/interior/checks.hpp"
#include "publish/inserts.hpp"
#include "publish/own_files.hpp"
#include "publish/project_file.hpp"
#include "publish/record.hpp"
#include "render/artwork.hpp"
#include "render/pictures.hpp"
#include "spec/overrides.hpp"

namespace mazebook::publish {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostAvoidedMazes = 250'000;

Project read_spec(Json document, Files source, const std::vector<Override>& overrides, Diagnostics& diagnostics,
                  Roster roster = {}, const Json& edited = {}) {
  Project project;
  if (is_manifest(document)) {
    require_manifest(document, {});
    project.extract = extract_of(document);
    for (const Json& mask : document["masks"].items) {
      // Each throws if it is damaged.
      if (restore_photos(mask).empty() || mask.has("drawing")) restore_mask(mask, {});
    }
    project.typed = edited.is_null() ? spec_in(document) : edited;
    const auto edits = [](const Override& change) { return change.key != Book::name_of(&Book::accept_changes); };
    const bool unedited = std::ranges::none_of(overrides, edits) &&
                          (edited.is_null() || to_compact_text(edited) == to_compact_text(spec_in(document)));
    source = std::make_shared<const ManifestSource>(document, source->folder(), source, unedited);
    project.manifest = std::move(document);
  } else {
    project.typed = std::move(document);
  }
  if (project.typed.is(Json::Kind::object)) {
    for (const Override& change : overrides) override_key(project.typed, change.key, change.value, change.origin);
  }
  project.roster = roster.pupils.empty() ? restore_roster(project.manifest) : std::move(roster);
  const std::vector<Roster::Pupil>& pupils = project.roster.pupils;
  if (!pupils.empty()) {
    SizeBudget().add(project.typed);
    mark_fields(project.typed);
  } else {
    warn_of_unfilled_name(project.typed, diagnostics);
  }
  project.book = read_book(pupils.empty() ? project.typed : filled(project.typed, pupils[0]), source, diagnostics);
  const auto read_mask = [format = project.book.format, of_loss = project.book.new_rule()](
                             const std::string& bytes, const Json& path, Diagnostics& flaws) {
    return read_silhouette(bytes, path, format, of_loss, flaws);
  };
  project.masks = MaskLibrary(std::move(source), read_mask, project.book.format, read_pixels);
  return project;
}

Roster roster_in(const Document& document, const std::vector<Override>& overrides, Diagnostics& diagnostics) {
  if (!document.class_list) return {};
  const Json& spec = is_manifest(document.json) ? document.json["spec"] : document.json;
  SizeBudget().add(spec);
  Json typed = spec;
  if (typed.is(Json::Kind::object)) {
    for (const Override& change : overrides) override_key(typed, change.key, change.value, change.origin);
  }
  return roster_of(*document.class_list, typed, diagnostics);
}

std::vector<Fingerprint> fingerprints_in(const fs::path& file, const FileSource& source) {
  const Json manifest = source.read_json(file);
  require_manifest(manifest, file);
  std::vector<Fingerprint> fingerprints;
  for (const Json& maze : manifest["mazes"].items) fingerprints.push_back(parse_fingerprint(maze["fingerprint"]));
  return fingerprints;
}

/// A manifest holds what it avoided, so that it regenerates without the other books' files.
std::vector<Fingerprint> load_avoided(const Project& project, Diagnostics& diagnostics) {
  const Json& stored = project.manifest["avoided"];
  const std::string& key = Book::name_of(&Book::avoid);
  if (!stored.is_null() && to_compact_text(project.typed[key]) == to_compact_text(project.manifest["spec"][key])) {
    return restore_fingerprints(stored);
  }
  std::vector<Fingerprint> avoided;
  for (const Json& path : project.book.avoid) {
    try {
      for (const Fingerprint fingerprint : fingerprints_in(path.text, *project.book.source))
        avoided.push_back(fingerprint);
    } catch (const InputError& error) {
      diagnostics.absorb(error, path.place);
    }
    if (avoided.size() > kMostAvoidedMazes) {
      diagnostics.error(path.place, phrase("publish.too_many_to_avoid", {{"limit", kMostAvoidedMazes}}));
      break;
    }
  }
  return avoided;
}

Project planned(Project project, Diagnostics& diagnostics, const Advance& advance) {
  check_own_files(project.book, diagnostics);
  project.avoided = load_avoided(project, diagnostics);
  project.inserts = load_inserts(project.book, diagnostics);
  if (!project.roster.pupils.empty()) give_to(project.roster.pupils[0], project.book);
  project.plan = model_of(project.book.format)
                     .plan(project.book, project.masks, diagnostics, ticks_of(advance, project.book.maze_count()));
  project.warnings = diagnostics.all();
  return project;
}

/// Whether a book in another language has built-in secret words from release 2.0.0, when all were English.
bool has_only_english_words(const Json& manifest) {
  const Json& spec = manifest["spec"];
  const Language* language = find_language(spec[Book::name_of(&Book::language)].text);
  if (language == nullptr || language == &english() || spec.has(Book::name_of(&Book::word_language))) return false;
  const std::string typed = to_compact_text(spec);
  const std::vector<std::string> usual = split(english().words, ' ');
  return std::ranges::any_of(manifest["mazes"].items, [&](const Json& maze) {
    const std::vector<Json> words = maze["recipe"]["word"]["words"].each();
    return !words.empty() && !maze.has("reused") && std::ranges::count(usual, words[0].text) > 0 &&
           typed.find(to_compact_text(words[0])) == std::string::npos;
  });
}

}  // namespace

Json spec_in(const Json& manifest) {
  SizeBudget().add(manifest["spec"]);  // Before it is copied.
  Json spec = manifest["spec"];
  // It may have been filled in, and so does not show that the book is one of a series.
  if (const std::string& volume = Book::name_of(&Book::volume); spec[volume].whole() == 1) spec.erase(volume);
  if (has_only_english_words(manifest)) spec.set(Book::name_of(&Book::word_language), english().code);
  return spec;
}

Tick ticks_of(const Advance& advance, double count) {
  return advance ? Tick([advance, count] { advance(1 / count); }) : Tick();
}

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

Project open_project(Json document, Files source, const std::vector<Override>& overrides, const Advance& advance,
                     Roster roster) {
  Diagnostics diagnostics;
  Project project = read_spec(std::move(document), std::move(source), overrides, diagnostics, std::move(roster));
  return planned(std::move(project), diagnostics, advance);
}

Project open_edited(Json manifest, const Json& spec, Files source, const Advance& advance, Roster roster) {
  Diagnostics diagnostics;
  if (!roster.pupils.empty()) manifest.set("mazes", Json::list());  // They were another list's.
  Project project = read_spec(std::move(manifest), std::move(source), {}, diagnostics, std::move(roster), spec);
  return planned(std::move(project), diagnostics, advance);
}

Project open_project(const fs::path& file, const std::vector<Override>& overrides, const Advance& advance) {
  return open_document(read_document(file), overrides, advance);
}

Project open_document(Document document, const std::vector<Override>& overrides, const Advance& advance) {
  Diagnostics of_list;
  Roster roster = roster_in(document, overrides, of_list);
  if (document.class_list && is_manifest(document.json))
    document.json.set("mazes", Json::list());  // They were another list's.
  Project project =
      open_project(std::move(document.json), std::move(document.source), overrides, advance, std::move(roster));
  project.file = document.file;
  project.warnings.insert(project.warnings.end(), of_list.all().begin(), of_list.all().end());
  return project;
}

std::optional<Project> survey_project(const fs::path& file, const std::vector<Override>& overrides) {
  try {
    Diagnostics diagnostics;
    const Document document = read_document(file);
    Project project =
        read_spec(document.json, document.source, overrides, diagnostics, roster_in(document, overrides, diagnostics));
    diagnostics.stop_if_failed();
    project.file = file;
    return project;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::vector<Puzzle> search_for_puzzles(const Project& project, const Advance& advance) {
  const Tick tick = ticks_of(advance, 1.0 * project.book.maze_count() * project.book.volume);
  Series series(project);
  for (int earlier = 1; earlier < project.book.volume; ++earlier) series.next(tick);
  return series.next(tick);
}

std::vector<Puzzle> make_puzzles(const Project& project, const Advance& advance, const Extract& extract) {
  if (project.roster.merged) return make_puzzles(as_pupil(project, 0), advance, extract);
  // A cover may show any maze of the book.
  const bool has_cover =
      extract.edition.kind == Edition::Kind::booklet || extract.edition.kind == Edition::Kind::tablet;
  std::optional<std::vector<Puzzle>> recorded = remake_recorded(
      project.book, project.plan, project.manifest,
      [&](const PlannedMaze& maze) { return has_cover || extract.includes(maze); },
      ticks_of(advance, project.book.maze_count()));
  return recorded ? std::move(*recorded) : search_for_puzzles(project, advance);
}

std::optional<std::vector<Puzzle>> sketch_puzzles(const Project& project, const std::vector<int>& wanted,
                                                  const Tick& tick) {
  return model_of(project.book.format).sketch(project.book, project.plan, wanted, tick);
}

Project as_volume(Project project, int volume) {
  override_key(project.typed, Book::name_of(&Book::volume), std::to_string(volume), "the series");
  Diagnostics already_reported;
  project.book = read_book(project.typed, project.book.source, already_reported);
  already_reported.stop_if_failed();
  return project;
}

Project as_pupil(const Project& project, std::size_t index) {
  Project own = project;
  own.roster = {{project.roster.pupils[index]}};
  if (project.roster.merged && !own.manifest.is_null()) {
    std::erase_if(own.manifest.member("mazes").items,
                  [&](const Json& maze) { return maze["row"].number != static_cast<double>(index + 1); });
  }
  if (index == 0) return own;
  Diagnostics diagnostics;
  own.book = read_book(filled(own.typed, own.roster.pupils[0]), own.book.source, diagnostics);
  diagnostics.stop_if_failed();
  give_to(own.roster.pupils[0], own.book);
  own.plan = fields_shape_mazes(own.typed) ? model_of(own.book.format).plan(own.book, own.masks, diagnostics, {})
                                           : with_alterations(own.book, std::move(own.plan), own.masks, diagnostics);
  own.warnings = diagnostics.all();
  return own;
}

void check_maze_numbers(const Project& project, const Extract& extract) {
  const int first = project.plan.front().number;
  const int last = project.plan.back().number;
  for (const int number : extract.numbers) {
    if (number < first || number > last) {
      throw InputError(phrase("spec.no_such_maze", {{"number", number}}),
                       phrase("spec.mazes_numbered", {{"first", first}, {"last", last}}));
    }
  }
}

Pagination checked_pagination(const Project& project, const Extract& extract, std::vector<Diagnostic>& warnings) {
  check_maze_numbers(project, extract);
  Pagination pagination = paginate(project.book, project.plan, extract, project.inserts);
  Diagnostics diagnostics;
  check_pagination(project.book, project.plan, extract, project.inserts, pagination, diagnostics);
  diagnostics.stop_if_failed();
  warnings.insert(warnings.end(), diagnostics.all().begin(), diagnostics.all().end());
  return pagination;
}

}  // namespace mazebook::publish
