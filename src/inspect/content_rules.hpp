#pragma once

#include "inspect/colour.hpp"
#include "inspect/findings.hpp"

namespace mazebook::inspect {

/// Judges each thing that a page paints. Sizes are as printed, in points.
class ContentRules {
 public:
  ContentRules(Printer printer, Paper paper, bool has_press_profile, Findings& findings)
      : rules_(rules_of(printer)),
        black_interior_(rules_.press && paper != Paper::colour),
        bars_rgb_(rules_.pdf_x && !black_interior_ && !has_press_profile),
        findings_(findings) {}

  void turn_to(int page) { page_ = page; }
  [[nodiscard]] int page() const { return page_; }
  [[nodiscard]] bool black_interior() const { return black_interior_; }

  void font(const Object& font);
  void type(double size);
  void line(double width);
  void space(const ColourSpace& space);
  void ink(Plates ink);
  void tint(double share);
  void picture(const Object& picture, Extent size);
  /// An ExtGState dictionary.
  void effects(const Object& state);
  /// Of a page or a form.
  void group(const Object& holder);

 private:
  void transparency(const std::string& kind);

  const PrinterRules& rules_;
  bool black_interior_;
  bool bars_rgb_;
  Findings& findings_;
  int page_ = 0;
};

}  // namespace mazebook::inspect
