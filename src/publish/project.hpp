#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "book/model.hpp"
#include "input/folder_source.hpp"
#include "layout/interior/pagination.hpp"
#include "spec/roster.hpp"

namespace mazebook::publish {

/// Called, from any thread, with the share of the whole job that has just been done.
using Advance = std::function<void(double)>;

/// `advance`, if any, as `count` equal steps.
Tick ticks_of(const Advance& advance, double count);

/// A key set on the command line.
struct Override {
  std::string key;
  std::string value;
  std::string origin;  ///< The option, for messages.
};

/// A spec with everything that it names loaded, and its mazes planned but not carved.
struct Project {
  std::filesystem::path file;  ///< Empty if the spec came from no file.
  Json typed;                  ///< The spec as it was written, with the overrides.
  Json manifest;               ///< Null unless the spec came from one.
  Extract extract;             ///< What that manifest's PDF held.
  Roster roster;               ///< If it has pupils, the book is the first one's.
  Book book;
  MaskLibrary masks;
  MazePlan plan;
  Inserts inserts;
  std::vector<Fingerprint> avoided;
  std::vector<Diagnostic> warnings;

  /// What outputs are named after: "book" for book.json and for book.manifest.json.
  [[nodiscard]] std::string name() const;
  /// Every file that it is made from, which no output may replace.
  [[nodiscard]] std::vector<std::filesystem::path> inputs() const;
};

/// What a command is given as its spec.
struct Document {
  std::filesystem::path file;
  Json json;  ///< A spec or a manifest.
  Files source;
  std::optional<ClassList> class_list;
};

/// Opens a spec, a manifest or a project. Throws an InputError with every mistake in it, and its warnings too.
Project open_project(const std::filesystem::path& file, const std::vector<Override>& overrides = {},
                     const Advance& advance = {});
Project open_document(Document document, const std::vector<Override>& overrides, const Advance& advance);
/// Likewise for JSON that is already read. A `roster` with pupils takes the place of a manifest's own.
Project open_project(Json document, Files source, const std::vector<Override>& overrides = {},
                     const Advance& advance = {}, Roster roster = {});

/// A manifest with `spec` in place of its own. What it stores still stands in for the files.
Project open_edited(Json manifest, const Json& spec, Files source, const Advance& advance, Roster roster);

/// A manifest's spec, as it would be typed.
Json spec_in(const Json& manifest);

/// The spec alone, which is enough to tell what it reads and writes. Nothing if it has a mistake.
std::optional<Project> survey_project(const std::filesystem::path& file, const std::vector<Override>& overrides);

/// Carves and chooses the book's mazes; for a later volume, those of the earlier ones first, to keep clear of them.
std::vector<Puzzle> search_for_puzzles(const Project& project, const Advance& advance = {});

/// The same mazes, but with no search if the project's manifest records them. Those outside `extract` may be left
/// blank.
std::vector<Puzzle> make_puzzles(const Project& project, const Advance& advance = {}, const Extract& extract = {});

/// Only the mazes at the indices `wanted`, each as if it were alone, which is quick. Nothing if the whole book must be
/// chosen to tell.
std::optional<std::vector<Puzzle>> sketch_puzzles(const Project& project, const std::vector<int>& wanted,
                                                  const Tick& tick);

/// Makes a project's volumes one after another, from the first, with no maze repeated.
class Series {
 public:
  explicit Series(const Project& project) : project_(project), taken_(project.avoided.begin(), project.avoided.end()) {}

  std::vector<Puzzle> next(const Tick& tick = {}) {
    return model_of(project_.book.format).choose(project_.book, project_.plan, ++volume_, taken_, tick);
  }

 private:
  const Project& project_;
  FingerprintSet taken_;
  int volume_ = 0;
};

/// The same project as another volume of its series.
Project as_volume(Project project, int volume);

/// The book of one pupil of its roster.
Project as_pupil(const Project& project, std::size_t index);

/// Throws an InputError if the extract names a maze that the book lacks.
void check_maze_numbers(const Project& project, const Extract& extract);

/// The pages of one PDF. Throws an InputError if the printer would refuse them, and adds lesser faults to `warnings`.
Pagination checked_pagination(const Project& project, const Extract& extract, std::vector<Diagnostic>& warnings);

}  // namespace mazebook::publish
