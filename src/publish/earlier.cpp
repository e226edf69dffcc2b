#include "publish/earlier.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "book/manifest.hpp"
#include "book/manifest_source.hpp"

namespace mazebook::publish {
namespace {

/// Whether `now` holds all that `then` does. A later release may add keys, and put them in another order.
bool holds_all_of(const Json& now, const Json& then) {
  if (then.kind != now.kind || then.items.empty()) return to_compact_text(then) == to_compact_text(now);
  if (then.is(Json::Kind::list))
    return std::equal(now.items.begin(), now.items.end(), then.items.begin(), then.items.end(), holds_all_of);
  return std::all_of(then.items.begin(), then.items.end(),
                     [&](const Json& item) { return holds_all_of(now[item.key], item); });
}

/// Whether two manifests differ by no more than what made them, and so the bytes of their PDFs.
bool records_same_book(const Json& now, Json then) {
  then.erase("generator");
  then.erase("sha256");
  return holds_all_of(now, then) && holds_all_of(then["spec"], now["spec"]);
}

/// NAME.history/NAME-v1.manifest.json and onward: the first that is free, or that has these bytes already.
std::filesystem::path place_in_history(const std::filesystem::path& manifest, const std::string& bytes) {
  const std::string name = manifest.stem().stem().string();
  const FolderSource disk({});
  for (int version = 1;; ++version) {
    std::filesystem::path path =
        manifest.parent_path() / fmt::format("{0}{1}/{0}-v{2}.manifest.json", name, kHistoryExtension, version);
    if (!disk.has(path) || disk.read(path, kLargestJsonFile) == bytes) return path;
  }
}

}  // namespace

bool is_own_manifest(const Project& project, const OutputFile& record, Diagnostics& diagnostics) {
  if (project.manifest.is_null() || !same_file(record.path, project.file)) return false;
  const Json now = parse_json({}, record.bytes);
  const Json& then = project.manifest;
  const bool same_bytes = then["sha256"].text == now["sha256"].text;
  const bool same_release = then["generator"]["mazebook"].text == now["generator"]["mazebook"].text;
  if (!records_same_book(now, then) || (same_release && !same_bytes)) {
    throw InputError(phrase("publish.would_overwrite_record", {{"file", record.path}}), {}, {},
                     {{Remedy::Action::rename_output}});
  }
  if (!same_bytes) {
    diagnostics.warn({}, phrase("publish.record_left", {{"file", record.path}}));
  }
  return true;
}

std::optional<Replaced> keep_replaced(const OutputFile& record, const Book& book, Diagnostics& diagnostics) {
  const std::filesystem::path& path = record.path;
  std::string bytes;
  Json earlier;
  Diagnostics().attempt({}, [&] {
    if (!FolderSource({}).has(path)) return;
    bytes = read_file(path, kLargestJsonFile);
    earlier = parse_json(path, bytes);
  });
  if (!is_manifest(earlier)) return std::nullopt;
  const Json manifest = parse_json({}, record.bytes);
  const MazeChanges changes = compare_mazes(earlier["mazes"], manifest["mazes"]);

  const std::string& key = Book::name_of(&Book::made_for);
  const Json& trim = earlier["spec"][key];
  if (changes.removed > 0 && !trim.is_null() && trim.text != manifest["spec"][key].text &&
      !book.place_of(&Book::made_for).source) {
    diagnostics.add({Severity::warning,
                     book.place_of(&Book::trim),
                     phrase("publish.made_for_other_trim", {{"file", path}, {"trim", trim.text}}),
                     {},
                     {setting({key}, trim.text)}});
  }
  if (earlier["sha256"].text == manifest["sha256"].text || records_same_book(manifest, earlier)) return {{changes}};
  return {{changes, OutputFile{place_in_history(path, bytes), bytes}}};
}

void warn_of_repeats_in_series(const Book& book, const std::vector<Puzzle>& puzzles,
                               const std::filesystem::path& folder, Diagnostics& diagnostics) {
  std::set<std::string> own;
  for (const Puzzle& puzzle : puzzles) own.insert(to_hex(puzzle.fingerprint));
  std::set<std::filesystem::path> files;
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator(folder.empty() ? "." : folder, unreadable)) {
    if (entry.path().string().ends_with(".manifest.json")) files.insert(folder / entry.path().filename());
  }
  for (const std::filesystem::path& file : files) {
    Json other;
    Diagnostics().attempt({}, [&] { other = read_json_file(file); });
    const Json& spec = other["spec"];
    if (other["part"].text != kPartNames.front() || spec[Book::name_of(&Book::volume)].whole() == book.volume) continue;
    if (to_compact_text(spec[Book::name_of(&Book::seed)]) != to_compact_text(book.written(&Book::seed))) continue;
    const auto count = std::ranges::count_if(other["mazes"].items,
                                             [&](const Json& maze) { return own.contains(maze["fingerprint"].text); });
    if (count == 0) continue;
    diagnostics.warn(book.place_of(&Book::volume), phrase("cli.volume_repeats", {{"count", count}, {"file", file}}),
                     phrase("cli.avoid_volume"));
  }
}

}  // namespace mazebook::publish
