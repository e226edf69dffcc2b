#include "book/format2/passing_over.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "book/format2/looks.hpp"
#include "book/format2/shortfalls.hpp"
#include "maze/fitted/name_mask.hpp"
#include "puzzle/kind.hpp"

namespace mazebook::book::format2 {
namespace {

bool has_own_outline(const Recipe& look, const Section& variant) { return is_classic(look) && !variant.masks.empty(); }

bool is_plain(const Section& variant) { return is_classic(variant.common) && variant.masks.empty(); }

Stretch span_of(Stretch a, Stretch b) {
  if (a == Stretch{} || b == Stretch{}) return a == Stretch{} ? b : a;
  return {std::min(a.from, b.from), std::max(a.to, b.to)};
}

double miss_of(Stretch reach, Stretch share) {
  return std::max(std::min((share.to - share.from) / 2, kLeastStretch) - overlap(reach, share), 0.0);
}

}  // namespace

PassingOver::PassingOver(const Book& book, const Section& section, MaskLibrary& masks, Ladders& ladders)
    : book_(book),
      section_(section),
      masks_(masks),
      sizer_(book, section, ladders),
      asked_(section.has(&Section::difficulty) ? stretch_asked(section)
                                               : Stretch{section.age ? -1.0 : 0, kHighestLevel}),
      stretch_(section.difficulty ? stretch_asked(section) : kWholeScale),
      queue_(section.variants().size()),
      next_turns_(section.variants().size()) {
  std::iota(queue_.begin(), queue_.end(), 0);
}

void PassingOver::for_each_look(int variant, int index, int turns,
                                const std::function<bool(const Recipe&, int turn)>& visit) {
  std::set<Recipe> seen;
  Diagnostics already_reported;
  for (int turn = next_turns_[variant]; turn < next_turns_[variant] + turns; ++turn) {
    const Turn at{index, turn * static_cast<int>(queue_.size()) + variant};
    Recipe look = look_at(book_, section_, at, masks_, already_reported);
    look.settings.tight = look.settings.questions != nullptr;  // There is need, or the Grader would have planned it.
    std::vector<Recipe> looks = looks_in_scene(look, book_, section_, at, masks_, already_reported);
    // Names differ in length, and one pupil's must not stop the class.
    if (!book_.owner.empty() && is_in_letters(look)) {
      const Json plaque = Json::object({{"text", look.mask->source}, {"style", kTextStyleNames.front()}});
      looks.emplace_back(look).mask = masks_.find(plaque, already_reported);
    }
    for (const Recipe& one : looks) {
      if (seen.insert(one).second && visit(one, turn)) return;
    }
  }
}

std::optional<PassingOver::Candidate> PassingOver::best_of(int variant, int index, Stretch share) {
  const Section& keys = section_.variants()[variant];
  std::optional<Candidate> best;
  for_each_look(variant, index, kTurnsTried, [&](const Recipe& look, int turn) {
    const SizedLook& sized = sizer_.sized(look, keys, share, asked_);
    const bool of_scene = is_of_scene(look, keys);
    const bool has_stand_in = of_scene || (is_in_letters(look) && !book_.owner.empty());
    if (sized.fault && !has_stand_in) fault_ = sized.fault;
    // No later place would suit it better, and it was asked for by name.
    const bool at_easiest = has_own_outline(look, keys) && sized.reach.from + kLeastStretch > stretch_.to;
    const bool at_nearest = !section_.has(&Section::difficulty) && !of_scene;
    const double miss = at_easiest || at_nearest ? 0 : miss_of(sized.reach, share);
    if (sized.grid && (miss == 0 || overlaps(sized.reach, asked_)) && (!best || miss < best->miss))
      best = {&sized, variant, turn, miss};
    if (best && best->miss == 0) return true;
    if (!of_scene) passed_.emplace_back(look, variant);
    return fault_.has_value();
  });
  return best;
}

std::optional<PassingOver::Candidate> PassingOver::best_at(int index, Stretch share) {
  std::optional<Candidate> best;
  for (const int variant : queue_) {
    const std::optional<Candidate> candidate = best_of(variant, index, share);
    if (fault_) return std::nullopt;
    if (candidate && (!best || candidate->miss < best->miss)) best = candidate;
    if (best && best->miss == 0) break;
  }
  return best;
}

Stretch PassingOver::reach_of(const Recipe& look, const Section& variant, Stretch asked) {
  const Stretch easiest = sizer_.sized(look, variant, {asked.from, asked.from + kLeastStretch}, asked).reach;
  const Stretch hardest = sizer_.sized(look, variant, {asked.to - kLeastStretch, asked.to}, asked).reach;
  if (easiest == Stretch{}) return hardest;
  if (hardest == Stretch{}) return common_part(easiest, {asked.from, std::max(easiest.from, asked.from) + 1});
  return {easiest.from, hardest.to};
}

Stretch PassingOver::reach_of(int variant, Stretch asked, int turns) {
  const Section& keys = section_.variants()[variant];
  Stretch all;
  for_each_look(variant, 0, turns, [&](const Recipe& look, int /*turn*/) {
    if (is_of_scene(look, keys)) return false;  // It serves one place alone.
    if (const Stretch own = reach_of(look, keys, asked); overlaps(own, asked))
      all = span_of(all, common_part(own, asked));
    return all == asked;
  });
  return all;
}

Stretch PassingOver::reach(Stretch asked, int turns) {
  Stretch all;
  for (int variant = 0; variant < std::ssize(queue_) && all != asked; ++variant)
    all = span_of(all, reach_of(variant, asked, turns));
  return all;
}

/// False if the page itself is too small for the ramp: no kind or outline has narrowed it.
bool PassingOver::keeps_to_reach() {
  if (!is_ramp(section_)) return true;
  const Stretch possible = reach(stretch_);
  if (possible != Stretch{}) stretch_ = possible;
  return !section_.has(&Section::difficulty) || section_.difficulty->highest == 0 ||
         !std::ranges::all_of(section_.variants(), is_plain) ||
         levels_in(possible).highest >= section_.difficulty->least_highest();
}

Target PassingOver::target_of(const SizedLook& look, int index) const {
  const Stretch share = share_of(stretch_, section_, index);
  // Scores can rise together only on one scale.
  const bool on_curve = is_ramp(section_) && section_.sizes.empty() && overlaps(look.reach, stretch_);
  Stretch aim =
      on_curve && miss_of(look.reach, share) == 0 ? common_part(share, look.reach) : within(share, look.reach);
  // One that cannot be easy enough keeps to the first level that it has.
  aim.to = std::min(aim.to, std::max(share.to, std::floor(aim.from) + 1));
  // A search finds little at the very edge of a look's reach.
  if (!is_ramp(section_)) aim.from = std::min(aim.from, std::max({aim.to - 0.5, look.reach.from, asked_.from}));
  Band range = band_on(look.scale.levels, on_curve ? stretch_ : aim);
  Band band = band_on(look.scale.levels, aim);
  band = {std::min(band.low, range.high - kScorePerStep), std::min(band.high, range.high)};
  if (!is_steered(look.recipe) && aim.from >= 0) suit_to_kind(band, range, look.scale.levels);
  return {band, range, on_curve ? curve_of_kind(look.recipe) : -1 - index, rank_in(section_, index),
          look.scale.balance};
}

std::optional<MazePlan> PassingOver::plan(Diagnostics& warnings) {
  if (!keeps_to_reach()) return std::nullopt;
  // An entry whose first turn would come too late in the ramp goes first.
  std::ranges::stable_partition(queue_, [&](int variant) {
    if (!is_ramp(section_) || variant >= section_.maze_count()) return false;
    const std::optional<Candidate> in_turn = best_of(variant, variant, share_of(stretch_, section_, variant));
    return !in_turn || in_turn->miss > 0;
  });
  MazePlan mazes;
  for (int index = 0; index < section_.maze_count(); ++index) {
    const std::optional<Candidate> chosen = best_at(index, share_of(stretch_, section_, index));
    if (!chosen) return std::nullopt;
    const SizedLook& look = *chosen->look;
    const Section& variant = section_.variants()[chosen->variant];
    mazes.push_back({.index = index, .recipe = look.recipe, .grid = look.grid, .variant = chosen->variant});
    if (section_.difficulty && variant.difficulty) mazes.back().target = target_of(look, index);
    if (section_.has(&Section::difficulty) && section_.sizes.empty() && look.reach.from >= asked_.to)
      warnings.add(too_hard_warning(section_, look.recipe, look.reach.from, false));
    next_turns_[chosen->variant] = chosen->turn + 1;
    std::erase(queue_, chosen->variant);
    queue_.push_back(chosen->variant);
  }
  warn_of_levels(mazes, warnings);
  warn_of_looks(mazes, warnings);
  return mazes;
}

void PassingOver::warn_of_levels(const MazePlan& plan, Diagnostics& warnings) {
  if (!is_ramp(section_) || !section_.has(&Section::difficulty)) return;
  LevelRange given = levels_in(stretch_);
  if (stretch_.from < 0) given.lowest = 0;
  if (given.lowest > section_.difficulty->most_lowest() || given.highest < section_.difficulty->least_highest())
    warnings.add(short_ramp_warning(book_, section_, plan.front().recipe, given));
}

std::vector<Remedy> PassingOver::remedy_keeping_all(LevelRange levels) {
  std::vector<Remedy> remedies = keeping_to(section_, levels);
  if (remedies.empty()) return {};
  const Difficulty nearest = difficulty_of(nearest_within(*section_.difficulty, levels.lowest, levels.highest));
  const auto is_lost = [&](int variant) {
    return reach_of(variant, {nearest.lowest - 1.0, 1.0 * nearest.highest}) == Stretch{};
  };
  return std::ranges::any_of(queue_, is_lost) ? std::vector<Remedy>() : remedies;
}

void PassingOver::warn_of_looks(const MazePlan& plan, Diagnostics& warnings) {
  const auto keys_of = [&](int variant) -> const Section& { return section_.variants()[variant]; };
  std::set<std::string> told;
  for (const PlannedMaze& maze : plan) told.insert(name_of_look(maze.recipe, keys_of(maze.variant)).english());
  for (const auto& [look, variant] : passed_) {
    const Section& keys = keys_of(variant);
    // An entry that never came is told of once, and not for each item of its lists.
    const bool came = std::ranges::count(plan, variant, &PlannedMaze::variant) > 0;
    const Message name = came ? name_of_look(look, keys) : name_of_entry(look, keys);
    if (!told.insert(name.english()).second) continue;
    if (came && is_in_letters(look) && !book_.owner.empty()) {
      warnings.add(plaque_warning(keys, *look.mask));
      continue;
    }
    const LevelRange levels = levels_in(came ? reach_of(look, keys, kWholeScale) : reach_of(variant, kWholeScale, 1));
    warnings.add(left_out_warning(book_, section_, keys, name, levels, remedy_keeping_all(levels)));
  }
}

Diagnostic PassingOver::failure() {
  if (fault_) return *fault_;
  std::ranges::fill(next_turns_, 0);
  Diagnostics already_reported;
  const Recipe first = look_at(book_, section_, {}, masks_, already_reported);
  const bool all_classic = std::ranges::all_of(section_.variants(), [](auto& one) { return is_classic(one.common); });
  return out_of_reach_error(book_, section_, first, reach({0, all_classic ? asked_.to : kWholeScale.to}));
}

}  // namespace mazebook::book::format2
