#include "book/alterations.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "spec/maze_keys.hpp"

namespace mazebook::book {
namespace {

/// On the scale of `model`, whichever made it.
Puzzle graded_by(const Model& model, Puzzle puzzle, const Book& maker) {
  if (model_of(maker.format).scorer() == model.scorer()) return puzzle;
  puzzle.assessment = model.scorer()(puzzle.maze);
  puzzle.level = model.scale().level_of(puzzle.assessment.score);
  return puzzle;
}

/// `keys` are clean. Their first maze is planned, and their book then has no other.
AlteredMaze plan_by_itself(const Json& keys, const Book& book, const PlannedMaze& original, MaskLibrary& masks) {
  Json spec = relative_to(book.source->folder(), keys);
  spec.set(Section::name_of(&Section::pages), 1);
  Diagnostics reported_with_its_section;
  AlteredMaze altered{original, read_book(spec, book.source, reported_with_its_section)};
  Book& alone = altered.alone;
  std::optional<MaskLibrary> foreign;
  if (alone.format.fitted_masks != book.format.fitted_masks)
    foreign = masks.for_another_book(book.source, alone.format);
  altered.own = model_of(alone.format).plan(alone, foreign ? *foreign : masks, reported_with_its_section, {}).front();
  alone.sections.front().per_page = 1;
  return altered;
}

AlteredMaze plan_kept(const Json& kept, const Book& book, const PlannedMaze& original, MaskLibrary& masks) {
  Json keys = kept;
  keys.erase(kKeptDigest);
  keys.erase(kKeptPupil);
  AlteredMaze altered = plan_by_itself(keys, book, original, masks);
  Puzzle puzzle = model_of(altered.alone.format).make(altered.own, altered.alone.seed);
  if (puzzle.digest != kept[kKeptDigest].text) throw InputError(phrase("book.kept_maze_differs"));
  altered.kept = graded_by(model_of(book.format), std::move(puzzle), altered.alone);
  return altered;
}

/// The keys that its section was given, with this maze's turn of each list, and with `level` to choose its size.
Json keys_at_level(const Book& book, const PlannedMaze& maze, int level) {
  const Section& section = book.sections[maze.section];
  const Section& variant = section.variants()[maze.variant];
  const Json turn = keys_of(maze.recipe);
  Json keys = Json::object({{Book::name_of(&Book::format), book.format.number},
                            {Book::name_of(&Book::made_for), book.written(&Book::made_for)},
                            {Section::name_of(&Section::per_page), section.per_page}});
  for (const MazeKey& key : maze_keys()) {
    const std::string& name = key.row.key.name;
    const bool is_given = !variant.keys[name].place.key.empty();
    const bool takes_turns = key.row.is(kCycles) ? is_given : name == "word" || name == "reveal" || name == "spelling";
    if (name == Section::name_of(&Section::terrains) && is_given && !maze.recipe.terrain) {
      keys.set(name, kWalls);
    } else if (takes_turns || is_given) {
      keys.set(name, takes_turns ? turn[name] : variant.keys[name]);
    }
  }
  // A journey may have chosen its task.
  if (maze.recipe.kind != variant.common.kind) keys.set(Section::name_of(&Recipe::kind), maze.recipe.kind);
  keys.erase(Section::name_of(&Section::sizes));
  keys.set(Section::name_of(&Section::difficulty), level);
  if (section.theme) {
    keys.set(Section::name_of(&Section::theme), section.written(&Section::theme));
    const Json scene = Json::object({{Section::name_of(&Section::first_scene), section.first_scene + maze.index + 1}});
    keys.set(Book::name_of(&Book::sections), Json::list({scene}));
  }
  return keys;
}

Remedy removing(const Place& place) { return {Remedy::Action::set, place.key, "null"}; }

/// Nothing if the maze stays as its section gives it.
std::optional<AlteredMaze> plan_altered(const Book& book, const PlannedMaze& maze, MaskLibrary& masks,
                                        Diagnostics& diagnostics) {
  const Alteration* change = book.sections[maze.section].alteration_at(maze.index);
  if (change == nullptr || maze.reused) return std::nullopt;
  const Json& kept = change->kept_for(book);
  try {
    if (!kept.is_null()) return plan_kept(kept, book, maze, masks);
    if (change->level) return plan_by_itself(keys_at_level(book, maze, *change->level), book, maze, masks);
  } catch (const InputError& error) {
    const Place place = kept.is_null() ? change->place_of(&Alteration::level) : change->place_of(&Alteration::kept);
    if (kept.is_null()) {
      diagnostics.warn(place, phrase("book.own_level_lost", {{"number", maze.number}, {"level", *change->level}}), {},
                       {removing(place)});
    } else {
      diagnostics.error(place, phrase("book.kept_maze_lost", {{"number", maze.number}, {"why", error.first().message}}),
                        {}, {removing(place)});
    }
  }
  return std::nullopt;
}

MazePlan without_alterations(MazePlan plan) {
  for (PlannedMaze& maze : plan) {
    if (const auto altered = maze.altered) maze = altered->original;
  }
  return plan;
}

/// A kept maze is in one volume of a series. The others have new mazes of its sort.
const Puzzle* kept_in(int volume, const PlannedMaze& maze) {
  return maze.altered && maze.altered->kept && maze.altered->alone.volume == volume ? &*maze.altered->kept : nullptr;
}

Puzzle choose_altered(const Book& book, const PlannedMaze& maze, int volume, FingerprintSet& taken) {
  if (const Puzzle* kept = kept_in(volume, maze)) return *kept;
  const Section& section = book.sections[maze.section];
  Book alone = maze.altered->alone;
  alone.seed = fmt::format("{}\n{}\n{}\n{}", book.seed, section.seed.value_or(std::to_string(maze.section + 1)),
                           maze.index, std::ranges::count(section.rerolls, maze.index + 1));
  Puzzle puzzle = model_of(alone.format).choose(alone, {maze.altered->own}, volume, taken, {}).front();
  return graded_by(model_of(book.format), std::move(puzzle), alone);
}

/// The kept mazes that `puzzles` have in other places too, as when a section has moved and another has its seed.
FingerprintSet kept_but_repeated(const MazePlan& plan, const std::vector<Puzzle>& puzzles, int volume) {
  FingerprintSet kept;
  FingerprintSet repeated;
  for (const PlannedMaze& maze : plan) {
    if (const Puzzle* puzzle = kept_in(volume, maze)) kept.insert(puzzle->fingerprint);
  }
  for (std::size_t i = 0; i < plan.size(); ++i) {
    if (!plan[i].altered && kept.contains(puzzles[i].fingerprint)) repeated.insert(puzzles[i].fingerprint);
  }
  return repeated;
}

}  // namespace

MazePlan with_alterations(const Book& book, MazePlan plan, MaskLibrary& masks, Diagnostics& diagnostics) {
  plan = without_alterations(std::move(plan));
  for (PlannedMaze& maze : plan) {
    std::optional<AlteredMaze> altered = plan_altered(book, maze, masks, diagnostics);
    if (!altered) continue;
    maze.recipe = altered->own.recipe;
    maze.grid = altered->own.grid;
    maze.target = altered->own.target;
    maze.altered = std::make_shared<const AlteredMaze>(*std::move(altered));
  }
  diagnostics.stop_if_failed();
  return plan;
}

MazePlan WithAlterations::plan(const Book& book, MaskLibrary& masks, Diagnostics& diagnostics, const Tick& tick) const {
  return with_alterations(book, model_.plan(book, masks, diagnostics, tick), masks, diagnostics);
}

std::vector<Puzzle> WithAlterations::choose(const Book& book, const MazePlan& plan, int volume, FingerprintSet& taken,
                                            const Tick& tick) const {
  if (std::ranges::none_of(plan, [](const PlannedMaze& maze) { return maze.altered != nullptr; }))
    return model_.choose(book, plan, volume, taken, tick);

  const MazePlan originals = without_alterations(plan);
  const FingerprintSet before = taken;
  std::vector<Puzzle> puzzles = model_.choose(book, originals, volume, taken, tick);
  if (FingerprintSet repeated = kept_but_repeated(plan, puzzles, volume); !repeated.empty()) {
    taken = before;
    taken.merge(repeated);
    puzzles = model_.choose(book, originals, volume, taken, {});
  }
  for (const PlannedMaze& maze : plan) {
    if (const Puzzle* kept = kept_in(volume, maze)) taken.insert(kept->fingerprint);
  }
  for (std::size_t i = 0; i < plan.size(); ++i) {
    if (plan[i].altered) puzzles[i] = choose_altered(book, plan[i], volume, taken);
  }
  return puzzles;
}

std::optional<std::vector<Puzzle>> WithAlterations::sketch(const Book& book, const MazePlan& plan,
                                                           const std::vector<int>& wanted, const Tick& tick) const {
  std::vector<int> plain = wanted;
  std::erase_if(plain, [&](int i) { return plan[i].altered != nullptr; });
  std::optional<std::vector<Puzzle>> some = model_.sketch(book, plan, plain, tick);
  for (const int i : wanted) {
    FingerprintSet none;
    if (some && plan[i].altered) (*some)[i] = choose_altered(book, plan[i], book.volume, none);
  }
  return some;
}

Puzzle WithAlterations::make(const PlannedMaze& planned, std::string seed) const {
  if (!planned.altered) return model_.make(planned, std::move(seed));
  const Book& alone = planned.altered->alone;
  return graded_by(*this, model_of(alone.format).make(planned.altered->own, std::move(seed)), alone);
}

Json entry_to_keep(const Book& book, const PlannedMaze& planned, const Puzzle& puzzle) {
  const Book& maker = planned.altered ? planned.altered->alone : book;
  Json entry = Json::object({{Book::name_of(&Book::format), maker.format.number}});
  for (const Json& value : keys_of(planned.recipe).items) {
    const auto key = std::ranges::find(maze_keys(), value.key, [](const MazeKey& one) { return one.row.key.name; });
    if (to_compact_text(value) != to_compact_text(key->row.key.fallback)) entry.set(value.key, value);
  }
  entry.set(Book::name_of(&Book::seed), puzzle.seed);
  if (maker.has(&Book::made_for)) entry.set(Book::name_of(&Book::made_for), maker.written(&Book::made_for).text);
  if (book.volume > 1) entry.set(Book::name_of(&Book::volume), book.volume);
  entry.set(kKeptDigest, puzzle.digest);
  if (!book.owner.empty()) entry.set(kKeptPupil, pupil_tag(book));
  return relative_to(book.source->folder(), std::move(entry));
}

}  // namespace mazebook::book
