#include "layout/cover/cover.hpp"

#include "art/gallery.hpp"
#include "layout/cover/back.hpp"
#include "layout/cover/barcode.hpp"
#include "layout/cover/format1_cover.hpp"
#include "layout/cover/words.hpp"
#include "layout/page/walk.hpp"
#include "layout/scene/credit.hpp"

namespace mazebook::layout {
namespace {

constexpr Colour kTrimGuide{0.9, 0, 0.55};
constexpr Colour kSafeGuide{0, 0.62, 0.9};

void add_guide(Page& page, const Rect& box, Colour colour) {
  if (box.width <= 0) return;
  page.items.emplace_back(LineArt{shared(Path::rectangle(box)), {}, 1, Stroke{colour, 0.75, Stroke::Ends::square}});
}

bool has_format1_cover(const Book& book) {
  return !book.format.designed_covers && book.binding == Binding::paperback && !book.cover.is_styled();
}

/// Draws a design inside a frame.
class CoverComposer {
 public:
  CoverComposer(const Contents& contents, const CoverFrame& frame, const std::optional<CoverPicture>& picture,
                TextMeasurer& type, Diagnostics& diagnostics)
      : book_(contents.book),
        frame_(frame),
        picture_(picture),
        type_(type),
        diagnostics_(diagnostics),
        style_(contents),
        rules_(book_.rules()),
        page_{{frame.media, frame.trim}},
        pen_(page_, type, rules_, frame.trim) {
    rules_.lightest_tint = 0;  // That limit is for black ink, and would turn cream to grey.
  }

  Page compose() && {
    const bool wrapped = picture_ && picture_place(book_, frame_, *picture_) == PicturePlace::wrap;
    const bool has_back = frame_.back.width > 0;
    Rect front = frame_.inked;
    const bool front_on_left = frame_.front.x < frame_.back.x;
    const double fold = front_on_left ? frame_.front.right() : frame_.front.x;
    const Rect left{0, 0, fold, frame_.media.height};
    const Rect right = Rect::between({fold, 0}, {frame_.media.width, frame_.media.height});
    if (has_back) front = front_on_left ? left : right;
    if (has_back) pen_.fill(Path::rectangle(frame_.inked), style_.colours.ground, true);
    if (wrapped) draw_picture_over(pen_, *picture_, frame_.inked, book_.cover.picture_focus);

    // The front is composed first, since the back must credit its pictures.
    Group front_art = draw_front(front, wrapped);
    if (!has_back && owes_credit(front_art.items)) front_art = front_with_credit(front);
    if (has_back) {
      const Rect& back = front_on_left ? right : left;
      pen_.add(draw_panel("cover back", panel_of(back, frame_.back, frame_.back_safe), [&](Canvas& canvas) {
        if (!wrapped) style_.design.backdrop(canvas);
        draw_back(canvas, style_.design, frame_.barcode, wrapped);
        draw_spine(canvas, frame_, wrapped);
        if (owes_credit(front_art.items) || owes_credit(page_.items))
          draw_back_credit(pen_, canvas.panel.safe, frame_.barcode, style_.colours.ground);
      }));
    }
    pen_.add(std::move(front_art));
    if (frame_.barcode.width > 0) pen_.fill(Path::rectangle(frame_.barcode), kWhite);
    if (frame_.barcode.width > 0 && prints_barcode(book_)) draw_barcode(pen_, book_.front.isbn, frame_.barcode);
    return std::move(page_);
  }

 private:
  [[nodiscard]] Panel panel_of(const Rect& bleed, const Rect& face, const Rect& safe) const {
    const auto margin = [&](double share) {
      return std::max(share * std::min(face.width, face.height), rules_.press ? rules_.margin + 3 : 0);
    };
    Rect flat = face.inset(frame_.hinge / 2, 0);
    flat.x += (face.x < frame_.spine.x ? -1 : 1) * frame_.hinge / 2;
    return {bleed, flat, flat.inset(margin(0.05)).without_bottom(margin(0.034) - margin(0.05)).within(safe.inset(3))};
  }

  template <typename Draw>
  Group draw_panel(std::string_view name, const Panel& panel, Draw draw) {
    Canvas canvas = style_.canvas(name, panel, pen_, type_, diagnostics_);
    Group group = pen_.record([&] { draw(canvas); });
    group.clip = Path::rectangle(panel.bleed);
    group.bleeds = true;
    return group;
  }

  Group draw_front(const Rect& bleed, bool wrapped) {
    return draw_panel("cover front", panel_of(bleed, frame_.front.within(bleed), frame_.front_safe),
                      [&](Canvas& canvas) {
                        if (!wrapped) pen_.fill(Path::rectangle(bleed), style_.colours.ground, true);
                        if (!picture_) {
                          style_.design.front(canvas);
                          return;
                        }
                        const PicturePlace place = picture_place(book_, frame_, *picture_);
                        if (place == PicturePlace::inset) style_.design.backdrop(canvas);
                        draw_picture_front(canvas, *picture_, place, wrapped ? frame_.inked : bleed);
                      });
  }

  /// With no back to carry it, the credit goes under the front.
  Group front_with_credit(const Rect& front) {
    const double depth = front.width < inches(3.4) ? 30 : 20;
    pen_.block(std::string(kPictureCredit), credit_style(), front.without_top(front.height - depth), Align::centre,
               Anchor::bottom);
    return draw_front(front.without_bottom(depth), false);
  }

  const Book& book_;
  const CoverFrame& frame_;
  const std::optional<CoverPicture>& picture_;
  TextMeasurer& type_;
  Diagnostics& diagnostics_;
  CoverStyle style_;
  PrinterRules rules_;
  Page page_;
  Pen pen_;
};

}  // namespace

std::optional<double> spine_of(const Book& book, int page_count) {
  if (book.binding == Binding::coil || !book.cover.spine)
    return spine_width(book.printer, book.paper, page_count, book.binding);
  return book.cover.spine;
}

bool has_front_alone(const Book& book) { return book.format.designed_covers && book.printer == Printer::home; }

CoverFrame frame_cover(const Book& book, int page_count) {
  if (has_front_alone(book)) return frame_front_sheet(book.trim);
  const std::optional<double> width = spine_of(book, page_count);
  if (!width) {
    Place place = book.place_of(&Book::printer);
    place.key = Book::name_of(&Book::cover) + '.' + CoverSpec::name_of(&CoverSpec::spine);
    throw InputError(phrase("layout.no_spine_formula", {{"printer", book.rules().named()}}),
                     phrase("layout.copy_spine", {{"pages", page_count}}), place);
  }
  CoverFrame frame = printing::frame_cover(book.product(), *width);
  if (book.format.own_barcodes && !book.rules().adds_barcode)
    frame.barcode = prints_barcode(book)
                        ? Rect::between(frame.barcode.far_corner() - Point{kBarcodePlate.width, kBarcodePlate.height},
                                        frame.barcode.far_corner())
                        : Rect();
  return book.binds_right() ? bound_on_right(frame) : frame;
}

Page compose_cover(const Contents& contents, const CoverFrame& frame, const std::optional<CoverPicture>& picture,
                   TextMeasurer& measurer, Diagnostics& diagnostics) {
  const Book& book = contents.book;
  Page page = has_format1_cover(book) ? compose_format1_cover(contents, frame, picture, measurer, diagnostics)
                                      : CoverComposer(contents, frame, picture, measurer, diagnostics).compose();
  check_cover(book, page, frame, diagnostics);
  return page;
}

Page cropped(Page page, const Rect& part) {
  Page crop = plain_page(part.extent());
  crop.items.emplace_back(
      Group{std::move(page.items), Transform::placing(part.origin() * -1), Path::rectangle(part), true});
  return crop;
}

void check_cover(const Book& book, const Page& page, const CoverFrame& frame, Diagnostics& diagnostics) {
  constexpr double kSlack = 0.01;
  const PrinterRules& rules = book.rules();
  const Severity at_press = has_format1_cover(book) ? book.new_rule() : Severity::error;
  const auto report = [&](const Message& fault, Message hint) {
    diagnostics.add({rules.press ? at_press : Severity::warning, book.place_of(&Book::cover),
                     phrase("layout.on_cover", {{"fault", fault}}), std::move(hint)});
  };
  for_each_leaf(page, [&](const Item& leaf, const Placing& placing) {
    const double scale = placing.transform.scale();
    if (const Stroke* stroke = stroke_of(leaf);
        stroke != nullptr && stroke->width * scale < rules.thinnest_line - kSlack)
      report(phrase("layout.cover_line_too_thin", {{"printer", rules.named()}, {"points", rules.thinnest_line}}),
             phrase("layout.use_larger_trim"));
    const auto* text = std::get_if<Text>(&leaf);
    if (text == nullptr) return;
    const Message what = phrase("layout.the_text", {{"text", text->run.text}});
    const Rect ink = placing.transform.bounds_of(text->ink).inset(kSlack);
    const auto holds = [&](const Rect& safe) {
      return safe.contains(ink.origin()) && safe.contains({ink.right(), ink.bottom()});
    };
    if (!holds(frame.front_safe) && !holds(frame.back_safe) && !holds(frame.spine_safe))
      report(phrase("layout.near_cover_edge", {{"thing", what}, {"printer", rules.named()}}),
             phrase("layout.shorten_or_enlarge"));
    if (ink.overlaps(frame.barcode) && placing.layer != kBarcodeLayer)
      report(phrase("layout.under_barcode", {{"thing", what}}), phrase("layout.shorten_or_enlarge"));
    if (text->run.size * scale < rules.smallest_type - kSlack)
      report(phrase("layout.type_too_small",
                    {{"thing", what}, {"printer", rules.named()}, {"points", rules.smallest_type}}),
             phrase("layout.shorten"));
  });
}

void add_cover_guides(Page& page, const CoverFrame& frame) {
  add_guide(page, frame.back, kTrimGuide);
  add_guide(page, frame.back_safe, kSafeGuide);
  add_guide(page, frame.front, kTrimGuide);
  add_guide(page, frame.front_safe, kSafeGuide);
  add_guide(page, frame.spine, kTrimGuide);
  add_guide(page, frame.spine_safe, kSafeGuide);
  add_guide(page, frame.barcode, kSafeGuide);
}

void add_page_guides(Page& page, const Rect& safe) {
  add_guide(page, page.sheet.trim, kTrimGuide);
  add_guide(page, safe, kSafeGuide);
}

}  // namespace mazebook::layout
