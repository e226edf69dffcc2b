#include "kinds/plain_puzzle.hpp"

#include <algorithm>

#include "input/json.hpp"

namespace mazebook::testing {

PlainPuzzle PlainPuzzle::from_json(const std::string& text) {
  const Json json = parse_json("maze.json", text);
  PlainPuzzle puzzle{.start = json["start"].whole(), .finish = json["finish"].whole()};
  for (const Json& cell : json["cells"].items) puzzle.cells.push_back({cell.items[0].number, cell.items[1].number});
  puzzle.ways.resize(puzzle.cells.size());
  std::vector<Pair> passages;
  for (const Json& passage : json["passages"].items) {
    passages.emplace_back(passage.items[0].whole(), passage.items[1].whole());
    puzzle.join(passages.back().first, passages.back().second);
  }
  for (const Json& sign : json["signs"].items) {
    Mark& mark = sign.has("cell") ? puzzle.in_cells[sign["cell"].whole()]
                                  : puzzle.in_passages[passages.at(sign["passage"].whole())];
    mark = {sign["role"].text, mark.text + sign["text"].text};  // Two signs in one place would show as one wrong one.
  }
  for (const Json& floor : json["floor"].items) puzzle.floors.push_back(floor.whole());
  for (const Json& cell : json["solution"].items) puzzle.solution.push_back(cell.whole());
  return puzzle;
}

void PlainPuzzle::join(int a, int b) {
  ways[a].push_back(b);
  ways[b].push_back(a);
}

std::string PlainPuzzle::text_between(int a, int b) const {
  const auto found = in_passages.find({std::min(a, b), std::max(a, b)});
  return found == in_passages.end() ? "" : found->second.text;
}

std::vector<int> PlainPuzzle::distances(int from) const {
  std::vector<int> moves(cells.size(), -1);
  moves[from] = 0;
  Walk queue{from};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const int next : ways[queue[i]]) {
      if (moves[next] >= 0) continue;
      moves[next] = moves[queue[i]] + 1;
      queue.push_back(next);
    }
  }
  return moves;
}

std::vector<Walk> PlainPuzzle::walks(int from, const std::function<bool(const Walk&, int)>& may_step) const {
  std::vector<Walk> found;
  Walk walk;
  std::vector<char> entered(cells.size());
  const std::function<void(int)> enter = [&](int cell) {
    walk.push_back(cell);
    entered[cell] = 1;
    if (cell == finish) found.push_back(walk);
    for (const int next : ways[cell]) {
      if (cell != finish && found.size() < 2 && entered[next] == 0 && (!may_step || may_step(walk, next))) enter(next);
    }
    entered[cell] = 0;
    walk.pop_back();
  };
  enter(from);
  return found;
}

}  // namespace mazebook::testing
