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

/// What a colour asks of a press, or the most that any colour of a picture or a gradient does.
struct Inking {
  Plates plates = Plates::black;
  double total = 0;     ///< The inks added up, where 1 is one solid. It is 0 for RGB, which does not tell.
  bool unread = false;  ///< Some colours are in a form that cannot be read here.

  void include(const Inking& other);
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
  /// Whether it has a profile or a calibration of its own.
  [[nodiscard]] bool is_calibrated() const { return calibrated_; }
  /// Its inks other than the four of every press.
  [[nodiscard]] std::vector<std::string> spot_inks() const;

  /// As 1, 3 or 4 numbers, for grey, RGB or CMYK. With no numbers, the colour that the space starts at.
  /// It is empty for Lab, spot inks and patterns.
  [[nodiscard]] std::vector<double> plain_colour(std::span<const double> colour) const;
  [[nodiscard]] Inking ink_of(std::span<const double> colour) const;
  /// How dark a grey is, from 0 for white to 1. It is 1 where the numbers do not tell.
  [[nodiscard]] double tint_of(std::span<const double> colour) const;

  /// Reads the pixels. If qpdf cannot decode them, the plates are at worst `mixed`.
  [[nodiscard]] Inking ink_of_picture(const Object& picture) const;
  [[nodiscard]] Inking ink_of_shading(const Object& shading) const;

 private:
  enum class Model : std::uint8_t { grey, rgb, cmyk, lab, named_inks };

  void read_model(Object space);
  [[nodiscard]] int components() const;
  [[nodiscard]] Plates plates_of(std::span<const double> colour, double tolerance) const;
  [[nodiscard]] Inking ink_of_components(std::span<const double> colour, double tolerance) const;
  [[nodiscard]] Inking ink_of_samples(const Object& stream, double bits, double row_length, const Object& ranges,
                                      std::size_t run) const;
  [[nodiscard]] Inking ink_of_function(const Object& function, int& budget) const;
  [[nodiscard]] Inking ink_of_unread() const;
  [[nodiscard]] std::vector<double> palette_colour(std::size_t index) const;
  /// Through the palette, if there is one. With too few numbers, the colour that the space starts at.
  [[nodiscard]] std::vector<double> components_of(std::span<const double> colour) const;

  Model model_ = Model::grey;  // For a palette or a pattern, that of the underlying space.
  std::vector<std::string> named_inks_;
  std::string palette_;
  bool pattern_ = false;
  bool calibrated_ = false;
};

}  // namespace mazebook::inspect
