#include "inspect/insert/rewriter.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/text.hpp"
#include "inspect/insert/content_writer.hpp"

namespace mazebook::inspect {
namespace {

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

bool builds_path(std::string_view name) { return is_one_of(name, {"m", "l", "c", "v", "y", "h", "re", "W", "W*"}); }
bool strokes_path(std::string_view name) { return is_one_of(name, {"S", "s", "B", "B*", "b", "b*"}); }
bool fills_path(std::string_view name) { return is_one_of(name, {"f", "f*", "F", "B", "B*", "b", "b*"}); }

/// Whether `area` lies well above or well below the endless baseline of text at `m`, whose em is 1.
bool is_off_the_line(const Area& area, const QPDFMatrix& m) {
  if (area.is_empty() || area.is_endless()) return area.is_empty();
  const double reach = 1.5 * std::abs(m.a * m.d - m.b * m.c);
  const auto beyond = [&](double side) {
    return std::ranges::all_of(area.corners(), [&](Point p) {
      return side * cross({m.a, m.b}, p - Point{m.e, m.f}) > reach;
    });
  };
  return beyond(1) || beyond(-1);
}

}  // namespace

/// For fills, or for strokes.
struct Rewriter::Pen {
  std::shared_ptr<const ColourSpace> space = std::make_shared<ColourSpace>();
  std::string space_name = "/DeviceGray";
  Restated colour;
};

struct Rewriter::State {
  QPDFMatrix ctm;
  Area shown = Area::everywhere();
  std::array<Pen, 2> pens;
  double line_width = 1;
  Object font = Object::newNull();
  double font_size = 0;
  /// A font is selected only when it draws, so that one which never does is left behind.
  std::string selected_font;
  double text_mode = 0;
  double leading = 0;
  double rise = 0;
};

/// One content stream as it is copied.
class Rewriter::Stream {
 public:
  Stream(Rewriter& owner, State state, const Object& resources)
      : owner_(owner), mending_(owner.mending_), resources_(resources), state_(std::move(state)), base_(state_.ctm) {}

  Object copy(const Object& form) {
    each_operation(owner_.document_, form, mending_.page(), [&](const Operation& operation) { take(operation); });
    for (std::size_t i = 0; i < saved_.size(); ++i) out_.write("Q");
    return out_.finish(owner_.document_, form);
  }

 private:
  void take(const Operation& operation) {
    const std::string& name = operation.name;
    if (builds_path(name)) return extend_path(operation);
    if (++owner_.steps_ > 2 * kMostSteps) throw too_complex(owner_.document_, mending_.page());
    const Object last = operation.operands.empty() ? Object::newNull() : operation.operands.back();
    if (name == "n" || strokes_path(name) || fills_path(name)) return end_path(name);
    if (shows_text(name)) return show_text(operation, last);
    if (is_one_of(ascii_lowercase(name), {"g", "rg", "k", "cs", "sc", "scn"})) return set_colour(operation, last);
    if (is_one_of(name, {"BMC", "BDC", "EMC", "MP", "DP"})) return mark(operation, last);
    if (name == "Do" || name == "EI") return draw_object(name == "Do" ? resource("/XObject", last) : last);
    if (name == "sh" && !hidden() && !state_.shown.is_empty()) return use("/Shading", resource("/Shading", last), name);
    if (name == "gs") return apply_settings(resource("/ExtGState", last));
    if (name == "Tf" && operation.operands.size() == 2)
      return choose_font(resource("/Font", operation.operands[0]), last);
    if (name == "sh" || name == "Tf" || (name == "Q" && saved_.empty())) return;
    change_state(operation, last);
    out_.write(spelt(operation));
  }

  void change_state(const Operation& operation, const Object& last) {
    const std::string& name = operation.name;
    if (name == "q") {
      if (saved_.size() == kMostSavedStates) throw too_complex(owner_.document_, mending_.page());
      saved_.push_back(state_);
    } else if (name == "Q") {
      state_ = std::move(saved_.back());
      saved_.pop_back();
    }
    if (name == "cm") state_.ctm.concat(matrix_of(operation.operands));
    if (name == "w") state_.line_width = number_or(last, state_.line_width);
    if (name == "Tr") state_.text_mode = number_or(last, 0);
    if (name == "Ts") state_.rise = number_or(last, 0);
    if (name == "TL" || name == "TD") state_.leading = (name == "TL" ? 1 : -1) * number_or(last, 0);
    if (name == "BT" || name == "Tm") line_ = matrix_of(operation.operands);
    if (name == "T*") line_.translate(0, -state_.leading);
    if ((name == "Td" || name == "TD") && operation.operands.size() == 2)
      line_.translate(number_or(operation.operands[0], 0), number_or(last, 0));
  }

  void apply_settings(const Object& settings) {
    state_.line_width = number_or(entry(settings, "/LW"), state_.line_width);
    if (Object font = entry(settings, "/Font"); font.isArray()) {
      choose_font(item(font, 0), item(font, 1));
      state_.selected_font.clear();
    }
    use("/ExtGState", settings, "gs");
  }

  /// Marks are dropped: they serve a structure that stays behind.
  void mark(const Operation& operation, const Object& last) {
    if (operation.name == "EMC" && !marks_.empty()) marks_.pop_back();
    if (operation.name != "BMC" && operation.name != "BDC") return;
    const bool is_layer = operation.operands.size() == 2 && name_of(operation.operands[0]) == "/OC";
    marks_.push_back(hidden() || (is_layer && !owner_.layers_.shows(resource("/Properties", last))));
  }

  void extend_path(const Operation& operation) {
    path_ += spelt(operation) + '\n';
    clips_ |= operation.name.starts_with('W');
    if (operation.name == "m" || operation.name == "re" || pieces_.empty()) pieces_.emplace_back();
    const std::vector<double> n = numbers_in(operation.operands);
    if (operation.name == "re" && n.size() == 4) {
      for (const Point corner : Area{n[0], n[1], n[0] + n[2], n[1] + n[3]}.corners())
        pieces_.back().include(state_.ctm, corner);
      return;
    }
    for (std::size_t i = 0; i + 1 < n.size(); i += 2) pieces_.back().include(state_.ctm, {n[i], n[i + 1]});
  }

  void end_path(const std::string& name) {
    const std::string path = std::exchange(path_, {});
    const std::vector<Area> pieces = std::exchange(pieces_, {});
    const QPDFMatrix& m = state_.ctm;
    const double reach =
        strokes_path(name) ? std::abs(state_.line_width) * std::max(std::hypot(m.a, m.b), std::hypot(m.c, m.d)) : 0;
    // Piece by piece, since the two crop marks at a corner are often one path.
    const auto shows = [&](const Area& piece) { return !piece.grown(reach).within(state_.shown).is_empty(); };
    const bool paints = name != "n" && !hidden() && std::ranges::any_of(pieces, shows);
    if (std::exchange(clips_, false)) {
      const Area extent = std::accumulate(pieces.begin(), pieces.end(), Area(), Area::round);
      if (!extent.is_empty()) state_.shown = state_.shown.within(extent);
      if (!paints) out_.write(path + "n");
    }
    if (!paints) return;
    if (fills_path(name)) mending_.used(state_.pens[0].colour);
    if (strokes_path(name)) mending_.used(state_.pens[1].colour);
    const std::optional<double> width = strokes_path(name) ? mending_.thicken(state_.line_width, m) : std::nullopt;
    out_.write(width ? fmt::format("{:f} w\n{}{}\n{:f} w", *width, path, name, state_.line_width) : path + name);
  }

  void choose_font(const Object& font, const Object& size) {
    state_.font = font;
    state_.font_size = number_or(size, 0);
  }

  [[nodiscard]] bool is_cut_off() const {
    // Where glyphs leave the baseline, or have a scale of their own, there is no telling.
    if (state_.rise != 0 || name_of(entry(state_.font, "/Subtype")) == "/Type3" ||
        name_of(entry(state_.font, "/Encoding")).ends_with('V'))
      return false;
    QPDFMatrix m = state_.ctm;
    m.concat(line_);
    m.scale(state_.font_size, state_.font_size);
    return is_off_the_line(state_.shown, m);
  }

  void show_text(const Operation& operation, Object text) {
    // Two of these operators also move to the next line, and one sets the spacing.
    if (operation.name == "\"" && operation.operands.size() == 3)
      out_.write(
          fmt::format("{:f} Tw {:f} Tc", number_or(operation.operands[0], 0), number_or(operation.operands[1], 0)));
    if (operation.name.size() == 1) take({"T*", {}});
    Object font = state_.font;
    if (!font.isDictionary() || hidden() || is_cut_off()) return;
    if (!is_embedded(font)) {
      if (state_.text_mode == 3 && mending_.for_press()) return;  // As a scan's recognised words, which do not print.
      if (Object blank = mending_.stand_in_for(font, shown_bytes(text)); !blank.isNull()) font = blank;
    }
    const std::string selection = fmt::format("{} {:f} Tf", out_.name_for("/Font", font), state_.font_size);
    if (std::exchange(state_.selected_font, selection) != selection) {
      owner_.rules_.font(font);
      lend_resources(font);
      out_.write(selection);
    }
    if (shown_bytes(text).find_first_not_of(' ') != std::string::npos) mending_.used(state_.pens[0].colour);
    out_.write(text.unparse() + (text.isArray() ? " TJ" : " Tj"));
  }

  /// An old Type 3 font draws with the page's resources, which are renamed here.
  void lend_resources(Object font) const {
    if (name_of(entry(font, "/Subtype")) != "/Type3" || font.hasKey("/Resources") || !Object(resources_).isDictionary())
      return;
    Object lent = Object(resources_).shallowCopy();
    lent.removeKey("/Font");
    font.replaceKey("/Resources", lent);
  }

  /// An operator in capitals sets for strokes what its twin in lower case sets for fills.
  void set_colour(const Operation& operation, Object last) {
    const std::string name = ascii_lowercase(operation.name);
    const bool stroking = name != operation.name;
    Pen& pen = state_.pens[stroking ? 1 : 0];
    Object space = name == "cs"
                       ? last
                       : Object::newName(name == "g" ? "/DeviceGray" : (name == "k" ? "/DeviceCMYK" : "/DeviceRGB"));
    const bool is_named = name == "cs" && !resource("/ColorSpace", last).isNull();
    if (is_named) space = resource("/ColorSpace", last);
    if (!name.starts_with("sc")) pen = {std::make_shared<ColourSpace>(space, Object::newNull()), space.unparse()};

    if (const std::optional<Restated> plain = mending_.restate(*pen.space, numbers_in(operation.operands))) {
      pen.colour = *plain;
      constexpr std::array<std::array<const char*, 2>, 5> kSetters{{{}, {"g", "G"}, {}, {"rg", "RG"}, {"k", "K"}}};
      out_.write(
          fmt::format("{:.4f} {}", fmt::join(plain->colour, " "), kSetters[plain->colour.size()][stroking ? 1 : 0]));
    } else if (is_named) {
      use("/ColorSpace", space, operation.name);
    } else if (name == "scn" && last.isName()) {
      Object pattern = resource("/Pattern", last);
      if (pattern.isStream()) pattern = owner_.rewrite(pattern, {.ctm = base_}, resources_);
      use("/Pattern", pattern, operation.name, operands_of(operation, operation.operands.size() - 1));
    } else {
      out_.write(spelt(operation));
    }
  }

  void draw_object(Object object) {
    if (!object.isStream() || hidden() || !owner_.layers_.shows(entry(object, "/OC"))) return;
    const std::string kind = name_of(entry(object, "/Subtype"));
    if (kind == "/Form") return use("/XObject", owner_.rewrite(object, state_, resources_), "Do");
    if (kind != "/Image" || Area{0, 0, 1, 1}.under(state_.ctm).within(state_.shown).is_empty()) return;
    mending_.picture(object, resources_);
    if (entry(object, "/ImageMask").unparseResolved() == "true") mending_.used(state_.pens[0].colour);
    use("/XObject", object, "Do");
  }

  void use(const std::string& kind, Object object, const std::string& name, const std::string& operands = "") {
    if (!object.isNull()) out_.write(fmt::format("{}{} {}", operands, out_.name_for(kind, object), name));
  }
  [[nodiscard]] Object resource(const std::string& kind, const Object& name) const {
    return entry(entry(resources_, kind), name_of(name));
  }
  [[nodiscard]] bool hidden() const { return !marks_.empty() && marks_.back(); }

  Rewriter& owner_;
  Mending& mending_;
  Object resources_;
  State state_;
  QPDFMatrix base_;  // Patterns are fixed to this, and not to the current matrix.
  QPDFMatrix line_;  // Where the current line of text starts.
  std::vector<State> saved_;
  std::vector<bool> marks_;  // Whether each open mark hides what it holds.
  std::string path_;
  std::vector<Area> pieces_;  // Round each part of that path.
  bool clips_ = false;
  ContentWriter out_;
};

Object Rewriter::rewrite(const Object& form, State state, const Object& outer_resources) {
  state.ctm.concat(matrix_of(items(entry(form, "/Matrix"))));
  state.selected_font.clear();
  const Area box = Area::of(entry(form, "/BBox")).under(state.ctm);
  state.shown = state.shown.within(box);
  if (state.shown.is_empty()) return Object::newNull();

  // A form that shows whole comes out the same wherever it is put, so one copy serves.
  const QPDFMatrix& m = state.ctm;
  std::string key =
      fmt::format("{} {:g} {:g} {:g} {:g} {} {} {} {} {}", Object(form).unparse(), m.a, m.b, m.c, m.d, state.line_width,
                  state.pens[0].space_name, state.pens[1].space_name, state.font.unparse(), state.font_size);
  if (state.shown != box) {
    const auto [left, bottom, right, top] = state.shown;
    key += fmt::format(" {} {} {} {} {} {}", m.e, m.f, left, bottom, right, top);
  }
  if (const auto found = copies_.find(key); found != copies_.end()) return found->second;

  if (!open_forms_.insert(form.getObjGen()).second) throw draws_itself(document_, mending_.page());
  if (open_forms_.size() > kDeepestForms || copies_.size() > kMostSteps / 20)
    throw too_complex(document_, mending_.page());
  Object own = entry(form, "/Resources");
  const Object copy = Stream(*this, std::move(state), own.isDictionary() ? own : outer_resources).copy(form);
  open_forms_.erase(form.getObjGen());
  return copies_[key] = copy;
}

Object Rewriter::rewrite_page(int page, const Object& form, const Area& shown) {
  mending_.turn_to(page);
  rules_.turn_to(page);
  steps_ = 0;
  copies_.clear();
  return rewrite(form, {.shown = shown}, Object::newNull());
}

}  // namespace mazebook::inspect
