#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "base/colour.hpp"
#include "base/path.hpp"

namespace mazebook::art {

/// What becomes of a shape in black ink.
enum class InLineArt : std::uint8_t { by_rule, solid, left_out };

/// One shape of a drawing. It is filled, and then its edge is drawn with a round pen.
struct Layer {
  Path path;  ///< Never empty. An open part is filled as if it were closed.
  std::optional<Colour> fill;
  bool even_odd = false;  ///< The fill rule: otherwise non-zero.
  std::optional<Colour> stroke;
  double stroke_width = 0;
  InLineArt in_line_art = InLineArt::by_rule;
};

/// A picture as vector data: opaque layers, the first at the back. Its units are its own, and y grows downward.
/// Reading and moving one use exact arithmetic alone, so it may decide a maze.
struct Drawing {
  std::vector<Layer> layers;
  bool needs_credit = false;  ///< Its licence asks that a notice go with it.

  /// Tight round the ink, strokes included. There must be a layer.
  [[nodiscard]] Rect bounds() const;
  [[nodiscard]] Drawing placed(Point origin, double scale) const;
  /// As large as fits, in the middle of `box`.
  [[nodiscard]] Drawing fitted(const Rect& box) const;
  /// Left for right, within the same bounds.
  [[nodiscard]] Drawing mirrored() const;
  /// Clockwise about its middle.
  [[nodiscard]] Drawing turned(double turns) const;
};

/// For a drawing that outlives its users, as a built-in one does.
inline std::shared_ptr<const Drawing> share(const Drawing& lasting) { return {std::shared_ptr<void>(), &lasting}; }

/// Whether filling the layer would paint `point`.
bool covers(const Layer& layer, Point point);

}  // namespace mazebook::art
