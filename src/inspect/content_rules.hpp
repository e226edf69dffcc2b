#pragma once

#include "inspect/colour.hpp"
#include "inspect/findings.hpp"

namespace mazebook::inspect {

/// Judges each thing that a page paints. Sizes are as printed, in points.
class ContentRules {
 public:
  ContentRules(Printer printer, Paper paper, bool has_press_profile, Findings& findings)
      : rules_(rules_of(printer)),
        black_interior_(rules_.press && !is_colour(paper)),
        bars_profiles_(rules_.pdf_x && (black_interior_ || !has_press_profile)),
        findings_(findings) {}

  void turn_to(int page) { page_ = page; }
  [[nodiscard]] int page() const { return page_; }
  /// Whether any rule turns on the pixels of a picture in `space`, which are slow to read.
  [[nodiscard]] bool judges_pixels(const ColourSpace& space) const {
    return black_interior_ || (rules_.most_ink > 0 && !space.needs_profile());
  }

  void font(const Object& font);
  void type(double size);
  void line(double width);
  void space(const ColourSpace& space);
  void ink(const Inking& inking);
  void tint(double share);
  void picture(const Object& picture);
  void resolution(const Object& picture, Extent size);
  /// An ExtGState dictionary.
  void effects(const Object& state);
  /// Of a page or a form.
  void group(const Object& holder);

 private:
  void transparency(const Message& kind);

  const PrinterRules& rules_;
  bool black_interior_;
  bool bars_profiles_;
  Findings& findings_;
  int page_ = 0;
};

bool is_embedded(const Object& font);

}  // namespace mazebook::inspect
