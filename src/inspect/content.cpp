#include "inspect/content.hpp"

#include <fmt/format.h>

#include <map>
#include <qpdf/QPDFMatrix.hh>
#include <qpdf/QPDFPageObjectHelper.hh>

#include "base/text.hpp"
#include "inspect/content_rules.hpp"
#include "inspect/operations.hpp"
#include "inspect/structure.hpp"

namespace mazebook::inspect {
namespace {

constexpr std::size_t kMostCachedOperations = 100'000;

struct Paint {
  std::shared_ptr<const ColourSpace> space = std::make_shared<ColourSpace>();
  std::vector<double> colour;
  Object pattern = Object::newNull();
};

struct GraphicsState {
  QPDFMatrix ctm;
  Paint fill;
  Paint stroke;
  double line_width = 1;
  Object font = Object::newNull();
  double font_size = 0;
  double glyph_scale = 1;
  double text_mode = 0;
  /// A glyph is measured as type, and not by its own lines or pixels.
  bool in_glyph = false;
  /// In a glyph or a pattern that takes the colour in which it is used.
  bool colour_fixed = false;
};

/// One content stream as it runs.
struct Frame {
  Object resources;
  GraphicsState state;
  QPDFMatrix base = state.ctm;  // Patterns are fixed to this, and not to the current matrix.
  QPDFMatrix text_matrix;
  std::vector<GraphicsState> saved;

  [[nodiscard]] Object resource(const std::string& kind, const Object& name) const {
    return entry(entry(resources, kind), name_of(name));
  }
};

/// A Type 3 font need not have an em of one unit. Where its glyphs are far taller, their height stands for the em.
double glyph_scale_of(const Object& font) {
  const Object box = entry(font, "/FontBBox");
  const double height = std::abs((number_or(item(box, 3), 0) - number_or(item(box, 1), 0)) *
                                 number_or(item(entry(font, "/FontMatrix"), 3), 0));
  return height > 2 ? height : 1;
}

/// The drawings of a Type 3 font's glyphs for `codes`.
std::vector<Object> glyphs_of(const Object& font, const std::string& codes) {
  std::vector<Object> glyphs;
  if (entry(font, "/CharProcs").isNull()) return glyphs;
  double code = 0;
  for (Object difference : items(entry(entry(font, "/Encoding"), "/Differences"))) {
    if (difference.isNumber()) {
      code = difference.getNumericValue();
      continue;
    }
    if (code >= 0 && code < 256 && codes.find(static_cast<char>(static_cast<int>(code))) != std::string::npos)
      glyphs.push_back(entry(entry(font, "/CharProcs"), name_of(difference)));
    ++code;
  }
  return glyphs;
}

class Walker {
 public:
  Walker(Document& document, const ContentRules& rules) : document_(document), rules_(rules) {}

  void walk_page(int number) {
    if (cached_operations_ > kMostCachedOperations) {
      forms_.clear();
      cached_operations_ = 0;
    }
    steps_ = 0;
    patterns_seen_.clear();
    glyphs_seen_.clear();
    rules_.turn_to(number);

    const Object page = document_.page(number);
    rules_.group(page);
    GraphicsState state;
    state.ctm.scale(user_unit(page), user_unit(page));
    Frame frame{QPDFPageObjectHelper(page).getAttribute("/Resources", false), std::move(state)};
    run(read_operations(document_, page, number), frame);
  }

 private:
  void run(const std::vector<Operation>& operations, Frame& frame) {
    steps_ += operations.size();
    if (steps_ > kMostSteps) throw too_complex(document_, rules_.page());
    for (const Operation& operation : operations) {
      const Object last = operation.operands.empty() ? null_ : operation.operands.back();
      change_state(operation, last, frame);
      if (!frame.state.colour_fixed) change_colour(operation, last, frame);
      draw(operation.name, last, frame);
    }
  }

  void change_state(const Operation& operation, const Object& last, Frame& frame) {
    const std::string_view name = operation.name;
    GraphicsState& state = frame.state;
    if (name == "q") {
      if (frame.saved.size() == kMostSavedStates) throw too_complex(document_, rules_.page());
      frame.saved.push_back(state);
    } else if (name == "Q" && !frame.saved.empty()) {
      state = std::move(frame.saved.back());
      frame.saved.pop_back();
    } else if (name == "cm") {
      state.ctm.concat(matrix_of(operation.operands));
    } else if (name == "w") {
      state.line_width = number_or(last, state.line_width);
    } else if (name == "BT" || name == "Tm") {
      frame.text_matrix = matrix_of(operation.operands);
    } else if (name == "d1") {
      state.colour_fixed = true;
    } else if (name == "Tr") {
      state.text_mode = number_or(last, 0);
    } else if (name == "Tf" && operation.operands.size() == 2) {
      choose_font(frame.resource("/Font", operation.operands[0]), last, state);
    } else if (name == "gs") {
      const Object changes = frame.resource("/ExtGState", last);
      rules_.effects(changes);
      state.line_width = number_or(entry(changes, "/LW"), state.line_width);
      if (Object font = entry(changes, "/Font"); font.isArray()) choose_font(item(font, 0), item(font, 1), state);
    }
  }

  void choose_font(const Object& font, const Object& size, GraphicsState& state) {
    rules_.font(font);
    state.font = font;
    state.font_size = std::abs(number_or(size, 0));
    state.glyph_scale = glyph_scale_of(font);
  }

  static void change_colour(const Operation& operation, const Object& last, Frame& frame) {
    static const std::map<std::string, std::string> device_spaces{
        {"g", "/DeviceGray"}, {"rg", "/DeviceRGB"}, {"k", "/DeviceCMYK"}};
    // An operator in capitals sets for strokes what its twin in lower case sets for fills.
    const std::string name = ascii_lowercase(operation.name);
    Paint& paint = name == operation.name ? frame.state.fill : frame.state.stroke;
    if (const auto device = device_spaces.find(name); device != device_spaces.end()) {
      paint = {std::make_shared<ColourSpace>(Object::newName(device->second), frame.resources),
               numbers_in(operation.operands)};
    } else if (name == "cs") {
      paint = {std::make_shared<ColourSpace>(last, frame.resources)};
    } else if (name == "sc" || name == "scn") {
      paint = {paint.space, numbers_in(operation.operands), frame.resource("/Pattern", last)};
    }
  }

  void draw(std::string_view name, const Object& last, const Frame& frame) {
    const bool both = name == "B" || name == "B*" || name == "b" || name == "b*";
    if (both || name == "f" || name == "f*" || name == "F") apply(frame.state.fill, frame);
    if (both || name == "S" || name == "s") {
      apply(frame.state.stroke, frame);
      if (!frame.state.in_glyph) rules_.line(std::abs(frame.state.line_width) * least_scale(frame.state.ctm));
    }
    if (shows_text(name)) draw_text(shown_bytes(last), frame);
    if (name == "sh") draw_shading(frame.resource("/Shading", last), frame);
    if (name == "EI") draw_picture(last, frame);
    if (name == "Do") {
      const Object object = frame.resource("/XObject", last);
      const std::string kind = name_of(entry(object, "/Subtype"));
      if (kind == "/Image") draw_picture(object, frame);
      if (kind == "/Form") draw_form(object, frame.state, frame);
    }
  }

  void draw_text(const std::string& codes, const Frame& frame) {
    if (codes.find_first_not_of(' ') == std::string::npos) return;
    const GraphicsState& state = frame.state;
    // The modes are fill, stroke, both and neither, and then the same four with clipping.
    const double mode = std::fmod(state.text_mode, 4);
    if (mode == 3) return;
    if (mode != 1) apply(state.fill, frame);
    if (mode != 0) apply(state.stroke, frame);
    QPDFMatrix m = state.ctm;
    m.concat(frame.text_matrix);
    // The height square to the baseline, which slanting and condensing leave alone.
    const double along = std::hypot(m.a, m.b);
    if (along > 0) rules_.type(state.font_size * state.glyph_scale * std::abs(m.a * m.d - m.b * m.c) / along);

    const Frame in_font{resources_of(state.font, frame)};
    for (Object& glyph : glyphs_of(state.font, codes)) {
      if (glyphs_seen_.insert(glyph.getObjGen()).second)
        draw_form(glyph, {.fill = state.fill, .stroke = state.fill, .in_glyph = true}, in_font);
    }
  }

  static Object resources_of(const Object& holder, const Frame& caller) {
    Object own = entry(holder, "/Resources");
    return own.isDictionary() ? own : caller.resources;
  }

  void apply(const Paint& paint, const Frame& frame) {
    if (!paint.space->is_pattern() || !paint.colour.empty()) {
      const Inking ink = paint.space->ink_of(paint.colour);
      rules_.space(*paint.space);
      rules_.ink(ink);
      if (ink.plates != Plates::coloured) rules_.tint(paint.space->tint_of(paint.colour));
    }
    Object pattern = paint.pattern;
    if (pattern.isDictionary()) {
      rules_.effects(entry(pattern, "/ExtGState"));
      draw_shading(entry(pattern, "/Shading"), frame);
    } else if (pattern.isStream() && patterns_seen_.emplace(pattern.getObjGen(), least_scale(frame.base)).second) {
      draw_form(pattern, {.ctm = frame.base, .colour_fixed = number_or(entry(pattern, "/PaintType"), 1) == 2}, frame);
    }
  }

  void draw_shading(const Object& shading, const Frame& frame) {
    const ColourSpace space(entry(shading, "/ColorSpace"), frame.resources);
    rules_.space(space);
    rules_.ink(space.ink_of_shading(shading));
  }

  void draw_picture(Object picture, const Frame& frame) {
    if (!picture.isStream()) return;
    const QPDFMatrix& m = frame.state.ctm;
    rules_.picture(picture);
    if (!frame.state.in_glyph) rules_.resolution(picture, {std::hypot(m.a, m.b), std::hypot(m.c, m.d)});
    if (Object stencil = entry(picture, "/ImageMask"); stencil.isBool() && stencil.getBoolValue()) {
      apply(frame.state.fill, frame);
      return;
    }
    const ColourSpace space(entry(picture, "/ColorSpace"), frame.resources);
    rules_.space(space);
    if (!rules_.judges_pixels(space)) return;
    const auto [known, is_new] = picture_inks_.try_emplace(picture.getObjGen());
    if (is_new) known->second = space.ink_of_picture(picture);
    rules_.ink(known->second);
  }

  void draw_form(Object form, GraphicsState state, const Frame& caller) {
    if (!form.isStream()) return;
    const QPDFObjGen id = form.getObjGen();
    if (!open_forms_.insert(id).second) throw draws_itself(document_, rules_.page());
    if (open_forms_.size() > kDeepestForms) throw too_complex(document_, rules_.page());
    if (!forms_.contains(id)) {
      forms_[id] = read_operations(document_, form, rules_.page());
      cached_operations_ += forms_[id].size();
    }
    rules_.group(form);
    state.ctm.concat(matrix_of(items(entry(form, "/Matrix"))));
    Frame frame{resources_of(form, caller), std::move(state)};
    run(forms_[id], frame);
    open_forms_.erase(id);
  }

  Document& document_;
  ContentRules rules_;
  const Object null_ = Object::newNull();
  std::map<QPDFObjGen, std::vector<Operation>> forms_;
  std::map<QPDFObjGen, Inking> picture_inks_;
  std::set<QPDFObjGen> open_forms_;
  std::set<std::pair<QPDFObjGen, double>> patterns_seen_;  // With the scale.
  std::set<QPDFObjGen> glyphs_seen_;
  std::size_t cached_operations_ = 0;
  std::size_t steps_ = 0;
};

}  // namespace

void check_content(Document& document, const std::vector<int>& pages, Printer printer, Paper paper,
                   Findings& findings) {
  Walker walker(document, {printer, paper, has_press_profile(document), findings});
  for (const int page : pages) walker.walk_page(page);
}

}  // namespace mazebook::inspect
