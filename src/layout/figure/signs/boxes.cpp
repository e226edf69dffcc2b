#include <algorithm>

#include "base/text.hpp"
#include "layout/figure/signs/sign_pen.hpp"
#include "puzzle/parts/questions.hpp"

namespace mazebook::layout::signs {
namespace {

constexpr double kLargestBoxType = 26;
constexpr double kBoxLeading = 1.12;

/// A hyphen between numbers is set as a minus sign.
std::string typeset(const std::string& text) {
  return text.find_first_not_of("0123456789 -") == std::string::npos ? replaced(text, " - ", " − ") : text;
}

class BoxBoard {
 public:
  BoxBoard(const SignPen& signs, const std::vector<int>& route) : signs_(signs), route_(route) {
    for (const Sign& sign : signs.maze.signs) {
      double& widest = sign.role == role::kQuestion ? measures_.question : measures_.answer;
      widest = std::max(widest, wrapped_width(sign.text));
    }
    em_ = signs.fit.scale / measures_.pitch(signs.grid.traits().right_angles);
    type_ = std::min(em_, kLargestBoxType);
  }

  void draw() const {
    draw_bars();
    for (const Sign& sign : signs_.maze.signs) sign.role == role::kQuestion ? draw_question(sign) : draw_answer(sign);
    const Rect goal = draw_box(signs_.maze.finish.cell);
    signs_.pen.fill(Path::star(goal.centre() + Point{0, 0.03 * goal.height}, 0.4 * goal.height), signs_.look.accent);
  }

 private:
  [[nodiscard]] bool on_route(int cell) const { return std::find(route_.begin(), route_.end(), cell) != route_.end(); }
  [[nodiscard]] bool on_route(const Wall& wall) const {
    return std::adjacent_find(route_.begin(), route_.end(), [&](int a, int b) {
             return std::minmax(a, b) == std::minmax(wall.a, wall.b);
           }) != route_.end();
  }

  void draw_bars() const {
    const Grid& grid = signs_.grid;
    Path bars;
    Path right;
    for (int index = 0; index < grid.wall_count(); ++index) {
      const Wall& wall = grid.walls[index];
      if (signs_.maze.walls[index] != WallState::open && !signs_.maze.is_opening(index)) continue;
      const Point end = wall.outer() ? signs_.at(grid.middle_of(index)) : signs_.centre_of(wall.b);
      const bool taken = wall.outer() ? !route_.empty() : on_route(wall);
      (taken ? right : bars).append(Path::polyline({signs_.centre_of(wall.a), end}));
    }
    const Colour pale = signs_.look.walls.fill;
    signs_.pen.stroke(std::move(bars), {pale, 0.75 * em_, Stroke::Ends::butt});
    if (right.empty()) return;
    signs_.pen.layer("answer", [&] { signs_.pen.stroke(right, {signs_.ink, 0.75 * em_, Stroke::Ends::butt}); });
  }

  Rect draw_box(int cell) const {
    const double width = measures_.box() * em_;
    const double tallest = signs_.grid.traits().right_angles ? 0.86 * width : 0.48 * signs_.fit.scale;
    const Rect box = Rect::around(signs_.centre_of(cell), {width, std::min(tallest, 0.86 * width)});
    const bool end = cell == signs_.maze.start.cell || cell == signs_.maze.finish.cell;
    const Colour fill = on_route(cell) ? signs_.highlight : (end ? signs_.tint : kWhite);
    signs_.pen.stroke(Path::rectangle(box, 0.45 * em_), {signs_.ink, (end ? 0.17 : 0.11) * type_}, fill);
    return box;
  }

  void write(const std::string& text, const Rect& box, Colour colour) const {
    const Template& look = signs_.look;
    const std::string shown =
        signs_.maze.task.own_sums ? replaced(replaced(text, "×", look.times), "÷", look.divided_by) : text;
    if (text.find_first_not_of("0123456789 +-×÷") == std::string::npos && wrapped_width(text) < 6)
      return signs_.write(typeset(shown), box.centre(), type_, box.width, colour);
    signs_.pen.block(shown, {signs_.font, type_, colour, 0, kBoxLeading}, box, Align::centre, Anchor::middle);
  }

  void draw_question(const Sign& sign) const { write(sign.text, draw_box(sign.cell).inset(0.15 * em_, 0), signs_.ink); }

  void draw_answer(const Sign& sign) const {
    const double widest = measures_.pill() * em_;
    const double lines = lines_when_wrapped(sign.text);
    const Extent size{lines > 1 ? widest : std::min(std::max(wrapped_width(sign.text) + 0.7, 1.8) * em_, widest),
                      (0.7 + kBoxLeading * lines) * em_};
    const Rect pill = Rect::around(signs_.place_of(sign), size);
    const bool right = on_route(signs_.grid.walls[sign.wall]);
    signs_.pen.stroke(Path::rectangle(pill, 0.9 * em_), {signs_.ink, 0.06 * type_}, right ? signs_.ink : kWhite);
    write(sign.text, pill, right ? kWhite : signs_.ink);
  }

  const SignPen& signs_;
  const std::vector<int>& route_;
  BoxMeasures measures_;
  double em_ = 0;
  double type_ = 0;
};

}  // namespace

void draw_boxes(const SignPen& signs, const std::vector<int>& route) { BoxBoard(signs, route).draw(); }

}  // namespace mazebook::layout::signs
