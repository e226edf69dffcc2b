#include "pages/reader.hpp"

#include <fmt/format.h>

#include <map>

#include "input/folder_source.hpp"

namespace mazebook::testing {
namespace {

/// Whether there is any of `ink` on the straight line between two points.
bool meets(const Print& print, Point from, Point to, Ink ink) {
  const int steps = static_cast<int>(2 * distance(from, to) * print.page.scale) + 1;
  for (int step = 0; step <= steps; ++step) {
    if (print.at(from + (to - from) * (1.0 * step / steps)) == ink) return true;
  }
  return false;
}

/// Whether the line between two points is all `ink`.
bool lies_in(const Print& print, Point from, Point to, Ink ink) {
  const std::array kAll{Ink::paper, Ink::wall, Ink::answer, Ink::mark};
  return std::none_of(kAll.begin(), kAll.end(),
                      [&](Ink other) { return other != ink && meets(print, from, to, other); });
}

/// The steps from `start` to every cell that `passages` reach.
std::map<int, int> steps_from(int start, const std::set<Lattice::Passage>& passages) {
  std::multimap<int, int> links;
  for (const Lattice::Passage& passage : passages) {
    links.emplace(passage.first, passage.second);
    links.emplace(passage.second, passage.first);
  }
  std::map<int, int> steps{{start, 0}};
  std::vector<int> queue{start};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int cell = queue[next];
    for (auto link = links.lower_bound(cell); link != links.upper_bound(cell); ++link) {
      if (steps.emplace(link->second, steps[cell] + 1).second) queue.push_back(link->second);
    }
  }
  return steps;
}

std::set<int> cells_of(const std::set<Lattice::Passage>& passages) {
  std::set<int> cells;
  for (const Lattice::Passage& passage : passages) cells.insert({passage.first, passage.second});
  return cells;
}

class LatticeReader {
 public:
  LatticeReader(const Print& print, int columns, int rows, Walls walls)
      : print_(print), columns_(columns), rows_(rows), walls_(walls), cell_(print.box.width / columns) {}

  Lattice read() && {
    if (std::abs(print_.box.height / rows_ - cell_) > 0.01) lattice_.flaw = "the cells are not square";
    for (int row = -1; row < rows_; ++row) {
      for (int column = -1; column < columns_; ++column) {
        for (const Point way : {Point{1, 0}, Point{0, 1}}) read_gate({1.0 * column, 1.0 * row}, way);
      }
    }
    return std::move(lattice_);
  }

 private:
  [[nodiscard]] bool inside(Point site) const { return Rect{0, 0, columns_ - 1.0, rows_ - 1.0}.contains(site); }
  [[nodiscard]] Point place(Point site) const { return print_.box.origin() + (site + Point{0.5, 0.5}) * cell_; }

  int number(Point site) {
    if (inside(site)) return static_cast<int>(site.y * columns_ + site.x);
    return lattice_.outsides.emplace_back(-1 - static_cast<int>(lattice_.outsides.size()));
  }

  /// A wall's centre line may lie a pixel off, since viewers move lines onto whole pixels.
  [[nodiscard]] bool wall_at(Point site, Point way) const {
    const Point slack = way * (1 / print_.page.scale);
    return meets(print_, place(site) - slack, place(site) + slack, Ink::wall);
  }

  bool is_open(Point gate, Point way) {
    const Point aside = perpendicular(way);
    if (walls_ == Walls::corridors) {
      return !wall_at(gate, {}) && meets(print_, place(gate), place(gate + aside * 0.48), Ink::wall) &&
             meets(print_, place(gate), place(gate - aside * 0.48), Ink::wall);
    }
    int walled = 0;
    for (const double along : {-0.24, -0.12, 0.0, 0.12, 0.24}) walled += wall_at(gate + aside * along, way) ? 1 : 0;
    if (walled % 5 != 0) lattice_.flaw = "a wall is broken";
    return walled == 0;
  }

  /// Whether a corridor that runs `way` into the cell meets a bridge's rail on both sides of its centre.
  [[nodiscard]] bool runs_under(Point site, Point way) const {
    const auto rail = [&](double side) { return meets(print_, place(site), place(site + way * side), Ink::wall); };
    return walls_ == Walls::corridors && inside(site) && rail(0.5) && rail(-0.5);
  }

  void read_gate(Point from, Point way) {
    Point to = from + way;
    if (!inside(from) && !inside(to)) return;
    const Point gate = midpoint(from, to);
    const bool answered = print_.at(place(gate)) == Ink::answer;
    if (!is_open(gate, way)) {
      if (answered && !wall_at(gate, way)) lattice_.flaw = "the answer crosses a wall";
      return;
    }
    if (runs_under(from, way)) return;  // Read already, from the other side.
    for (; runs_under(to, way); to = to + way) {
      ++lattice_.bridges;
      const Point beyond = to + way * 0.5;
      if (!is_open(beyond, way)) lattice_.flaw = "a corridor ends under a bridge";
      if (answered != (print_.at(place(beyond)) == Ink::answer)) lattice_.flaw = "the answer turns at a bridge";
    }
    const Lattice::Passage passage{number(from), number(to)};
    lattice_.passages.insert(passage);
    if (!answered) return;
    lattice_.answered.insert(passage);
    for (const Point end : {from, from + way}) {
      if (walls_ == Walls::lines && inside(end) && !lies_in(print_, place(gate), place(end), Ink::answer))
        lattice_.flaw = "the answer's line is broken";
    }
  }

  const Print& print_;
  int columns_;
  int rows_;
  Walls walls_;
  double cell_;
  Lattice lattice_;
};

/// The pixels of a maze and its marks.
class Chart {
 public:
  explicit Chart(const Print& print) : scale_(print.page.scale) {
    const Rect area = print.box.inset(-kSurround);
    width_ = static_cast<int>(area.width * scale_);
    const int height = static_cast<int>(area.height * scale_);
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width_; ++x) {
        const bool border = x == 0 || y == 0 || x == width_ - 1 || y == height - 1;
        inks_.push_back(border ? Ink::paper : print.at(area.origin() + Point{x + 0.5, y + 0.5} * (1 / scale_)));
      }
    }
  }

  /// The connected parts of some inks. Walls hold together at a corner, so a pencil cannot pass there.
  [[nodiscard]] std::vector<std::vector<int>> pieces(std::initializer_list<Ink> inks,
                                                     bool join_at_corners = true) const {
    const std::array steps{1, -1, width_, -width_, width_ + 1, width_ - 1, 1 - width_, -1 - width_};
    std::vector<std::uint8_t> left(inks_.size());
    for (std::size_t i = 0; i < inks_.size(); ++i) left[i] = std::count(inks.begin(), inks.end(), inks_[i]);
    std::vector<std::vector<int>> found;
    for (int first = 0; first < std::ssize(left); ++first) {
      if (std::exchange(left[first], 0) == 0) continue;
      std::vector<int> piece{first};
      for (std::size_t next = 0; next < piece.size(); ++next) {
        for (int step = 0; step < (join_at_corners ? 8 : 4); ++step) {
          const int other = piece[next] + steps[step];
          if (other >= 0 && other < std::ssize(left) && std::exchange(left[other], 0) != 0) piece.push_back(other);
        }
      }
      // Antialiasing leaves a stray pixel or two in a sharp corner.
      if (piece.size() > 4) found.push_back(std::move(piece));
    }
    return found;
  }

  [[nodiscard]] bool near(const std::vector<int>& piece, Ink ink, double points) const {
    const int reach = static_cast<int>(points * scale_);
    for (const int pixel : piece) {
      for (int down = -reach; down <= reach; ++down) {
        for (int across = -reach; across <= reach; ++across) {
          const int other = pixel + down * width_ + across;
          if (other >= 0 && other < std::ssize(inks_) && inks_[other] == ink) return true;
        }
      }
    }
    return false;
  }

 private:
  static constexpr double kSurround = 9;  // Takes in the near end of each mark, and no neighbour.

  double scale_;
  int width_ = 0;
  std::vector<Ink> inks_;
};

}  // namespace

Ink by_tone(Rgb colour) {
  const int tone = (299 * colour[0] + 587 * colour[1] + 114 * colour[2]) / 1000;
  return tone < 70 ? Ink::wall : (tone < 190 ? Ink::answer : Ink::paper);
}

Ink by_hue(Rgb colour) {
  const auto brightest = std::max_element(colour.begin(), colour.end());
  if (*brightest - std::min({colour[0], colour[1], colour[2]}) < 100) return Ink::paper;
  return std::array{Ink::answer, Ink::mark, Ink::wall}[brightest - colour.begin()];
}

std::string recoloured(const std::string& name) {
  Json look = read_json_file(fmt::format("{}/templates/{}.json", MAZEBOOK_SOURCE_DIR, name));
  const auto set = [&](std::string_view group, std::string_view key, Json value) {
    look.member(group).kind = Json::Kind::object;
    look.member(group).set(key, std::move(value));
  };
  set("walls", "colour", "#0000ff");
  set("walls", "fill", "#0000ff");
  set("answer", "colour", "#ff0000");
  set("headings", "accent", "#00ff00");
  set("headings", "colour", "#000000");
  set("headings", "rule", false);
  set("headings", "level", "none");
  set("marks", "pictures", Json::list());
  return to_text(look);
}

int Lattice::loops() const { return static_cast<int>(passages.size() + 1 - cells_of(passages).size()); }

Lattice read_lattice(const Print& print, int columns, int rows, Walls walls) {
  return LatticeReader(print, columns, rows, walls).read();
}

std::string judge_lattice(const Lattice& puzzle, const Lattice& key, int cell_count) {
  if (!puzzle.flaw.empty()) return "in the puzzle, " + puzzle.flaw;
  if (puzzle.outsides.size() != 2) return fmt::format("the puzzle has {} openings", puzzle.outsides.size());
  const std::map<int, int> steps = steps_from(-1, puzzle.passages);
  if (!steps.contains(-2)) return "the puzzle has no route";
  if (std::ssize(steps) != (cell_count > 0 ? cell_count + 2 : std::ssize(cells_of(puzzle.passages))))
    return "part of the puzzle is sealed off";
  if (!puzzle.answered.empty()) return "the puzzle shows its answer";
  if (!key.flaw.empty()) return "in the key, " + key.flaw;
  if (key.passages != puzzle.passages) return "the key has other walls";
  if (!steps_from(-1, key.answered).contains(-2)) return "the answer does not join the openings";
  if (std::ssize(key.answered) != steps.at(-2)) return "the answer strays";
  return "";
}

Topology read_topology(const Print& print) {
  constexpr double kMarkGap = 6;
  const Chart chart(print);
  Topology topology{static_cast<int>(chart.pieces({Ink::wall}).size()),
                    static_cast<int>(chart.pieces({Ink::paper, Ink::answer, Ink::mark}, false).size()) - 1};
  // The mark at a maze's centre lies on the answer's end.
  for (const std::vector<int>& piece : chart.pieces({Ink::answer, Ink::mark})) {
    if (chart.near(piece, Ink::answer, 0)) ++topology.answer_pieces;
  }
  for (const std::vector<int>& mark : chart.pieces({Ink::mark})) {
    ++topology.marks;
    if (topology.answer_pieces > 0 && chart.near(mark, Ink::answer, kMarkGap)) ++topology.marks_on_answer;
  }
  return topology;
}

bool answer_meets_wall(const Print& puzzle, const Print& key) {
  const double ratio = puzzle.box.width / key.box.width;
  const double pixel = 1 / key.page.scale;
  const auto answered = [&](Point point) { return key.at(key.box.origin() + point) == Ink::answer; };
  for (int y = 0; y * pixel < key.box.height; ++y) {
    for (int x = 0; x * pixel < key.box.width; ++x) {
      const Point point{x * pixel, y * pixel};
      // The answer's outermost pixels are left out, for the two pages' pixels do not line up.
      if (answered(point) && answered(point + Point{pixel, 0}) && answered(point - Point{pixel, 0}) &&
          answered(point + Point{0, pixel}) && answered(point - Point{0, pixel}) &&
          puzzle.at(puzzle.box.origin() + point * ratio) == Ink::wall)
        return true;
    }
  }
  return false;
}

}  // namespace mazebook::testing
