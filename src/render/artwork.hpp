#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "base/diagnostic.hpp"
#include "base/geometry.hpp"
#include "base/pixels.hpp"

using cairo_t = struct _cairo;

namespace mazebook::render {

enum class Viewing : std::uint8_t {
  faithful,      ///< As a viewer shows it: upright, and through its colour profile.
  format_1_mask  ///< With no profile, and a PNG as it is stored. These pixels decide released mazes.
};

/// A decoded PNG, JPEG, WebP or SVG.
class Artwork {
 public:
  /// `name` is for messages, and its extension marks an SVG. Throws an InputError if the picture is damaged or too
  /// large.
  Artwork(std::string_view bytes, const std::string& name, Viewing viewing = Viewing::faithful);

  [[nodiscard]] bool is_vector() const { return is_vector_; }
  /// False if it may let anything show through.
  [[nodiscard]] bool is_opaque() const { return is_opaque_; }
  /// In pixels; of an SVG, only the proportions matter.
  [[nodiscard]] Extent size() const { return size_; }
  /// To each unit of that size: 1, or for an SVG that of its coarsest photo, if it has any.
  [[nodiscard]] std::optional<double> pixels_a_unit() const { return pixels_a_unit_; }
  /// What is not drawn as it should be. A lost part has the severity `of_loss`.
  [[nodiscard]] std::vector<Diagnostic> flaws(Severity of_loss = Severity::error) const;

  /// Draws it from the origin, stretched to `size`.
  void draw(cairo_t* context, Extent size) const;
  /// Scaled down to fit `longest_side`. An SVG is drawn at that size.
  [[nodiscard]] Pixels pixels(int longest_side) const;
  /// The same, on white.
  [[nodiscard]] Pixels flattened(int longest_side) const;

 private:
  [[nodiscard]] Pixels drawn(int longest_side, bool on_white) const;

  std::function<void(cairo_t*)> paint_;
  Extent size_;
  bool is_vector_ = false;
  bool is_opaque_ = false;
  std::optional<double> pixels_a_unit_;
  std::vector<Diagnostic> flaws_;
};

/// Any picture, upright and in sRGB, as `Artwork::pixels` gives it. Throws an InputError if a part cannot be drawn.
Pixels read_pixels(std::string_view bytes, const std::string& name, int longest_side);

/// Rounded up, and within what Cairo can draw.
int whole_pixels(double count);

}  // namespace mazebook::render
