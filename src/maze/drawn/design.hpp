#pragma once

#include <cstdint>
#include <vector>

#include "art/drawing.hpp"
#include "art/pieces.hpp"
#include "base/random.hpp"
#include "maze/drawn/field.hpp"
#include "maze/drawn/grains.hpp"
#include "maze/drawn/photo.hpp"

namespace mazebook::maze::drawn {

/// Of a design, to a cell width. The middle of each dot is the middle of a pixel.
constexpr int kPixels = 5 * kDots;

enum class Role : std::uint8_t { floor, solid, white, hatched };

struct Part {
  Role role = Role::floor;
  double tone = 0;  ///< From 0, the lightest walls, to 1.
  Grain grain;
  bool ground = false;  ///< It lies round the subject.
};

/// What a maze is to show.
struct Design {
  Size size;
  RunRows rows;  ///< A run's label is its part.
  std::vector<Part> parts;
  // A photograph's, and otherwise empty.
  Field<float> tones;  ///< In place of the parts' own.
  Field<float> edges;  ///< Lanes are laid first where it is highest.
};

/// Paints parts over each other, the first of them everywhere.
class Collage {
 public:
  Collage(Size size, Part ground);

  [[nodiscard]] int add(Part part);
  void paint(const Path& shape, int part);
  void paint(const Path& shape, Part part) { paint(shape, add(std::move(part))); }
  [[nodiscard]] Design finish() &&;

 private:
  Design design_;
  Drawing drawing_;
  std::vector<int> part_of_layer_;
};

/// How large and how thick a piece of a design is, in cell widths.
struct Bulk {
  double area = 0;
  double thickness = 0;

  [[nodiscard]] bool holds_passage() const { return area >= 5 && thickness >= (area < 25 ? 1.15 : 0.9); }
};

/// `rows` are labelled with the numbers of `pieces`.
std::vector<Bulk> bulks_of(const RunRows& rows, const std::vector<Piece>& pieces);

/// `margin` leaves room for a passage all round it.
Design picture_design(const Drawing& drawing, Size size, double margin, Random& random);
Design photo_design(const Photo& photo, Size size);
/// Waves, whirls or wood grain.
Design abstract_design(Size size, Random& random);
/// A mandala, a rose window, a knot or a tiling.
Design ornament_design(Size size, Random& random);

inline double between(Random& random, double least, double most) { return least + (most - least) * random.fraction(); }

inline Rect box_of(Size size) { return {0, 0, 1.0 * size.columns, 1.0 * size.rows}; }

}  // namespace mazebook::maze::drawn
