#include "book/format2/grader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>

#include "base/platform/parallel.hpp"
#include "book/format2/picture_sizes.hpp"
#include "maze/mask.hpp"
#include "puzzle/kind.hpp"
#include "spec/limits.hpp"
#include "spec/values.hpp"

namespace mazebook::book::format2 {
namespace {

// Steering surely takes a maze to these multiples of its typical score. Beyond them it is tried first.
constexpr double kSureEasing = 0.55;
constexpr double kSureStrain = 1.5;
constexpr double kSureStrainWithLoops = 1.15;
// Below this, an outline's limbs may force a longer route than its number of cells suggests.
constexpr Score kOutlinesMatterBelow = kLevelEdges[4];
// Less of a level than this is not worth the name.
constexpr double kLeastStretch = 0.1;
constexpr Stretch kAnyHeight{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max()};
constexpr int kHighestLevelWithHeroes = 4;

/// The part of `asked` that is within reach. If all of it is too easy to be had, the easiest that can.
Stretch within(Stretch asked, Stretch reach) {
  const double to = std::min(asked.to, reach.to);
  const double from = std::max(std::min(asked.from, to - kLeastStretch), reach.from);
  return {from, from + kLeastStretch > to ? std::max(to, from + 0.5) : to};
}

Stretch common_part(const std::vector<Stretch>& reaches) {
  Stretch common = kAnyHeight;
  for (const Stretch reach : reaches) common = {std::max(common.from, reach.from), std::min(common.to, reach.to)};
  return common;
}

std::optional<double> aspect_of(const Section& variant) {
  return variant.has(&Section::aspect) ? std::optional(variant.aspect) : std::nullopt;
}

/// Scores rise within each kind. `classic` is 0.
int curve_of_kind(const Recipe& recipe) {
  return static_cast<int>(&kind_of(recipe) - all_kinds().data()) * kMostMazesInBook;
}

double lattice_size(Shape shape, Size size) { return static_cast<double>(cell_count(shape, size)); }

}  // namespace

Grader::Grader(const Book& book, std::span<PlannedMaze> mazes, Ladders& ladders)
    : book_(book),
      section_(book.sections[mazes.front().section]),
      mazes_(mazes),
      ladders_(ladders),
      room_(book.made_for, section_.per_page),
      kind_sizer_(room_),
      unsized_(mazes.begin(), mazes.end()),
      stretch_(stretch_asked(section_)),
      scales_(mazes.size()),
      curves_(mazes.size()) {
  for (const PlannedMaze& maze : mazes)
    kind_reaches_.push_back(is_classic(maze.recipe) ? kAnyHeight : reach_of_kind(maze));
}

Stretch Grader::reach_of_kind(const PlannedMaze& maze) {
  const Recipe& recipe = maze.recipe;
  const Stretch natural = is_relative() ? Stretch{0, kHighestNaturalLevel} : KindSizer::natural_reach(recipe);
  const auto reach_for = [&](Stretch asked) {
    return is_relative() ? natural : kind_sizer_.reach(recipe, aspect_of(section_.variant_at(maze.index)), asked);
  };
  // In a ramp, each has its own picture or outline, and needs only its own share.
  const Stretch asked = recipe.settings.picture || recipe.mask ? share_of(stretch_, section_, maze.index) : stretch_;
  const Difficulty& difficulty = *section_.difficulty;
  const Stretch reach = reach_for(asked);
  const bool too_hard = reach.from + kLeastStretch >
                        std::max(1.0 * difficulty.most_lowest(), is_ramp(section_) && asked != stretch_ ? asked.to : 0);
  const bool too_easy =
      reach.to - kLeastStretch < std::min(difficulty.least_highest() - 1.0, asked == stretch_ ? asked.to : asked.from);
  if (!too_hard && !too_easy && reach.from < reach.to) return reach;

  const Stretch whole = reach_for(natural);
  const int lowest = static_cast<int>(whole.from + kLeastStretch) + 1;
  const int highest = static_cast<int>(std::ceil(whole.to - kLeastStretch));
  const Mask* picture = recipe.mask ? recipe.mask.get() : recipe.settings.picture.get();
  const std::string what =
      fmt::format("the kind {}{}", recipe.kind, picture == nullptr ? "" : " with " + in_quotes(picture->source));
  const std::string where = recipe.size != Size{}
                                ? "at " + to_string(recipe.size)
                                : fmt::format("{} to a page of {}", section_.per_page, describe_trim(book_.made_for));
  const Place place = section_.place_of(&Section::difficulty);
  if (highest < lowest) {
    throw InputError(fmt::format("{}, there is no room for {}", where, what),
                     fmt::format("use a larger trim, or fewer mazes on a page. Or {}", kind_of(recipe).remedy), place);
  }
  const bool page_limits = whole.to < natural.to && !too_hard;
  throw InputError(
      fmt::format(
          "{} cannot give level {}; {}it gives levels {} to {}", what,
          too_hard ? std::min(difficulty.most_lowest(), lowest - 1) : std::max(difficulty.least_highest(), highest + 1),
          page_limits ? where + ", " : "", lowest, highest),
      fmt::format("ask for those{}{}.", section_.variants().size() > 1 ? ", or give it a section of its own" : "",
                  page_limits ? fmt::format(". With more room on the page it reaches level {}", natural.to) : ""),
      place, {setting({place.key}, nearest_within(difficulty, lowest, highest))});
}

Size Grader::size_at(const PlannedMaze& maze, Stretch stretch) const {
  const Section& variant = section_.variant_at(maze.index);
  if (!variant.sizes.empty()) return maze.recipe.size;
  const Setting setting{room_, aspect_of(variant), section_.theme && stretch.from < kHighestLevelWithHeroes};
  return size_for_score(maze.recipe, band_on(kLevelEdges, stretch).middle(), setting, ladders_.of(maze.recipe));
}

void Grader::choose_sizes() {
  for (PlannedMaze& maze : mazes_) {
    const Recipe& recipe = unsized_[maze.index].recipe;
    if (is_classic(recipe)) {
      maze.recipe.size = size_at(maze, share_of(stretch_, section_, maze.index));
    } else {
      const Stretch own = within(share_of(stretch_, section_, maze.index), kind_reaches_[maze.index]);
      maze.recipe =
          kind_sizer_.sized(recipe, band_on(kLevelEdges, own).middle(), aspect_of(section_.variant_at(maze.index)));
    }
  }
  enlarge_cramped_pictures(section_, mazes_);
}

void Grader::find_relative_scales() {
  std::map<int, std::vector<const PlannedMaze*>> curves;
  for (const PlannedMaze& maze : mazes_) {
    const Section& variant = section_.variant_at(maze.index);
    curves_[maze.index] =
        variant.sizes_ramp ? 0 : section_.turn_at(maze.index) % static_cast<int>(variant.sizes.size());
    curves_[maze.index] += curve_of_kind(maze.recipe);
    curves[curves_[maze.index]].push_back(&maze);
  }
  for (auto& entry : curves) {
    std::vector<const PlannedMaze*>& curve = entry.second;
    if (rank_in(section_, 0) > 0) std::reverse(curve.begin(), curve.end());
    const auto cells_of = [](const PlannedMaze* maze) { return cell_count(Shape::square, maze->recipe.size); };
    // Where sizes shrink as levels rise, scores cannot be expected to.
    // Nor can they where outlines differ and nothing steers.
    const Recipe& first = curve.front()->recipe;
    const bool steady = is_classic(first) || (!first.mask && !first.settings.picture);
    const bool rises =
        is_ramp(section_) && steady && (!section_.sizes_ramp || cells_of(curve.front()) <= cells_of(curve.back()));
    const std::vector<Scale> scales = relative_scales(curve, rises, section_.sizes_ramp);
    for (std::size_t i = 0; i < curve.size(); ++i) {
      scales_[curve[i]->index] = scales[i];
      if (!rises) curves_[curve[i]->index] = curve[i]->index;
    }
  }
}

void Grader::find_absolute_scales() {
  for (const PlannedMaze& maze : mazes_) {
    if (!section_.variant_at(maze.index).difficulty) continue;
    curves_[maze.index] = curve_of_kind(maze.recipe);
    if (!is_classic(maze.recipe)) continue;
    const Ladder::Rung rung = ladders_.of(maze.recipe).at(maze.grid->cell_count());
    const double strain = maze.recipe.braid > 0 ? kSureStrainWithLoops : kSureStrain;
    Band sure{std::max(whole_steps(rung.typical * kSureEasing), maze.recipe.mask ? kOutlinesMatterBelow : 0),
              whole_steps(rung.typical * strain)};
    // A maze that is not the largest of its look sets no limit to the ramp.
    const Band band = band_on(kLevelEdges, share_of(stretch_, section_, maze.index));
    if (band.high > sure.high && is_ramp(section_) &&
        lattice_size(maze.recipe.shape, size_at(maze, {stretch_.to, stretch_.to})) >
            1.15 * lattice_size(maze.recipe.shape, maze.recipe.size))
      sure.high = band.high;
    scales_[maze.index] = {kLevelEdges, rung.balance, sure};
  }
}

std::vector<Stretch> Grader::find_reaches() const {
  struct Trial {
    Band wanted{std::numeric_limits<Score>::max(), 0};
    Band reached;
    const PlannedMaze* maze = nullptr;
  };
  std::map<Recipe, Trial> trials;
  for (const PlannedMaze& maze : mazes_) {
    const Scale& scale = scales_[maze.index];
    const Band band = band_on(scale.levels, share_of(stretch_, section_, maze.index));
    Trial& trial = trials[maze.recipe];
    trial.maze = &maze;
    if (!is_classic(maze.recipe)) continue;
    if (band.low < scale.sure.low) trial.wanted.low = std::min(trial.wanted.low, band.low);
    if (band.high > scale.sure.high) trial.wanted.high = std::max(trial.wanted.high, band.high);
  }
  std::vector<Trial*> list;
  list.reserve(trials.size());
  for (auto& entry : trials) list.push_back(&entry.second);
  parallel_for(list.size(), [&](std::size_t i) {
    Trial& trial = *list[i];
    const PlannedMaze& maze = *trial.maze;
    trial.reached = trial.wanted;
    if (trial.wanted.low != Trial().wanted.low)
      trial.reached.low = reach_down_to(trial.wanted.low, maze.recipe, maze.grid);
    if (trial.wanted.high != 0) trial.reached.high = reach_up_to(trial.wanted.high, maze.recipe, maze.grid);
  });

  std::vector<Stretch> reaches = kind_reaches_;
  for (const PlannedMaze& maze : mazes_) {
    const Trial& trial = trials.at(maze.recipe);
    const Scale& scale = scales_[maze.index];
    Stretch& reach = reaches[maze.index];
    if (trial.reached.low > trial.wanted.low) reach.from = height_of(scale.levels, trial.reached.low);
    if (trial.reached.high < trial.wanted.high) {
      const bool surely_more = is_relative() && trial.reached.high <= scale.sure.high;
      reach.to = height_of(scale.levels, surely_more ? scale.sure.high - kScorePerStep : trial.reached.high);
      // Only its own share of a ramp need be within its reach.
      const double own_top = share_of(stretch_, section_, maze.index).to;
      if (reach.to > stretch_.from)
        reach.to =
            stretch_.from + (reach.to - stretch_.from) * (stretch_.to - stretch_.from) / (own_top - stretch_.from);
    }
  }
  return reaches;
}

void Grader::refuse_if_out_of_reach(const std::vector<Stretch>& reaches) const {
  const auto lower = [](Stretch a, Stretch b) { return a.to < b.to; };
  const PlannedMaze& maze = mazes_[std::min_element(reaches.begin(), reaches.end(), lower) - reaches.begin()];
  const Stretch common = common_part(reaches);
  const Place place = section_.place_of(&Section::difficulty);
  if (is_relative() && is_ramp(section_) && common.from + 1 > common.to) {
    throw InputError("at the size given, these mazes have too few scores in common to make one ramp",
                     R"(leave out "size", or give each sort of maze a section.)", place);
  }
  const int needed = section_.difficulty->least_highest();
  if (common.to >= needed - 1 + kLeastStretch) return;

  const int highest = static_cast<int>(std::floor(common.to - kLeastStretch)) + 1;
  const std::string mazes = fmt::format("{} {} mazes{}", name_of(maze.recipe.shape), name_of(maze.recipe.algorithm),
                                        maze.recipe.mask ? " in " + in_quotes(maze.recipe.mask->source) : "");
  const bool sized = !section_.variant_at(maze.index).sizes.empty();
  const std::string where = sized ? "at " + to_string(maze.recipe.size)
                                  : fmt::format("{} to a page of {}", section_.per_page, describe_trim(book_.made_for));
  const std::string otherwise = fmt::format("{}{}{}", sized ? "a larger size" : "a larger trim",
                                            !sized && section_.per_page > 1 ? ", or fewer mazes on a page" : "",
                                            maze.recipe.braid > 0 ? ", or fewer loops" : "");
  if (highest < 1)
    throw InputError(fmt::format("{}, there is no room for {}", where, mazes), fmt::format("use {}.", otherwise),
                     place);
  throw InputError(
      fmt::format("{}, {} cannot reach level {}; the highest is level {}", where, mazes, needed, highest),
      fmt::format("ask for level {} ({}) or less, or use {}.", highest, kLevelNames[tier_of(highest)], otherwise),
      place, {setting({place.key}, nearest_within(*section_.difficulty, 1, highest))});
}

void Grader::warn_if_too_hard(const std::vector<Stretch>& reaches, Diagnostics& diagnostics) const {
  const auto lower = [](Stretch a, Stretch b) { return a.from < b.from; };
  const auto hardest = std::max_element(reaches.begin(), reaches.end(), lower);
  if (is_relative() || hardest->from < section_.difficulty->most_lowest()) return;
  const Recipe& recipe = mazes_[hardest - reaches.begin()].recipe;
  std::string what = "a maze at " + to_string(recipe.size);
  std::string hint = "give a smaller size.";
  if (!is_classic(recipe)) {
    what = "the kind " + recipe.kind;
    hint = "give it a section of its own.";
  } else if (recipe.mask) {
    what = fmt::format("the outline {} at {}", in_quotes(recipe.mask->source), to_string(recipe.size));
    hint = "a simpler outline, or fewer letters, can be easier.";
  }
  diagnostics.warn(
      section_.place_of(&Section::difficulty),
      fmt::format("{} is level {} at its easiest{}", what, std::min(static_cast<int>(hardest->from) + 1, kHighestLevel),
                  is_ramp(section_) ? ", so the ramp starts there" : ""),
      hint);
}

void Grader::resize_for_stretch() {
  choose_sizes();
  MazePlan resized(mazes_.begin(), mazes_.end());
  make_grids(book_, resized);
  std::move(resized.begin(), resized.end(), mazes_.begin());
  find_absolute_scales();
}

void Grader::set_targets(Diagnostics& diagnostics) {
  is_relative() ? find_relative_scales() : find_absolute_scales();
  const std::vector<Stretch> reaches = find_reaches();
  refuse_if_out_of_reach(reaches);
  warn_if_too_hard(reaches, diagnostics);
  if (const Stretch possible = within(stretch_, common_part(reaches)); is_ramp(section_) && possible != stretch_) {
    stretch_ = possible;
    if (!is_relative()) resize_for_stretch();
  }

  for (PlannedMaze& maze : mazes_) {
    if (!section_.variant_at(maze.index).difficulty) continue;
    const Scale& scale = scales_[maze.index];
    const Stretch whole = is_ramp(section_) ? stretch_ : within(stretch_, reaches[maze.index]);
    Band range = band_on(scale.levels, whole);
    Band band = band_on(scale.levels, share_of(whole, section_, maze.index));
    if (band.high > range.high) band = {range.high - kScorePerStep, range.high};
    if (!is_classic(maze.recipe)) suit_to_kind(band, range, scale.levels);
    maze.target = {band, range, curves_[maze.index], rank_in(section_, maze.index), scale.balance};
  }
}

}  // namespace mazebook::book::format2
