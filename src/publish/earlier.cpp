#include "publish/earlier.hpp"

#include <fmt/format.h>

#include "book/manifest.hpp"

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

}  // namespace

bool is_own_manifest(const Project& project, const OutputFile& record, Diagnostics& diagnostics) {
  if (project.manifest.is_null() || !same_file(record.path, project.file)) return false;
  const Json now = parse_json({}, record.bytes);
  Json then = project.manifest;
  const bool same_bytes = then["sha256"].text == now["sha256"].text;
  if (then["generator"]["mazebook"].text != now["generator"]["mazebook"].text) {
    then.erase("generator");
    then.erase("sha256");
  }
  if (!holds_all_of(now, then) || !holds_all_of(then["spec"], now["spec"])) {
    throw InputError(fmt::format("this build differs from the one that {} records, and would overwrite that record",
                                 record.path.string()),
                     {}, {}, {{Remedy::Action::rename_output}});
  }
  if (!same_bytes) {
    diagnostics.warn(
        {},
        fmt::format("{} is from an earlier mazebook, and is left as it is: this PDF has the same pages in other bytes",
                    record.path.string()));
  }
  return true;
}

std::optional<MazeChanges> changes_since(const std::filesystem::path& path, const Book& book, const Json& manifest,
                                         Diagnostics& diagnostics) {
  Json earlier;
  if (FolderSource({}).has(path)) Diagnostics().attempt({}, [&] { earlier = read_json_file(path); });
  if (!is_manifest(earlier)) return std::nullopt;
  const MazeChanges changes = compare_mazes(earlier["mazes"], manifest["mazes"]);

  const std::string& key = Book::name_of(&Book::made_for);
  const Json& trim = earlier["spec"][key];
  if (changes.removed > 0 && !trim.is_null() && trim.text != manifest["spec"][key].text &&
      !book.place_of(&Book::made_for).source) {
    diagnostics.add({Severity::warning,
                     book.place_of(&Book::trim),
                     fmt::format("the mazes of {} were made for the trim {}, and another trim gives others",
                                 path.string(), trim.text),
                     {},
                     {setting({key}, trim.text)}});
  }
  return changes;
}

}  // namespace mazebook::publish
