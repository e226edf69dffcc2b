#include "book/reuse.hpp"

#include <map>

#include "base/platform/parallel.hpp"
#include "book/manifest_source.hpp"
#include "book/recorded.hpp"
#include "spec/limits.hpp"
#include "spec/manifest_check.hpp"

namespace mazebook::book {
namespace {

// Of editions that each reuse the one before. It also ends a ring of manifests that name each other.
constexpr int kLongestChain = 16;

/// A kept maze's recipe does.
bool has_own_format(const Json& recipe) { return recipe.has(Book::name_of(&Book::format)); }

/// An earlier book's manifest, which can plan any of its mazes again.
class EarlierBook {
 public:
  EarlierBook(const std::filesystem::path& file, Json manifest, const Files& source, const MaskLibrary& masks,
              int depth = 0)
      : manifest_(std::move(manifest)),
        source_(std::make_shared<const ManifestSource>(manifest_, file.parent_path(), source)),
        masks_(masks.for_another_book(source_, format_of(manifest_))),
        depth_(depth) {
    require_manifest(manifest_, file);
    if (depth > kLongestChain) throw InputError(phrase("book.reuse_chain", {{"limit", kLongestChain}}));
    for (const Json& entry : manifest_["mazes"].items) entries_[entry["number"].whole()] = &entry;
  }

  struct Origin {
    PlannedMaze planned;
    FormatRules format;
    const Json* entry;
  };

  Origin origin_of(int number) {
    if (!entries_.contains(number)) throw InputError(phrase("book.lost_maze", {{"number", number}}));
    const Json& entry = *entries_[number];
    if (const Json& reused = entry["reused"]; !reused.is_null()) {
      const std::filesystem::path file = source_->folder() / reused["manifest"].text;
      std::unique_ptr<EarlierBook>& earlier = earlier_[file];
      if (!earlier)
        earlier = std::make_unique<EarlierBook>(file, source_->read_json(file), source_, masks_, depth_ + 1);
      return earlier->origin_of(reused["number"].whole());
    }
    Json recipe = entry["recipe"];
    recipe.erase(Book::name_of(&Book::seed));
    PlannedMaze& planned = plans_[to_compact_text(recipe)];
    if (!planned.grid) planned = plan_alone(std::move(recipe));
    return {planned, format_of(has_own_format(entry["recipe"]) ? entry["recipe"] : manifest_), &entry};
  }

 private:
  /// A recipe is the spec of a book of one maze.
  PlannedMaze plan_alone(Json spec) {
    if (!has_own_format(spec)) {
      spec.set(Book::name_of(&Book::format), manifest_["format"]);
      spec.set(Book::name_of(&Book::made_for), manifest_["spec"][Book::name_of(&Book::made_for)]);
    }
    spec.set(Section::name_of(&Section::pages), 1);
    Diagnostics reported_then;
    const Book book = read_book(spec, source_, reported_then);
    if (book.format.fitted_masks == format_of(manifest_).fitted_masks)
      return model_of(book.format).plan(book, masks_, reported_then, {}).front();
    MaskLibrary foreign = masks_.for_another_book(source_, book.format);
    return model_of(book.format).plan(book, foreign, reported_then, {}).front();
  }

  Json manifest_;
  Files source_;
  MaskLibrary masks_;
  int depth_;
  std::map<int, const Json*> entries_;
  std::map<std::string, PlannedMaze> plans_;
  std::map<std::filesystem::path, std::unique_ptr<EarlierBook>> earlier_;
};

/// `cells` counts those of all the book's reused mazes.
MazePlan plan_reused(const Book& book, int position, const MaskLibrary& masks, std::int64_t& cells, const Tick& tick) {
  const Reuse& reuse = *book.sections[position].reuse;
  EarlierBook earlier(reuse.manifest, parse_json(reuse.manifest, book.kept.at(reuse.manifest)), book.source, masks);
  std::vector<EarlierBook::Origin> origins;
  for (const int number : reuse.numbers) {
    cells += origins.emplace_back(earlier.origin_of(number)).planned.grid->cell_count();
    if (cells > kMostCellsInBook) throw InputError(phrase("book.too_many_cells", {{"limit", kMostCellsInBook}}));
  }

  const Model& model = model_of(book.format);
  MazePlan plan(origins.size());
  parallel_for(plan.size(), [&](std::size_t i) {
    const EarlierBook::Origin& origin = origins[i];
    Puzzle puzzle = remake_entry(model_of(origin.format), origin.planned,
                                 (*origin.entry)["recipe"][Book::name_of(&Book::seed)].text, *origin.entry);
    if (origin.format.chooser != book.format.chooser) {
      puzzle.assessment = model.scorer()(puzzle.maze);
      puzzle.level = model.scale().level_of(puzzle.assessment.score);
    }
    plan[i] = {.section = position,
               .index = static_cast<int>(i),
               .recipe = origin.planned.recipe,
               .grid = origin.planned.grid,
               .reused = std::make_shared<const ReusedMaze>(
                   ReusedMaze{reuse.manifest, reuse.numbers[i], origin.format.number, std::move(puzzle)})};
    if (tick) tick();
  });
  return plan;
}

void warn_of_repeats(const Book& book, const MazePlan& plan, Diagnostics& diagnostics) {
  std::map<Fingerprint, int> numbers;
  for (const PlannedMaze& maze : plan) {
    if (!maze.reused) continue;
    const int first = numbers.try_emplace(maze.reused->puzzle.fingerprint, maze.number).first->second;
    if (first == maze.number) continue;
    diagnostics.warn(book.sections[maze.section].place_of(&Section::reuse),
                     phrase("book.repeated_maze", {{"number", maze.number}, {"first", first}}),
                     phrase("book.leave_out_maze", {{"number", maze.reused->number}}));
  }
}

MazePlan new_mazes_of(MazePlan plan) {
  std::erase_if(plan, [](const PlannedMaze& maze) { return maze.reused != nullptr; });
  return plan;
}

}  // namespace

MazePlan WithReuse::plan(const Book& book, MaskLibrary& masks, Diagnostics& diagnostics, const Tick& tick) const {
  const auto reuses = [](const Section& section) { return section.reuse.has_value(); };
  if (std::none_of(book.sections.begin(), book.sections.end(), reuses))
    return model_.plan(book, masks, diagnostics, tick);

  // The sections stay, with no mazes, so that the others keep their places.
  Book fresh = book;
  for (Section& section : fresh.sections) {
    if (section.reuse) section.reuse->numbers.clear();
  }
  MazePlan all = model_.plan(fresh, masks, diagnostics, tick);
  std::int64_t cells = 0;
  for (int position = 0; position < std::ssize(book.sections); ++position) {
    if (!book.sections[position].reuse) continue;
    diagnostics.attempt(book.sections[position].place_of(&Section::reuse), [&] {
      const MazePlan reused = plan_reused(book, position, masks, cells, tick);
      const auto after =
          std::find_if(all.begin(), all.end(), [&](const PlannedMaze& maze) { return maze.section > position; });
      all.insert(after, reused.begin(), reused.end());
    });
    diagnostics.stop_if_failed();
  }
  for (int i = 0; i < std::ssize(all); ++i) all[i].number = book.first_number + i;
  warn_of_repeats(book, all, diagnostics);
  return all;
}

std::vector<Puzzle> WithReuse::choose(const Book& book, const MazePlan& plan, int volume, FingerprintSet& taken,
                                      const Tick& tick) const {
  for (const PlannedMaze& maze : plan) {
    if (maze.reused) taken.insert(maze.reused->puzzle.fingerprint);
  }
  std::vector<Puzzle> fresh = model_.choose(book, new_mazes_of(plan), volume, taken, tick);
  std::vector<Puzzle> puzzles(plan.size());
  auto next = fresh.begin();
  for (std::size_t i = 0; i < plan.size(); ++i) {
    if (plan[i].reused) {
      puzzles[i] = plan[i].reused->puzzle;
    } else {
      puzzles[i] = std::move(*next++);
    }
  }
  return puzzles;
}

std::optional<std::vector<Puzzle>> WithReuse::sketch(const Book& book, const MazePlan& plan,
                                                     const std::vector<int>& wanted, const Tick& tick) const {
  std::vector<int> fresh = wanted;
  std::erase_if(fresh, [&](int i) { return plan[i].reused != nullptr; });
  std::optional<std::vector<Puzzle>> some = model_.sketch(book, plan, fresh, tick);
  for (const int i : wanted) {
    if (some && plan[i].reused) (*some)[i] = plan[i].reused->puzzle;
  }
  return some;
}

}  // namespace mazebook::book
