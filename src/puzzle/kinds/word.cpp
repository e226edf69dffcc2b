#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "maze/solve.hpp"
#include "puzzle/kinds/kinds.hpp"
#include "puzzle/parts/paths.hpp"

namespace mazebook::puzzle::kinds::word {
namespace {

constexpr int kStepsToCopyLetter = 1;

constexpr std::array kCommonLetters{"AEIOULNRSTDMBP", "aeioulnrstdmbp", "0123456789", "АЕИОУЛНРСТ", "аеиоулнрст"};
constexpr std::array kOtherAlphabets{"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
                                     "αβγδεζηθικλμνξοπρστυφχψωάέήίόύώς",
                                     "אבגדהוזחטיכלמנסעפצקרשת",
                                     "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
                                     "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらり"
                                     "るれろわんがぎぐごじずぞだでどばびぶぼ",
                                     "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリ"
                                     "ルレロワンガギグゴジズゾダデドバビブボ",
                                     "กขคงจฉชซดตถทนบปผพฟมยรลวสหอ",
                                     "कखगघचछजझटठडणतथदधनपफबभमयरलवशसह"};

std::vector<std::string> letters_in(const Recipe& recipe) {
  return letters_of(replaced(recipe.settings.word, " ", ""));
}

/// The word's own letters, so that none gives itself away, and the common ones of its alphabet and case.
std::vector<std::string> decoy_letters(std::vector<std::string> letters, bool uncorrected) {
  const std::vector<std::string> own = letters;
  const auto add_if_used = [&](std::string_view alphabet) {
    const std::vector<std::string> more = letters_of(alphabet);
    if (std::find_first_of(own.begin() + (own.size() > 1 ? 1 : 0), own.end(), more.begin(), more.end()) != own.end())
      letters.insert(letters.end(), more.begin(), more.end());
  };
  std::ranges::for_each(kCommonLetters, add_if_used);
  if (!uncorrected) std::ranges::for_each(kOtherAlphabets, add_if_used);
  return letters;
}

/// The cells off the route in random order, except that one a little way into each wrong turn comes first.
Cells decoy_cells(const Maze& maze, const Cells& route, Random& random) {
  const Exploration tree = explore(maze, maze.start.cell);
  std::vector<int> depth(maze.cells.size(), kNone);
  for (const int cell : route) depth[cell] = 0;
  Cells first;
  Cells rest;
  for (const int cell : tree.order) {
    if (depth[cell] == 0) continue;
    depth[cell] = depth[tree.parent[cell]] + 1;
    (depth[cell] == 3 ? first : rest).push_back(cell);
  }
  random.shuffle(first);
  random.shuffle(rest);
  first.insert(first.end(), rest.begin(), rest.end());
  return first;
}

std::optional<Graded> attempt_word(const Attempt& attempt) {
  const Grid& grid = *attempt.grid;
  Maze maze = make_maze(attempt.recipe, attempt.grid, attempt.seed);
  Assessment assessment = attempt.score_walls(maze);
  const Cells& route = assessment.route;
  const std::vector<std::string> letters = letters_in(attempt.recipe);
  const int count = static_cast<int>(letters.size());
  const int room = static_cast<int>(route.size()) - 2;
  if (room < count) return std::nullopt;

  Random random = attempt.stream("letters");
  for (int i = 0; i < count; ++i) {
    const int from = i * room / count;
    const int span = (i + 1) * room / count - from;
    const int place = 1 + from + span / 4 + random.below((span + 1) / 2);
    maze.signs.push_back({route[place], kNone, role::kLetter, letters[i]});
  }

  // Decoys lie as thickly as the word's letters do, or the route would show.
  const int wanted = std::max({(grid.cell_count() - room) * count / room, grid.cell_count() / 40, count, 3});
  const double apart = 0.6 * grid.step() * std::sqrt(std::min(1.0 * room / count, 40.0));
  const std::vector<std::string> decoys = decoy_letters(letters, attempt.recipe.settings.uncorrected);
  for (const int cell : decoy_cells(maze, route, random)) {
    if (std::ssize(maze.signs) == count + wanted) break;
    const auto crowds = [&](const Sign& sign) { return distance(grid.centres[sign.cell], grid.centres[cell]) < apart; };
    if (std::none_of(maze.signs.begin(), maze.signs.end(), crowds))
      maze.signs.push_back({cell, kNone, role::kLetter, random.pick(decoys)});
  }
  if (std::ssize(maze.signs) < count + std::max(count / 2, 2)) return std::nullopt;
  // Neither a file nor a PDF's text should list the word in order.
  std::sort(maze.signs.begin(), maze.signs.end(), [](const Sign& a, const Sign& b) { return a.cell < b.cell; });

  maze.task = {.label = "word_task", .blanks = letters_of(attempt.recipe.settings.word)};
  std::replace(maze.task.blanks.begin(), maze.task.blanks.end(), std::string(" "), std::string());
  assessment.score += count * kStepsToCopyLetter * kScorePerStep;
  return Graded{std::move(maze), std::move(assessment)};
}

Limits limits_of_word(const Recipe& recipe) {
  const int count = static_cast<int>(letters_in(recipe).size());
  return {.lowest_level = count <= 8 ? 1 : (count <= 12 ? 2 : (count <= 18 ? 3 : 4)),
          .highest_level = 10,
          .cell = millimetres(4.4),
          .answer_cell = 10,
          .least_cells = 2 * count + 6,
          .blanks = true,
          .summary = true};
}

}  // namespace

Kind kind() {
  return {.name = "word",
          .summary = "The letters on the route spell a word",
          .carved = true,
          .steps_per_cell = 1.5,
          .steps_on_terrain = 1.48,
          .limits = limits_of_word,
          .attempt = attempt_word,
          .remedy = "puzzle.word_needs",
          .example = [](Recipe& recipe) { recipe.settings.word = "OK"; }};
}

}  // namespace mazebook::puzzle::kinds::word
