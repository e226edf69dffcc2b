#include "publish/record.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/platform/parallel.hpp"
#include "base/text.hpp"
#include "book/manifest.hpp"
#include "book/manifest_source.hpp"
#include "book/recorded.hpp"
#include "publish/editions.hpp"
#include "publish/own_files.hpp"
#include "render/pdf.hpp"
#include "spec/keys.hpp"

namespace mazebook::publish {
namespace {

std::optional<Spot> spot_of(const Book& book, const PlannedMaze& planned, const std::optional<Position>& position) {
  if (!position) return std::nullopt;
  return Spot{position->page, position->fit.box,
              narrowest_passage(planned, *book.sections[planned.section].look, position->fit, book.rules())};
}

/// A manifest has "volume": 1 whether or not it was typed, so it must say in another way that the cover shows it.
void mark_first_volume(const Book& book, Json& spec) {
  if (!book.in_series || book.volume > 1 || (!book.format.designed_covers && !book.cover.is_styled())) return;
  Json& cover = spec.member(Book::name_of(&Book::cover));
  cover.kind = Json::Kind::object;
  cover.set(CoverSpec::name_of(&CoverSpec::numbered), true);
}

}  // namespace

std::string_view program_version() { return MAZEBOOK_VERSION; }

Json generator_versions() {
  Json versions = Json::object({{"mazebook", program_version()}});
  for (const LibraryVersion& library : library_versions()) versions.set(library.name, library.version);
  return versions;
}

Json make_manifest(const Project& project, const std::vector<Puzzle>& puzzles, const Extract& extract,
                   const PrintedPdf& pdf, const std::filesystem::path& lies_in) {
  const std::filesystem::path folder = start_of_paths(lies_in);
  Json manifest = Json::object(
      {{"format", project.book.format.number},
       {"generator", generator_versions()},
       {"spec", project.roster.pupils.empty() ? project.book.keys : unfilled(project.book.keys, project.typed)},
       {"part", kPartNames[static_cast<int>(extract.part)]}});
  mark_first_volume(project.book, manifest.member("spec"));
  manifest.member("spec").erase(Book::name_of(&Book::accept_changes));  // It was for the manifest before this one.
  if (!extract.numbers.empty()) manifest.set("reprint", Json::list({extract.numbers.begin(), extract.numbers.end()}));
  manifest.set("decided_by", digest_of_deciding_keys(relative_to(folder, project.book.keys)));
  store_edition(extract.edition, manifest);
  if (!project.roster.pupils.empty()) store_roster(project.roster, manifest);
  manifest.set("pages", pdf.pagination.page_count());
  std::vector<Json> mazes(puzzles.size());
  parallel_for(1 + mazes.size(), [&](std::size_t job) {
    if (job == 0) return manifest.set("sha256", sha256(pdf.bytes));
    const std::size_t i = job - 1;
    const PlannedMaze& planned = project.plan[i];
    if (!extract.includes(planned)) return;
    const book::Placement placement{spot_of(project.book, planned, pdf.pagination.puzzles[i]),
                                    spot_of(project.book, planned, pdf.pagination.answers[i]),
                                    story_of(project.book, project.plan, pdf.pagination, static_cast<int>(i))};
    mazes[i] = manifest_entry(planned, puzzles[i], placement, project.book.format);
  });
  std::erase_if(mazes, std::mem_fn(&Json::is_null));
  Json masks = store_masks(project.plan, project.masks);
  record_own_files(project.book, masks, manifest);
  manifest.set("masks", std::move(masks));
  for (const auto& [path, text] : project.book.kept) {
    if (!manifest.has("kept")) manifest.set("kept", Json::list());
    manifest.member("kept").items.push_back(
        Json::object({{"path", Json::path(path)}, {"sha256", sha256(text)}, {"text", text}}));
  }
  if (!project.avoided.empty()) {
    std::string text;
    for (const Fingerprint fingerprint : project.avoided) text += to_hex(fingerprint) + ' ';
    manifest.set("avoided", trimmed(text));
  }

  manifest.set("mazes", Json::list(std::move(mazes)));
  return relative_to(folder, std::move(manifest));
}

std::filesystem::path manifest_beside(std::filesystem::path pdf) { return pdf.replace_extension(".manifest.json"); }

Extract extract_of(const Json& manifest) {
  Diagnostics diagnostics;
  const auto read = [&](const char* key, const Form& form) {
    return manifest.has(key) ? form.read(manifest[key], {diagnostics, {}, key}) : Json();
  };
  Extract extract{chosen<Part>(kPartNames, read("part", choice_form(names_in(kPartNames))))};
  for (const Json& number : read("reprint", list_form(whole_form(0, kHighestMazeNumber), kMostMazesInBook)).items)
    extract.numbers.insert(number.whole());
  diagnostics.stop_if_failed();
  extract.edition = restore_edition(manifest);
  return extract;
}

std::vector<Fingerprint> restore_fingerprints(const Json& stored) {
  std::vector<Fingerprint> fingerprints;
  Json word;
  word.place = stored.place;
  for (std::string& text : split(stored.text, ' ')) {
    word.text = std::move(text);
    fingerprints.push_back(parse_fingerprint(word));
  }
  return fingerprints;
}

}  // namespace mazebook::publish
