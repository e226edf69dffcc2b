#pragma once

#include <map>
#include <optional>
#include <qpdf/QPDFMatrix.hh>

#include "inspect/colour.hpp"
#include "inspect/findings.hpp"
#include "inspect/insert/laying.hpp"

namespace mazebook::inspect {

/// A colour as it is to be written.
struct Restated {
  std::vector<double> colour;  ///< Grey, RGB or CMYK.
  bool greyed = false;
  bool darkened = false;
  bool thinned = false;
};

/// Brings what a page paints within a printer's rules where that is safe, and notes each change that can be seen.
class Mending {
 public:
  Mending(Document& document, const HostBook& book, Findings& changes)
      : document_(document),
        rules_(rules_of(book.printer)),
        black_(rules_.press && !is_colour(book.paper)),
        changes_(changes) {}

  void turn_to(int page) { page_ = page; }
  [[nodiscard]] int page() const { return page_; }
  [[nodiscard]] bool for_press() const { return rules_.press; }

  /// Nothing, whatever the colour, for a space that is to stay as it is.
  [[nodiscard]] std::optional<Restated> restate(const ColourSpace& space, std::span<const double> colour) const;
  /// It has been painted with.
  void used(const Restated& paint);

  /// The width at which to draw a line instead, in the units of `ctm`, if it is too thin.
  std::optional<double> thicken(double width, const QPDFMatrix& ctm);

  /// Drops a grey or CMYK profile that may not stay, and an alpha channel that hides nothing.
  void picture(Object picture, const Object& resources);

  /// An embedded font whose only glyph is a space as wide as `font`'s, or null if `codes` may draw anything else.
  Object stand_in_for(const Object& font, const std::string& codes);

 private:
  Document& document_;
  const PrinterRules& rules_;
  bool black_;
  Findings& changes_;
  int page_ = 0;
  std::map<QPDFObjGen, bool> pictures_;  // Whether each is turned to grey.
  std::map<double, Object> spaces_;      // By width.
};

}  // namespace mazebook::inspect
