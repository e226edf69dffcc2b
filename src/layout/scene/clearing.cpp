#include "layout/scene/clearing.hpp"

#include "layout/figure/fitted_figure.hpp"
#include "layout/figure/illustration.hpp"
#include "maze/fitted/fitting.hpp"

namespace mazebook::layout {
namespace {

bool is_round(const Grid& grid) { return grid.traits().rings && !grid.fitting; }

}  // namespace

Clearing::Clearing(const Grid& grid, const MazeFit& fit) : grid_(grid), fit_(fit), margin_(margin_for(fit.scale)) {}

double Clearing::margin_for(double scale) { return std::clamp(4 + 0.3 * scale, 6.0, 11.0); }

bool Clearing::touches_walls(const Rect& box) const {
  if (!is_round(grid_)) return touches_maze(grid_, fit_, box);
  const Point centre = fit_.box.centre();
  const Point nearest{std::clamp(centre.x, box.x, box.right()), std::clamp(centre.y, box.y, box.bottom())};
  return distance(nearest, centre) < std::max(fit_.box.width, fit_.box.height) / 2;
}

void Clearing::draw(Pen& pen, Colour colour, double margin) const {
  if (grid_.fitting && !grid_.fitting->subject->drawing.layers.empty()) {
    const std::shared_ptr<const Subject>& subject = grid_.fitting->subject;
    return draw_silhouette(pen, {subject, &subject->drawing}, fit_.box, colour, margin);
  }
  if (grid_.fitting) {
    const Fitting& fitting = *grid_.fitting;
    const auto floor = shared(path_of(fitting.subject->floor));
    const Point origin = fit_.box.origin() + fitting.from_subject({}) * fit_.scale;
    return pen.line_art({floor, origin, fitting.scale * fit_.scale, Stroke{colour, 2 * margin}});
  }
  const Rect box = fit_.box.inset(-margin);
  Path shape = is_round(grid_) ? Path::circle(box.centre(), std::max(box.width, box.height) / 2)
                               : Path::rectangle(box, 1.3 * margin);
  pen.line_art({shared(std::move(shape)), {}, 1, colour});
}

}  // namespace mazebook::layout
