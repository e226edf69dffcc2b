#include "spec/idle_keys.hpp"

#include <map>

#include "base/text.hpp"
#include "spec/maze_keys.hpp"

namespace mazebook::spec {
namespace {

std::string_view why_idle(const Section& section, const AnyRow& row) {
  const bool makes_mazes = row.is(kInherited) && row.is(kDecidesPlan) && !(row.members.front() == &Section::per_page) &&
                           row.key.name != Section::name_of(&Section::theme);
  if (section.reuse && makes_mazes) return "spec.idle_reused";
  for (const MazeKey& key : maze_keys()) {
    if (key.row.key.name != row.key.name) continue;
    std::string_view reason = "spec.idle_in_mix";
    const std::vector<Json>& entries = section.written(&Section::mix).items;
    for (std::size_t i = 0; i < section.variants().size() && !reason.empty(); ++i) {
      if (i >= entries.size() || !entries[i].has(row.key.name))
        reason = key.why_idle ? key.why_idle(section.variants()[i]) : std::string_view();
    }
    return reason;
  }
  return {};
}

void warn_if_idle(const Json& value, const Json& standard, std::string_view reason, Diagnostics& diagnostics) {
  if (reason.empty() || !value.place.source || to_compact_text(value) == to_compact_text(standard)) return;
  diagnostics.warn(value.key_place(), phrase("spec.idle", {{"key", as_key(value.key)}, {"reason", phrase(reason)}}));
}

/// Why no section makes use of a key at the top of the spec.
std::string_view why_idle_as_default(const Book& book, const AnyRow& row) {
  std::string_view reason = "spec.idle_in_sections";
  const std::vector<Json>& typed = book.written(&Book::sections).items;
  for (std::size_t i = 0; i < book.sections.size(); ++i) {
    if (i < typed.size() && typed[i].has(row.key.name)) continue;
    reason = why_idle(book.sections[i], row);
    if (reason.empty()) break;
  }
  return reason;
}

/// Lists that cycle, with items whose turn never comes.
void warn_of_long_lists(const Book& book, const std::string& name, Diagnostics& diagnostics) {
  std::map<std::string, std::pair<const Json*, int>> turns;  // By where the list was written.
  for (const Section& section : book.sections) {
    const Json& list = section.keys[name];
    if (!list.is(Json::Kind::list)) continue;
    auto& entry = turns[list.place.key];
    entry = {&list, std::max(entry.second, section.maze_count())};
  }
  for (const auto& entry : turns) {
    const auto [list, count] = entry.second;
    if (std::ssize(list->items) <= count) continue;
    diagnostics.warn(list->items[count].place, phrase("spec.list_too_long", {{"key", as_key(name)}, {"count", count}}));
  }
}

void warn_of_unknown_fields(const Json& labels, Diagnostics& diagnostics) {
  for (const Json& label : labels.items) {
    if (const auto field = unknown_field(label.key, label.text)) {
      diagnostics.warn(label.place, phrase("spec.unknown_label_field", {{"field", *field}}),
                       phrase("spec.standard_label", {{"label", Labels()(label.key)}}));
    }
  }
}

}  // namespace

void warn_of_idle_keys(const Book& book, Diagnostics& diagnostics) {
  const std::vector<Json>& typed = book.written(&Book::sections).items;
  for (const AnyRow& row : Section::table().rows()) {
    const Key& key = row.key;
    // The book's own pages use its template and its theme too.
    const bool dresses_book =
        key.name == Section::name_of(&Section::look) || key.name == Section::name_of(&Section::theme);
    if (row.is(kInherited) && !dresses_book)
      warn_if_idle(book.keys[key.name], key.fallback, why_idle_as_default(book, row), diagnostics);
    for (std::size_t i = 0; i < typed.size(); ++i)
      warn_if_idle(typed[i][key.name], key.fallback, why_idle(book.sections[i], row), diagnostics);
    if (row.is(kCycles)) warn_of_long_lists(book, key.name, diagnostics);
  }
  const std::string& path_factor = pathfinder_table().row_of(&PathfinderSettings::path_factor).key.name;
  for (const Section& section : book.sections) {
    if (section.common.pathfinder.loops || !section.uses(Algorithm::pathfinder)) continue;
    warn_if_idle(section.written(&Recipe::pathfinder)[path_factor], {}, "spec.idle_without_loops", diagnostics);
  }
  if (book.printer == Printer::home && book.paper == Paper::cream)
    warn_if_idle(book.written(&Book::paper), {}, "spec.idle_at_home", diagnostics);
  warn_of_unknown_fields(book.written(&Book::labels), diagnostics);
}

}  // namespace mazebook::spec
