#include "layout/figure/fitted_figure.hpp"

#include "art/line_art.hpp"
#include "layout/figure/strokes.hpp"
#include "maze/fitted/fitting.hpp"

namespace mazebook::layout {
namespace {

// As a share of the cell. With kOutlineClearance, it leaves every passage 0.45 clear.
constexpr double kBoldestOutline = 0.15;
// As a share of the picture's longer side. A bolder line would swallow an eye.
constexpr double kBoldestDetail = 0.0058;

// In black ink a line between two colours of the floor would be taken for a wall, so the darker gets one flat tint,
// light enough to colour over. So does dark art that is too large to be solid.
constexpr Colour kFloorShade = Colour::grey(0.88);

/// Light enough for a pencil line and the walls to show on, and no lighter, since colour helps to name the picture.
Colour floor_tint(Colour colour) {
  constexpr double kDarkestFloor = 0.79;
  const double luma = std::min(colour.luma(), 0.99);
  const double whiteness = std::max(0.42, (kDarkestFloor - luma) / (1 - luma));
  const Colour pale = colour.mixed(kWhite, whiteness);
  // White alone would turn brown to grey, so a dark colour gets some of its hue back.
  const double level = pale.luma();
  const double tinge = std::max({pale.red, pale.green, pale.blue}) - level + 1e-9;
  const double richer = std::min({0.58 / (1 - whiteness), (1 - level) / tinge, std::max(0.11 / tinge, 1.0)});
  return Colour::grey(level).mixed(pale, richer);
}

class SubjectPainter {
 public:
  SubjectPainter(Pen& pen, const Fitting& fitting, const MazeFit& fit)
      : pen_(pen),
        subject_(fitting.subject),
        origin_(fit.box.origin() + fitting.from_subject({}) * fit.scale),
        scale_(fitting.scale * fit.scale) {}

  void fill_floor(Colour colour) const { pen_.line_art({shared(path_of(subject_->floor)), origin_, scale_, colour}); }

  void paint_picture() const {
    for (const Coat& coat : colour_coats(subject_->drawing)) paint(coat, coat.colour);
  }

  void paint_pale_picture() const {
    if (subject_->under_lines) fill_floor(floor_tint(*subject_->under_lines));
    for (const Coat& coat : colour_coats(subject_->drawing)) {
      if (!subject_->under_lines || coat.colour.luma() >= kLineLuma) paint(coat, floor_tint(coat.colour));
    }
  }

  void paint_shaded_picture() const {
    for (const Coat& coat : colour_coats(subject_->drawing))
      paint(coat, coat.colour.luma() < subject_->shaded_below ? kFloorShade : kWhite);
  }

  void paint_art(Stroke line) const {
    if (subject_->art.empty()) return;
    Group group = pen_.record([&] {
      if (!pen_.black_ink()) return paint_picture();
      for (const Coat& coat : line_art_coats(subject_->drawing, pen_.printable_width(0.75 * line.width) / scale_)) {
        const bool dark = coat.colour == kWhite && coat.layer->fill.value_or(kWhite).luma() < kLineLuma;
        paint(coat, dark ? kFloorShade : coat.colour);
      }
    });
    group.clip = subject_->art.placed(origin_, scale_);
    pen_.add(std::move(group));
    pen_.line_art({{subject_, &subject_->art}, origin_, scale_, line});
  }

 private:
  void paint(const Coat& coat, Colour colour) const {
    LineArt art{{subject_, &coat.layer->path}, origin_, scale_, colour, coat.layer->even_odd};
    if (coat.stroke_width > 0) art.paint = Stroke{colour, coat.stroke_width * scale_};
    pen_.line_art(std::move(art));
  }

  Pen& pen_;
  std::shared_ptr<const Subject> subject_;
  Point origin_;
  double scale_;
};

}  // namespace

void draw_subject(Pen& pen, const Maze& maze, const MazeArt& art, const Template& look, const MazeFit& fit) {
  const Grid& grid = *maze.grid;
  const double wall = WallMeasures(pen, art, look, fit).wall;
  const SubjectPainter painter(pen, *grid.fitting, fit);
  const bool tubes = art.corridor_width > 0;
  if (!pen.black_ink() && !grid.fitting->subject->drawing.layers.empty()) {
    tubes ? painter.paint_picture() : painter.paint_pale_picture();
  } else if (!tubes && grid.fitting->subject->shaded_below > 0 && !grid.fitting->subject->under_lines) {
    painter.paint_shaded_picture();
  } else {
    painter.fill_floor(tubes ? look.walls.fill : kWhite);
  }
  if (!tubes) paint_strokes(pen, maze, art, look, fit);

  const double side = std::max(fit.box.width, fit.box.height);
  const double bold = std::max(std::min({2 * wall, wall + 0.003 * side, kBoldestOutline * fit.cell}), wall);
  const Stroke detail{look.walls.colour, std::min(bold, kBoldestDetail * side)};
  painter.paint_art(detail);
  pen.line_art({art.art_edges, fit.box.origin(), fit.scale, detail});
  pen.line_art({art.outline, fit.box.origin(), fit.scale, Stroke{look.walls.colour, bold}});
  if (tubes) paint_strokes(pen, maze, art, look, fit);
}

bool touches_maze(const Grid& grid, const MazeFit& fit, const Rect& box) {
  if (!box.overlaps(fit.box)) return false;
  if (!grid.fitting || grid.fitting->subject->drawing.layers.empty()) return true;
  const Rect local = box.moved(fit.box.origin() * -1);
  return grid.fitting->covers(
      {local.x / fit.scale, local.y / fit.scale, local.width / fit.scale, local.height / fit.scale});
}

}  // namespace mazebook::layout
