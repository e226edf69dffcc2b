#include "book/format2/search.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "book/format1/score.hpp"
#include "maze/drawn/drawn.hpp"
#include "puzzle/grading/levels.hpp"
#include "puzzle/grading/steering.hpp"

namespace mazebook::book::format2 {
namespace {

// A maze that one solver finds much easier or harder than its score says is taken only as the best of a few,
constexpr double kFairImbalance = 0.12;
constexpr int kShortList = 4;
// and one whose route is nearly straight or hugs an edge only if that many all are.
constexpr int kMostDuds = 10;
// A search gives up after both so many tries and so many cells surveyed.
constexpr int kLeastTries = 24;
constexpr std::int64_t kLeastWork = 400'000;
constexpr int kLeastSurveys = 200;
constexpr int kSurveysToSteerKind = 30;
constexpr int kSurveysOfTerrain = 20;
// A kind tries each seed dozens of times before it gives up on it.
constexpr int kSurveysOfDeadSeed = 30;
// A drawn maze's grid costs as much as dozens of tries on it.
constexpr int kTriesOfDesign = 16;

// There are so few tiny mazes that two volumes would draw the same one, and a volume cannot know how long the others
// are. So they are dealt out by fingerprint, and a search takes another volume's only after passing over so many.
constexpr int kMostTinyCells = 25;
constexpr int kShares = 8;
constexpr int kMostPassedOver = 80;

Random seed_stream(const Book& book, int volume, const PlannedMaze& planned, int reroll) {
  // A section that is given its position as its seed keeps its mazes, and can then be moved.
  const Section& section = book.sections[planned.section];
  std::string stream = "section " + section.seed.value_or(std::to_string(planned.section + 1));
  // Or books of two themes and one seed would share their plain mazes. A file's path decides nothing.
  if (section.theme) {
    const Scene& scene = visit_scene(*section.theme, section.first_scene + planned.index).scene;
    for (const Prop* prop : {&scene.hero, &scene.goal}) stream += prop->built_in ? '\n' + prop->name : "";
  }
  return Random(book.seed, stream).branch(2).branch(volume).branch(planned.index).branch(reroll);
}

/// A narrow part of a wide band, most often near its middle, so that a level's mazes spread over it.
Band aim_within(Band band, Random& random) {
  const Score width = whole_steps(std::max(in_steps(band.middle()) / 16, 1.0));
  const double first = random.fraction();
  const double share = (first + random.fraction()) / 2;
  if (band.high - band.low <= width) return band;
  const Score low = band.low + whole_steps(in_steps(band.high - band.low - width) * share);
  return {low, low + width};
}

Score distance_from(Band band, Score score) {
  return std::max({band.low - score, score + kScorePerStep - band.high, Score{0}});
}

}  // namespace

Search::Search(const Book& book, int volume, const PlannedMaze& planned, int reroll)
    : section_(book.sections[planned.section]),
      planned_(planned),
      share_(book.format.shares_out_tiny_mazes && planned.grid->cell_count() <= kMostTinyCells &&
                     is_classic(planned.recipe)
                 ? std::optional(volume % kShares)
                 : std::nullopt),
      seeds_(seed_stream(book, volume, planned, reroll)),
      grid_(planned.grid) {}

void Search::keep_to_design(std::string& seed) {
  if ((tries_ - 1) % kTriesOfDesign == 0) {
    design_ = seed.substr(0, drawn::kDesignDigits);
    grid_ = drawn::grid_of_seed(planned_.recipe, seed);
  }
  seed.replace(0, design_.size(), design_);
}

std::optional<Puzzle> Search::attempt(Band band) {
  Random random = seeds_.branch(tries_++);
  std::string seed = to_hex(random.next());
  if (traits_of(planned_.recipe.shape).drawn) keep_to_design(seed);
  const std::int64_t cells = std::max(planned_.grid->cell_count(), 40);
  if (!planned_.target || !is_steered(planned_.recipe)) {
    const bool steers = planned_.target && kind_of(planned_.recipe).steers;
    work_ += cells * (steers ? kSurveysToSteerKind : (planned_.recipe.terrain ? kSurveysOfTerrain : 1));
    // Its score is rounded down, so it aims a little high.
    if (steers)
      seed = aimed_seed(seed, whole_steps(in_steps(aim_within(band, random).middle()) * (1 + random.fraction() / 30)));
    try {
      return make_candidate({.recipe = planned_.recipe, .grid = grid_}, std::move(seed), assess_effort);
    } catch (const InputError& error) {
      work_ += kSurveysOfDeadSeed * cells;
      ++dead_seeds_;
      dead_seed_ = error.first();
      return std::nullopt;
    }
  }
  Steered steered = steer(planned_.recipe, grid_, seed, aim_within(band, random), planned_.target->balance);
  work_ += cells * steered.surveys;
  return Puzzle{std::move(steered.seed), std::move(steered.maze), std::move(steered.assessment)};
}

void Search::keep_if_nearest(Puzzle puzzle, Band room, const FingerprintSet& taken) {
  // One that is too easy may make a ramp fall, and so counts as further.
  const auto distance = [&](const Puzzle& one) {
    return distance_from(room, one.assessment.score) * (one.assessment.score < room.low ? 2 : 1);
  };
  if (nearest_ && distance(*nearest_) <= distance(puzzle)) return;
  puzzle = completed(std::move(puzzle), planned_, {kLevelEdges});
  if (!taken.contains(puzzle.fingerprint)) nearest_ = std::move(puzzle);
}

std::optional<Puzzle> Search::find(Band band, const FingerprintSet& taken) { return find_near(band, band, taken); }

std::optional<Puzzle> Search::find_near(Band band, Band room, const FingerprintSet& taken) {
  using Faults = std::tuple<Score, bool, double>;  // Distance from the band, being a dud, imbalance.
  std::optional<Puzzle> best;
  Faults least;
  int sound = 0;
  int duds = 0;
  int passed_over = 0;
  const std::int64_t most_work = kLeastWork + std::int64_t{kLeastSurveys} * planned_.grid->cell_count();
  while (sound < kShortList && duds < kMostDuds && (tries_ < kLeastTries || work_ < most_work)) {
    std::optional<Puzzle> made = attempt(band);
    if (!made) continue;
    Puzzle& puzzle = *made;
    const Assessment& assessment = puzzle.assessment;
    Faults faults;
    if (planned_.target) {
      puzzle.band = planned_.target->band;
      if (!room.contains(assessment.score)) {
        if (!best) keep_if_nearest(std::move(puzzle), room, taken);
        continue;
      }
      const bool dud = is_steered(planned_.recipe) && format1::is_dud(puzzle.maze, assessment.route);
      faults = {distance_from(band, assessment.score), dud, std::max(assessment.imbalance, kFairImbalance)};
      // A kind cannot be steered to any score, so one that overshoots would leave too few for the places that follow.
      if (!is_steered(planned_.recipe) && assessment.score >= band.high) std::get<Score>(faults) += band.high;
    }
    if (share_ && passed_over < kMostPassedOver && std::cmp_not_equal(fingerprint_of(puzzle.maze) % kShares, *share_)) {
      ++passed_over;
      keep_if_nearest(std::move(puzzle), room, taken);
      continue;
    }
    if (!best || faults < least) {
      puzzle = completed(std::move(puzzle), planned_, {kLevelEdges});
      if (taken.contains(puzzle.fingerprint)) continue;
      best = std::move(puzzle);
      least = faults;
    }
    if (least <= Faults{0, false, kFairImbalance}) break;
    if (std::get<Score>(faults) == 0) ++(std::get<bool>(faults) ? duds : sound);
  }
  return best;
}

InputError Search::failure(int found) const {
  const Recipe& recipe = planned_.recipe;
  const Section& variant = section_.variants()[planned_.variant];
  const Place place = variant.place_of(&Section::sizes);
  std::vector<Remedy> remedies;
  if (!variant.sizes.empty()) remedies = {setting({place.key}, {})};
  if (dead_seeds_ == tries_) return InputError(dead_seed_->message, dead_seed_->hint, place, remedies);
  return InputError(
      phrase("book.mazes_run_out", {{"found", found},
                                    {"count", section_.maze_count()},
                                    {"tries", tries_},
                                    {"size", to_string(recipe.size)},
                                    {"sort", as_choice(is_classic(recipe) ? name_of(recipe.algorithm) : recipe.kind)}}),
      phrase("book.repeats_count"), place, remedies);
}

}  // namespace mazebook::book::format2
