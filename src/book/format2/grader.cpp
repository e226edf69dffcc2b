#include "book/format2/grader.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "base/platform/parallel.hpp"
#include "book/format2/picture_sizes.hpp"
#include "book/format2/shortfalls.hpp"
#include "puzzle/kind.hpp"

namespace mazebook::book::format2 {
namespace {

Stretch common_to_all(const std::vector<Stretch>& reaches) {
  Stretch common = kAnyHeight;
  for (const Stretch reach : reaches) common = common_part(common, reach);
  return common;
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
      curves_(mazes.size()) {}

std::optional<Stretch> Grader::reach_of_kind(const PlannedMaze& maze) {
  const Recipe& recipe = maze.recipe;
  const Stretch natural = is_relative() ? Stretch{0, kHighestNaturalLevel} : KindSizer::natural_reach(recipe);
  // In a ramp, each has its own picture or outline, and needs only its own share.
  const Stretch asked = recipe.settings.picture || recipe.mask ? share_of(stretch_, section_, maze.index) : stretch_;
  const Difficulty& difficulty = *section_.difficulty;
  const Stretch reach =
      is_relative() ? natural : kind_sizer_.reach(recipe, aspect_of(section_.variant_at(maze.index)), asked);
  const bool too_hard = reach.from + kLeastStretch >
                        std::max(1.0 * difficulty.most_lowest(), is_ramp(section_) && asked != stretch_ ? asked.to : 0);
  const bool too_easy =
      reach.to - kLeastStretch < std::min(difficulty.least_highest() - 1.0, asked == stretch_ ? asked.to : asked.from);
  return !too_hard && !too_easy && reach.from < reach.to ? std::optional(reach) : std::nullopt;
}

Size Grader::size_at(const PlannedMaze& maze, Stretch stretch) const {
  const Section& variant = section_.variant_at(maze.index);
  if (!variant.sizes.empty()) return maze.recipe.size;
  return size_for_share(maze.recipe, stretch, section_, variant, room_, ladders_.of(maze.recipe));
}

bool Grader::choose_sizes() {
  for (PlannedMaze& maze : mazes_) {
    std::optional<Stretch> reach = is_classic(maze.recipe) ? kAnyHeight : reach_of_kind(maze);
    if (!reach && maze.recipe.settings.questions) {
      maze.recipe.settings.tight = unsized_[maze.index].recipe.settings.tight = true;
      reach = reach_of_kind(maze);
    }
    if (!reach) return false;
    kind_reaches_.push_back(*reach);
  }
  size_for_stretch();
  return true;
}

void Grader::size_for_stretch() {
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
    scales_[maze.index] = absolute_scale(maze.recipe, *maze.grid, ladders_.of(maze.recipe));
    Band& sure = scales_[maze.index].sure;
    // A maze that is not the largest of its look sets no limit to the ramp.
    const Band band = band_on(kLevelEdges, share_of(stretch_, section_, maze.index));
    if (band.high > sure.high && is_ramp(section_) &&
        lattice_size(maze.recipe.shape, size_at(maze, {stretch_.to, stretch_.to})) >
            1.15 * lattice_size(maze.recipe.shape, maze.recipe.size))
      sure.high = band.high;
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

bool Grader::is_within(Stretch reach) const {
  if (is_relative() && is_ramp(section_) && reach.from + 1 > reach.to) return false;
  return reach.to >= section_.difficulty->least_highest() - 1 + kLeastStretch;
}

void Grader::warn_if_too_hard(const std::vector<Stretch>& reaches, Diagnostics& diagnostics) const {
  const auto lower = [](Stretch a, Stretch b) { return a.from < b.from; };
  const auto hardest = std::max_element(reaches.begin(), reaches.end(), lower);
  if (is_relative() || hardest->from < section_.difficulty->most_lowest()) return;
  const Recipe& recipe = mazes_[hardest - reaches.begin()].recipe;
  diagnostics.add(too_hard_warning(section_, recipe, hardest->from, is_ramp(section_)));
}

void Grader::resize_for_stretch() {
  size_for_stretch();
  MazePlan resized(mazes_.begin(), mazes_.end());
  make_grids(book_, resized);
  std::move(resized.begin(), resized.end(), mazes_.begin());
  find_absolute_scales();
}

bool Grader::set_targets(Diagnostics& diagnostics) {
  is_relative() ? find_relative_scales() : find_absolute_scales();
  const std::vector<Stretch> reaches = find_reaches();
  if (!is_within(common_to_all(reaches))) return false;
  warn_if_too_hard(reaches, diagnostics);
  if (const Stretch possible = within(stretch_, common_to_all(reaches)); is_ramp(section_) && possible != stretch_) {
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
  return true;
}

}  // namespace mazebook::book::format2
