#include "book/recorded.hpp"

#include <map>

#include "base/platform/parallel.hpp"
#include "base/text.hpp"
#include "book/format1/candidates.hpp"
#include "spec/maze_keys.hpp"

namespace mazebook::book {
namespace {

/// The first manifests have no digest of their keys, so an edit by hand shows only in the mazes' recipes and seeds.
bool may_be_of(const Book& book, const PlannedMaze& planned, const Json& entry) {
  const Json keys = relative_to(book.source->folder(), keys_of(planned.recipe));
  const auto is_recorded = [&](const Json& key) {
    return to_compact_text(key) == to_compact_text(entry["recipe"][key.key]);
  };
  return book.format.chooser == Chooser::best_candidate &&
         std::all_of(keys.items.begin(), keys.items.end(), is_recorded) &&
         format1::is_candidate_seed(book, planned, entry["seed"].text);
}

}  // namespace

std::string digest_of_deciding_keys(const Json& spec) {
  Json keys = Book::table().only(kDecidesPlan | kDecidesChoice, spec);
  // English is what a clean spec means by saying nothing.
  if (const std::string& key = Book::name_of(&Book::word_language); keys[key].text == english().code) keys.erase(key);
  return sha256(to_compact_text(keys)).substr(0, 32);
}

Puzzle remake_entry(const Model& model, const PlannedMaze& planned, const std::string& seed, const Json& entry) {
  PlannedMaze tried = planned;
  for (const bool uncorrected : {true, false}) {
    tried.recipe.settings.uncorrected = uncorrected;
    if (Puzzle puzzle = model.make(tried, seed); puzzle.digest == entry["digest"].text) return puzzle;
  }
  throw InputError(phrase("book.wrong_digest", {{"number", entry["number"].whole()}}), phrase("book.manifest_damaged"),
                   entry.place);
}

std::optional<std::vector<Puzzle>> remake_recorded(const Book& book, const MazePlan& plan, const Json& manifest,
                                                   const std::function<bool(const PlannedMaze&)>& wanted,
                                                   const Tick& tick) {
  if (manifest.is_null()) return std::nullopt;
  const Json& stated = manifest["decided_by"];
  if (digest_of_deciding_keys(relative_to(book.source->folder(), book.keys)) !=
      (stated.is_null() ? digest_of_deciding_keys(manifest["spec"]) : stated.text))
    return std::nullopt;

  std::map<int, const Json*> entries;
  for (const Json& entry : manifest["mazes"].items) entries[entry["number"].whole()] = &entry;
  for (const PlannedMaze& maze : plan) {
    if (!wanted(maze)) continue;
    if (!entries.contains(maze.number) || (stated.is_null() && !may_be_of(book, maze, *entries[maze.number])))
      return std::nullopt;
  }

  std::vector<Puzzle> puzzles(plan.size());
  parallel_for(plan.size(), [&](std::size_t i) {
    if (wanted(plan[i])) {
      const Json& entry = *entries.at(plan[i].number);
      puzzles[i] = remake_entry(model_of(book.format), plan[i], entry["seed"].text, entry);
    }
    if (tick) tick();
  });
  return puzzles;
}

}  // namespace mazebook::book
