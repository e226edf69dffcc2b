#include "kinds/judges.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

namespace mazebook::testing {
namespace {

bool holds(const Walk& walk, int cell) { return std::find(walk.begin(), walk.end(), cell) != walk.end(); }

std::string judge_only_walk(const PlainPuzzle& puzzle, const std::vector<Walk>& walks) {
  if (walks.size() != 1) return walks.empty() ? "there is no way through" : "there are two ways through";
  return walks[0] == puzzle.solution ? "" : "the answer is not the way through";
}

/// Of the route and the picture, when that is centred and takes `share` of the room.
double overlap_at(const PlainPuzzle& puzzle, const std::vector<char>& shaded, const Bitmap& picture, double share) {
  Rect box = Rect::around(puzzle.cells[0], {});
  for (const Point cell : puzzle.cells) box = box.including(cell);
  box = box.inset(-0.5);
  const double pixels = std::max(picture.width / box.width, picture.height / box.height) / share;
  int both = 0;
  int either = 0;
  for (std::size_t cell = 0; cell < shaded.size(); ++cell) {
    int ink = 0;
    for (const double x : {-0.4, -0.2, 0.0, 0.2, 0.4}) {
      for (const double y : {-0.4, -0.2, 0.0, 0.2, 0.4}) {
        const Point at = (puzzle.cells[cell] + Point{x, y} - box.centre()) * pixels +
                         Point{picture.width / 2.0, picture.height / 2.0};
        ink += at.x >= 0 && at.y >= 0 && picture.inside(static_cast<int>(at.x), static_cast<int>(at.y)) ? 1 : 0;
      }
    }
    both += ink > 12 && shaded[cell] != 0 ? 1 : 0;
    either += ink > 12 || shaded[cell] != 0 ? 1 : 0;
  }
  return 1.0 * both / either;
}

/// The length of a shortest walk when the key `lost` is missing, or 0 if there is none.
std::size_t shortest_with_keys(const PlainPuzzle& puzzle, const std::string& lost) {
  std::set<std::pair<int, std::string>> seen;
  std::vector<std::pair<int, std::string>> front{{puzzle.start, ""}};
  for (std::size_t length = 1; !front.empty(); ++length) {
    for (auto [cell, held] : std::exchange(front, {})) {
      if (cell == puzzle.finish) return length;
      const std::string key = puzzle.text_in(cell);
      if (key != lost && held.find(key) == std::string::npos) held += key;
      std::sort(held.begin(), held.end());
      if (!seen.emplace(cell, held).second) continue;
      for (const int next : puzzle.ways[cell]) {
        if (held.find(puzzle.text_between(cell, next)) != std::string::npos) front.emplace_back(next, held);
      }
    }
  }
  return 0;
}

}  // namespace

std::string judge_reveal(const PlainPuzzle& puzzle, const Bitmap& picture) {
  if (std::string flaw = judge_only_walk(puzzle, puzzle.walks(puzzle.start)); !flaw.empty()) return flaw;
  std::vector<char> shaded(puzzle.cells.size());
  for (const int cell : puzzle.solution) shaded[cell] = 1;
  double overlap = 0;
  for (int percent = 99; percent > 80 && overlap < 0.85; --percent)
    overlap = overlap_at(puzzle, shaded, picture, percent / 100.0);
  if (overlap < 0.85) return "the route is not the picture";

  // An outline shows if it is much more often a wall than other borders between cells are.
  double borders = 0;
  double open = 0;
  double outline = 0;
  double open_outline = 0;
  for (const int cell : puzzle.solution) {
    for (int other = 0; other < std::ssize(shaded); ++other) {
      const Point apart = puzzle.cells[cell] - puzzle.cells[other];
      if (other == cell || dot(apart, apart) > 1.01) continue;
      ++(shaded[other] != 0 ? borders : outline);
      if (holds(puzzle.ways[cell], other)) ++(shaded[other] != 0 ? open : open_outline);
    }
  }
  return open_outline / outline < 0.25 * open / borders ? "a wall outlines the picture" : "";
}

std::string judge_word(const PlainPuzzle& puzzle, const std::string& word) {
  if (std::string flaw = judge_only_walk(puzzle, puzzle.walks(puzzle.start)); !flaw.empty()) return flaw;
  std::string spelt;
  for (const int cell : puzzle.solution) spelt += puzzle.text_in(cell);
  if (spelt != word) return "the route spells " + spelt;
  const auto astray = [&](const auto& sign) { return !holds(puzzle.solution, sign.first); };
  return std::count_if(puzzle.in_cells.begin(), puzzle.in_cells.end(), astray) < 2 ? "there are too few decoys" : "";
}

std::string judge_choice(const PlainPuzzle& puzzle, int count) {
  if (std::ssize(puzzle.in_cells) != count) return "there are " + std::to_string(puzzle.in_cells.size()) + " starts";
  if (!puzzle.in_cells.contains(puzzle.start)) return "the right start has no name";
  for (const auto& [cell, sign] : puzzle.in_cells) {
    const std::vector<int> moves = puzzle.distances(cell);
    if ((moves[puzzle.finish] >= 0) != (cell == puzzle.start))
      return "the start " + sign.text + " is not what the answer says";
    if (4 * (*std::max_element(moves.begin(), moves.end()) + 1) < std::ssize(puzzle.solution))
      return "the start " + sign.text + " ends too soon";
  }
  return judge_only_walk(puzzle, puzzle.walks(puzzle.start));
}

std::string judge_trail(const PlainPuzzle& puzzle, const std::function<std::string(int)>& text_at) {
  if (puzzle.in_cells.size() != puzzle.cells.size()) return "a cell is empty";
  if (puzzle.text_in(puzzle.start) != text_at(0)) return "the start is not the first step";
  int farthest_astray = 0;
  const std::vector<Walk> walks = puzzle.walks(puzzle.start, [&](const Walk& walk, int next) {
    if (puzzle.text_in(next) != text_at(static_cast<int>(walk.size()))) return false;
    const auto astray =
        std::count_if(walk.begin(), walk.end(), [&](int cell) { return !holds(puzzle.solution, cell); });
    if (!holds(puzzle.solution, next)) farthest_astray = std::max(farthest_astray, static_cast<int>(astray) + 1);
    return true;
  });
  if (std::string flaw = judge_only_walk(puzzle, walks); !flaw.empty()) return flaw;
  return farthest_astray < 2 ? "no false trail runs for two steps" : "";
}

std::string judge_sums(const PlainPuzzle& puzzle, const std::function<std::string(const std::string&)>& answer_to) {
  for (int cell = 0; cell < std::ssize(puzzle.cells); ++cell) {
    if (cell == puzzle.finish) continue;
    const std::string right = answer_to(puzzle.text_in(cell));
    if (right == "?") return "a box asks " + puzzle.text_in(cell);
    std::multiset<std::string> shown;
    for (const int next : puzzle.ways[cell]) shown.insert(puzzle.text_between(cell, next));
    if (shown.contains("")) return "a passage is blank";
    if (std::adjacent_find(shown.begin(), shown.end()) != shown.end()) return "a box has one answer twice";
    if (!holds(puzzle.solution, cell)) continue;
    if (!shown.contains(right)) return "a box on the route has no right way out";
    if (shown.size() < (cell == puzzle.start ? 2U : 3U)) return "a box on the route has no wrong way out";
    if (holds(puzzle.ways[cell], puzzle.finish) && puzzle.text_between(cell, puzzle.finish) != right)
      return "a wrong answer finishes";
  }
  return judge_only_walk(puzzle, puzzle.walks(puzzle.start, [&](const Walk& walk, int next) {
    return puzzle.text_between(walk.back(), next) == answer_to(puzzle.text_in(walk.back()));
  }));
}

std::string judge_keys(const PlainPuzzle& puzzle, int count) {
  const std::size_t keys = puzzle.in_cells.size();
  if (keys == 0 || keys != puzzle.in_passages.size() || (count > 0 && std::cmp_not_equal(keys, count)))
    return "keys or doors are missing";
  if (shortest_with_keys(puzzle, "none") != puzzle.solution.size()) return "the answer is not a shortest walk";
  std::string held;
  for (std::size_t i = 1; i < puzzle.solution.size(); ++i) {
    const int from = puzzle.solution[i - 1];
    held += puzzle.text_in(from);
    if (!holds(puzzle.ways[from], puzzle.solution[i])) return "the answer crosses a wall";
    if (held.find(puzzle.text_between(from, puzzle.solution[i])) == std::string::npos)
      return "the answer passes a locked door";
  }
  const Walk direct = puzzle.walks(puzzle.start).at(0);
  for (const auto& [cell, key] : puzzle.in_cells) {
    if (shortest_with_keys(puzzle, key.text) > 0) return "the key " + key.text + " is not needed";
    if (puzzle.ways[cell].size() > 1 || holds(direct, puzzle.ways[cell][0]))
      return "the key " + key.text + " takes no detour";
  }
  return "";
}

std::string judge_jump(const PlainPuzzle& puzzle) {
  if (puzzle.in_cells.size() + 1 != puzzle.cells.size() || puzzle.in_cells.contains(puzzle.finish))
    return "numbers are missing";
  const auto landings = [&](int cell) {
    Walk found;
    const int number = std::stoi(puzzle.text_in(cell));
    for (int other = 0; other < std::ssize(puzzle.cells); ++other) {
      const Point apart = puzzle.cells[other] - puzzle.cells[cell];
      if (apart.x * apart.y == 0 && std::abs(apart.x + apart.y) == number) found.push_back(other);
    }
    return found;
  };
  // How many walks of each length end in each cell that no shorter one reaches.
  std::map<int, int> front{{puzzle.start, 1}};
  std::set<int> seen{puzzle.start};
  std::size_t length = 1;
  for (; !front.empty() && !front.contains(puzzle.finish); ++length) {
    for (const auto& [cell, count] : std::exchange(front, {})) {
      for (const int landing : landings(cell)) {
        if (!seen.contains(landing)) front[landing] += count;
      }
    }
    for (const auto& reached : front) seen.insert(reached.first);
  }
  if (front[puzzle.finish] != 1) return std::to_string(front[puzzle.finish]) + " shortest ways lead through";
  if (length != puzzle.solution.size() || length < 5) return "the answer is not the shortest way, or is too short";
  std::size_t choices = 0;
  for (std::size_t i = 0; i + 1 < length; ++i) {
    Walk onward = landings(puzzle.solution[i]);
    if (!holds(onward, puzzle.solution[i + 1])) return "the answer makes a wrong jump";
    if (i > 0) std::erase(onward, puzzle.solution[i - 1]);
    choices += onward.size() > 1 ? 1 : 0;
  }
  return 3 * choices < 2 * (length - 1) ? "too many jumps are forced" : "";
}

std::string judge_floors(const PlainPuzzle& puzzle, int count) {
  if (std::string flaw = judge_only_walk(puzzle, puzzle.walks(puzzle.start)); !flaw.empty()) return flaw;
  std::set<int> used;
  for (const int cell : puzzle.solution) used.insert(puzzle.floors.at(cell));
  const int floors = *std::max_element(puzzle.floors.begin(), puzzle.floors.end());
  if (std::ssize(used) != floors || (count > 0 && floors != count)) return "the route misses a floor";
  std::map<std::string, Walk> ends;
  for (const auto& [cell, sign] : puzzle.in_cells) ends[sign.text].push_back(cell);
  for (const auto& [name, cells] : ends) {
    if (cells.size() != 2 || !holds(puzzle.ways[cells[0]], cells[1])) return "the stairs " + name + " are no pair";
  }
  for (int cell = 0; cell < std::ssize(puzzle.cells); ++cell) {
    for (const int next : puzzle.ways[cell]) {
      if (puzzle.floors[cell] != puzzle.floors[next] && puzzle.text_in(cell).empty()) return "stairs have no sign";
    }
  }
  return "";
}

std::string work_out(const std::string& sum, int up_to) {
  int left = -1;
  int right = -1;
  std::string sign;
  std::istringstream(sum) >> left >> sign >> right;
  int value = -1;
  if (sign == "+") value = left + right;
  if (sign == "-" || sign == "−") value = left - right;
  if (sign == "×") value = left * right;
  if (sign == "÷" && right > 0 && left % right == 0) value = left / right;
  return std::min({left, right, value}) < 0 || std::max({left, right, value}) > up_to ? "?" : std::to_string(value);
}

}  // namespace mazebook::testing
