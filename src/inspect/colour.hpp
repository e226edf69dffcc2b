#pragma once

#include <cstdint>
#include <span>

#include "inspect/document.hpp"

namespace mazebook::inspect {

/// From the best for a black interior to the worst.
enum class Plates : std::uint8_t {
  black,  ///< Black or a tint of it.
  mixed,  ///< It looks grey, but is given as RGB or as several inks.
  coloured
};

class ColourSpace {
 public:
  /// DeviceGray.
  ColourSpace() = default;
  /// `space` is an array, the name of a device space, or a name in `resources`.
  ColourSpace(Object space, const Object& resources);

  [[nodiscard]] bool is_pattern() const { return pattern_; }
  /// Whether colours are RGB or Lab, which a press cannot print without a profile.
  [[nodiscard]] bool needs_profile() const { return model_ == Model::rgb || model_ == Model::lab; }
  [[nodiscard]] Plates ink_of(std::span<const double> colour) const;
  /// How dark a grey is, from 0 for white to 1. It is 1 where the numbers do not tell.
  [[nodiscard]] double tint_of(std::span<const double> colour) const;

  /// Reads the pixels. If they are in a form that qpdf cannot decode, the ink is at worst `mixed`.
  [[nodiscard]] Plates ink_of_picture(const Object& picture) const;
  [[nodiscard]] Plates ink_of_shading(const Object& shading) const;

 private:
  enum class Model : std::uint8_t { grey, rgb, cmyk, lab, named_inks };

  void read_model(Object space);
  [[nodiscard]] int components() const;
  [[nodiscard]] Plates ink_of_components(std::span<const double> colour, double tolerance) const;
  [[nodiscard]] Plates ink_of_samples(Object stream, bool inverted) const;
  [[nodiscard]] Plates ink_of_unread() const;
  [[nodiscard]] std::vector<double> palette_colour(std::size_t index) const;

  Model model_ = Model::grey;  // For a palette or a pattern, that of the underlying space.
  std::vector<Plates> named_inks_;
  std::string palette_;
  bool pattern_ = false;
};

}  // namespace mazebook::inspect
