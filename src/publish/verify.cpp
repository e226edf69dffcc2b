#include "publish/verify.hpp"

#include <fmt/format.h>

#include <set>

#include "base/files.hpp"
#include "base/text.hpp"
#include "book/manifest.hpp"
#include "publish/class_set.hpp"
#include "publish/project_file.hpp"
#include "publish/record.hpp"

namespace mazebook::publish {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostListed = 12;

/// A manifest, and the folder that its paths start from.
struct Record {
  Json manifest;
  fs::path folder;
};

/// The manifest of the PDF with that hash: the project's own, or the one beside the PDF. Otherwise, why there is none.
Record find_record(const Project& project, const fs::path& pdf, const std::string& hash, std::string& why_not) {
  if (project.manifest["sha256"].text == hash) return {project.manifest, project.book.source->folder()};
  const fs::path path = manifest_beside(pdf);
  why_not = fmt::format("There is no {} to say how.", path.string());
  if (!fs::exists(path)) return {};
  try {
    Json manifest = read_json_file(path);
    if (is_manifest(manifest) && manifest["sha256"].text == hash) return {std::move(manifest), path.parent_path()};
    why_not = fmt::format("{} is not this PDF's manifest: the PDF was changed or replaced after it was built.",
                          path.string());
  } catch (const InputError& error) {
    why_not = fmt::format("{} is damaged, and cannot say how: {}.", path.string(), error.what());
  }
  return {};
}

void list_changed_files(const Record& record, std::vector<std::string>& details) {
  const Files disk = disk_source({});
  for (const char* kind : {"masks", "files"}) {
    for (const Json& entry : record.manifest[kind].items) {
      const fs::path path = (record.folder / entry["path"].text).lexically_normal();
      if (!disk->has(path)) {
        details.push_back(fmt::format("{} is missing.", path.string()));
      } else if (sha256(disk->read(path, kLargestPdf)) != entry["sha256"].text) {
        details.push_back(fmt::format("{} has changed since the PDF was built.", path.string()));
      }
    }
  }
}

void list_differences(const std::string& name, const Json& then, const Json& now, std::vector<std::string>& details) {
  if (to_compact_text(then) == to_compact_text(now)) return;
  const auto inner = [&](const std::string& part) { return name.empty() ? part : name + '.' + part; };
  if (then.is(Json::Kind::object) && now.is(Json::Kind::object)) {
    for (const Json& item : then.items) list_differences(inner(item.key), item, now[item.key], details);
    for (const Json& item : now.items) {
      if (!then.has(item.key)) list_differences(inner(item.key), {}, item, details);
    }
  } else if (name == "sections" && then.items.size() == now.items.size()) {
    for (std::size_t i = 0; i < now.items.size(); ++i)
      list_differences(inner(std::to_string(i + 1)), then.items[i], now.items[i], details);
  } else {
    const auto shown = [](const Json& value) {
      if (value.is(Json::Kind::list)) return "a list of " + std::to_string(value.items.size());
      return value.is_null() ? "not set" : to_compact_text(value);
    };
    details.push_back(fmt::format("{} was {}, and is now {}.", name, shown(then), shown(now)));
  }
}

/// The PDF's numbers for those of its mazes that the spec no longer gives.
void list_removed(const Json& then, const Json& now, std::vector<std::string>& details) {
  std::set<std::string> digests;
  for (const Json& maze : now.items) digests.insert(maze["digest"].text);
  std::vector<std::string> numbers;
  for (const Json& maze : then.items) {
    if (!digests.contains(maze["digest"].text)) numbers.push_back(std::to_string(maze["number"].whole()));
  }
  if (numbers.size() > kMostListed) {
    numbers.resize(kMostListed);
    numbers.emplace_back("...");
  }
  if (!numbers.empty()) details.insert(details.begin(), fmt::format("Removed: maze {}.", joined(numbers)));
}

/// A spec has no rows, so a pupil's PDF is held to the book that the spec gives that pupil.
Project for_pupils_of(const Record& record, const Project& project) {
  if (!project.manifest.is_null() || !record.manifest.has("rows")) return project;
  return open_project(project.typed, project.book.source, {}, {}, restore_roster(record.manifest));
}

}  // namespace

Verdict verify(const Project& project, const fs::path& pdf, const std::optional<Extract>& extract,
               const Advance& advance) {
  const std::string bytes = read_file(pdf, kLargestPdf);
  if (bytes.substr(0, 1024).find("%PDF-") == std::string::npos)
    throw InputError(phrase("inspect.not_a_pdf", {{"file", pdf}}));
  std::string why_no_record;
  const Record record = find_record(project, pdf, sha256(bytes), why_no_record);
  const Extract part = extract.value_or(record.manifest.is_null() ? project.extract : extract_of(record.manifest));
  const auto [printed, now] = print_recorded(for_pupils_of(record, project), part, record.folder, advance);

  Verdict verdict;
  list_changed_files(record, verdict.details);
  if (printed.bytes == bytes) {
    verdict.match = Match::identical;
    verdict.changes = compare_mazes(now["mazes"], now["mazes"]);
    verdict.summary =
        fmt::format("{} is identical, byte for byte, to what {} gives.", pdf.string(), project.file.string());
    return verdict;
  }
  if (record.manifest.is_null()) {
    return {Match::unknown,
            fmt::format("{} differs from what {} gives.", pdf.string(), project.file.string()),
            {why_no_record}};
  }

  list_differences("", record.manifest["spec"], now["spec"], verdict.details);
  for (const Json& kept : record.manifest["kept"].items) {
    const auto is_same = [&](const Json& other) { return other["text"].text == kept["text"].text; };
    if (std::none_of(now["kept"].items.begin(), now["kept"].items.end(), is_same))
      verdict.details.push_back(fmt::format("{} has changed since the PDF was built.", kept["path"].text));
  }
  const bool same_inputs = verdict.details.empty();
  list_differences("", record.manifest["generator"], now["generator"], verdict.details);
  verdict.changes = compare_mazes(record.manifest["mazes"], now["mazes"]);
  if (verdict.changes->any()) {
    list_removed(record.manifest["mazes"], now["mazes"], verdict.details);
    verdict.match = Match::another_book;
    verdict.summary = fmt::format("{} is another book: {}.", pdf.string(), describe(*verdict.changes));
  } else {
    verdict.match = Match::same_mazes;
    verdict.summary = fmt::format("{} has the same mazes in other bytes{}.", pdf.string(),
                                  same_inputs && !verdict.details.empty() ? ", from other library versions" : "");
  }
  return verdict;
}

}  // namespace mazebook::publish
