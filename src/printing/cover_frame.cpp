#include "printing/cover_frame.hpp"

namespace mazebook::printing {
namespace {

constexpr double kWordMargin = inches(0.25);
constexpr double kBarcodeClearance = inches(0.25);

/// How a binding builds on the trim.
struct Construction {
  double wrap = 0;
  Extent overhang;  // How much larger than a page a board is.
  double hinge = 0;
  double barcode_foot = kBarcodeClearance;
};

Construction construction_of(const Product& product) {
  if (product.binding == Binding::paperback) return {kBleed};
  if (product.binding == Binding::coil) return {kBleed, {}, kCoilBite};
  if (product.printer == Printer::kdp)
    return {millimetres(15), {millimetres(5), millimetres(6)}, millimetres(10), inches(0.375)};
  return {inches(0.75), {inches(0.125), inches(0.25)}, inches(0.25), inches(0.375)};
}

CoverFrame framed(Extent trim, double spine, const Construction& made) {
  const Extent panel{trim.width + made.overhang.width, trim.height + made.overhang.height};
  CoverFrame frame{{2 * panel.width + spine + 2 * made.wrap, panel.height + 2 * made.wrap}};
  frame.inked = frame.sheet();
  frame.trim = frame.sheet().inset(made.wrap);
  frame.back = {made.wrap, made.wrap, panel.width, panel.height};
  frame.spine = {frame.back.right(), made.wrap, spine, panel.height};
  frame.front = frame.back.moved({panel.width + spine, 0});
  frame.hinge = made.hinge;
  frame.back_safe = frame.back.inset(kWordMargin);
  frame.back_safe.width -= made.hinge;
  frame.front_safe = frame.back_safe.moved({panel.width + spine + made.hinge, 0});
  return frame;
}

}  // namespace

CoverFrame frame_cover(const Product& product, double spine) {
  const PrinterRules& rules = rules_of(product.printer, product.binding);
  const Construction made = construction_of(product);
  CoverFrame frame = framed(product.trim, spine, made);
  frame.spine_safe = frame.spine.inset(
      spine < inches(0.35) ? rules.narrow_spine_text_clearance : rules.spine_text_clearance, kWordMargin);
  frame.barcode = {frame.back.right() - made.hinge - kBarcodeClearance - rules.barcode.width,
                   frame.back.bottom() - made.barcode_foot - rules.barcode.height, rules.barcode.width,
                   rules.barcode.height};
  return frame;
}

CoverFrame bound_on_right(CoverFrame frame) {
  for (Rect* part : {&frame.back, &frame.front, &frame.back_safe, &frame.front_safe, &frame.barcode})
    part->x = frame.media.width - part->right();
  return frame;
}

CoverFrame frame_front_sheet(Extent trim) {
  CoverFrame frame{trim};
  frame.trim = frame.sheet();
  frame.inked = frame.front = frame.front_safe = frame.trim.inset(rules_of(Printer::home).margin);
  return frame;
}

}  // namespace mazebook::printing
