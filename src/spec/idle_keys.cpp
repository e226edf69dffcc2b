#include "spec/idle_keys.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "spec/keys.hpp"

namespace mazebook::spec {
namespace {

/// Why a section makes no use of a key, or nothing if it does.
std::string_view why_idle(const Section& section, std::string_view key) {
  const auto any_algorithm = [&](auto test) {
    return std::any_of(section.algorithms.begin(), section.algorithms.end(), test);
  };
  if (key == "twistiness" && !any_algorithm(uses_twistiness)) return "only backtracker and hunt-and-kill use it";
  if (key == "pathfinder" && !any_algorithm([](Algorithm one) { return one == Algorithm::pathfinder; }))
    return "the algorithm is not pathfinder";
  if (key == "aspect" && !section.sizes.empty()) return "the size is given";
  if (key == "aspect" && (section.keys.has("mask") || traits_of(section.common.shape).rings))
    return "a mask or a circle has its own proportions";
  return {};
}

void warn(const Json& key, std::string_view reason, Diagnostics& diagnostics) {
  const Json& standard = spec_form().schema["properties"][key.key]["default"];
  if (reason.empty() || !key.place.source || to_compact_text(key) == to_compact_text(standard)) return;
  diagnostics.warn(key.key_place(), fmt::format("\"{}\" has no effect here: {}", key.key, reason));
}

/// Why no section makes use of a key at the top of the spec.
std::string_view why_idle_as_default(const Book& book, const std::string& key) {
  std::string_view reason = "every section has its own";
  const std::vector<Json>& typed = book.keys["sections"].items;
  for (std::size_t i = 0; i < book.sections.size(); ++i) {
    if (i < typed.size() && typed[i].has(key)) continue;
    reason = why_idle(book.sections[i], key);
    if (reason.empty()) break;
  }
  return reason;
}

/// Lists that cycle, with items whose turn never comes.
void warn_of_long_lists(const Book& book, Diagnostics& diagnostics) {
  for (const char* name : {"algorithm", "size", "mask", "captions"}) {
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
      diagnostics.warn(
          list->items[count].place,
          fmt::format("from here on \"{}\" has no effect: the list starts again in each section, and is used for {}",
                      name, counted(count, "maze")));
    }
  }
}

void warn_of_unknown_fields(const Json& labels, Diagnostics& diagnostics) {
  for (const Json& label : labels.items) {
    if (const auto field = unknown_field(label.key, label.text)) {
      diagnostics.warn(label.place,
                       fmt::format("{} stands for nothing in this label, and prints as typed", in_quotes(*field)),
                       fmt::format("the standard label is {}.", in_quotes(Labels()(label.key))));
    }
  }
}

}  // namespace

void warn_of_idle_keys(const Book& book, Diagnostics& diagnostics) {
  const Json& keys = book.keys;
  for (const Json& key : keys.items) {
    // The book's own pages use these too.
    if (key.key != "title" && key.key != "seed" && key.key != "template")
      warn(key, why_idle_as_default(book, key.key), diagnostics);
  }
  for (std::size_t i = 0; i < keys["sections"].items.size(); ++i) {
    for (const Json& key : keys["sections"].items[i].items) warn(key, why_idle(book.sections[i], key.key), diagnostics);
  }
  for (const Section& section : book.sections) {
    if (section.common.pathfinder.loops || !why_idle(section, "pathfinder").empty()) continue;
    warn(section.keys["pathfinder"]["path_factor"], "without loops, no route enters a path", diagnostics);
  }
  if (book.printer == Printer::home && book.paper == Paper::cream)
    warn(keys["paper"], "the printer is home", diagnostics);
  warn_of_long_lists(book, diagnostics);
  warn_of_unknown_fields(keys["labels"], diagnostics);
}

}  // namespace mazebook::spec
