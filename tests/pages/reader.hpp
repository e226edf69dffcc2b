#pragma once

#include <cstdint>
#include <set>
#include <utility>

#include "pages/book_folder.hpp"

// Reads mazes back from pixels. Of the manifest it trusts only where each maze is, and how many cells it claims.
namespace mazebook::testing {

enum class Ink : std::uint8_t { paper, wall, answer, mark };
using Palette = Ink (*)(Rgb);

/// The classic template on a black-and-white printer: black walls, and an answer that is neither black nor faint.
Ink by_tone(Rgb colour);
/// A template from `recoloured`.
Ink by_hue(Rgb colour);
/// A built-in template with blue walls, a red answer and green marks, so that the three can be told apart anywhere.
std::string recoloured(const std::string& name);

/// One printed maze.
struct Print {
  const Image& page;
  Rect box;
  Palette palette = by_tone;

  [[nodiscard]] Ink at(Point point) const { return palette(page.at(point)); }
};

enum class Walls : std::uint8_t { lines, corridors };

/// A maze of square cells. Cells count in reading order, and each opening leads to an outside of its own, below 0.
struct Lattice {
  using Passage = std::pair<int, int>;

  std::set<Passage> passages;  ///< One under a bridge joins the cells on either side of it.
  std::set<Passage> answered;
  std::vector<int> outsides;
  int bridges = 0;
  std::string flaw;

  /// How many more passages there are than a tree would have.
  [[nodiscard]] int loops() const;
};

Lattice read_lattice(const Print& print, int columns, int rows, Walls walls = Walls::lines);

/// "" if the puzzle has two openings and every cell can be reached, and the key has the same walls and a shortest
/// route and nothing else. Otherwise, what is wrong. With `cell_count` 0, any number of cells may be solid.
std::string judge_lattice(const Lattice& puzzle, const Lattice& key, int cell_count);

/// A maze of any shape, as a pencil meets it.
struct Topology {
  /// Two openings cut the walls of a perfect maze into two pieces. Any other gap, or a loop, makes one more.
  int wall_pieces = 0;
  /// Areas that cannot be reached from outside. An outline's holes are the only right ones.
  int enclosed = 0;
  int answer_pieces = 0;
  int marks = 0;
  int marks_on_answer = 0;

  bool operator==(const Topology&) const = default;
};

/// The print must be `by_hue`.
Topology read_topology(const Print& print);

/// Whether the key's answer, laid over the puzzle, touches a wall.
bool answer_meets_wall(const Print& puzzle, const Print& key);

}  // namespace mazebook::testing
