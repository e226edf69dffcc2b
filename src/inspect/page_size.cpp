#include "inspect/page_size.hpp"

#include <map>
#include <qpdf/QPDFPageObjectHelper.hh>

namespace mazebook::inspect {
namespace {

// Some programs round a page's size to whole points.
constexpr double kTolerance = 1;

// In inches: KDP's trims, then others that Ingram and Lulu are often given, with A5 and B5.
constexpr std::array<Extent, 26> kCommonTrims{{
    {5, 8},     {5.06, 7.81},  {5.25, 8},   {5.5, 8.5},   {6, 9},        {6.14, 9.21}, {6.69, 9.61},
    {7, 10},    {7.44, 9.69},  {7.5, 9.25}, {8, 10},      {8.25, 6},     {8.25, 8.25}, {8.5, 8.5},
    {8.5, 11},  {8.27, 11.69}, {4, 6},      {5, 7},       {4.25, 6.875}, {7.5, 7.5},   {8, 8},
    {8.25, 11}, {9, 7},        {11, 8.5},   {5.83, 8.27}, {6.93, 9.84},
}};

bool near(double a, double b) { return std::abs(a - b) <= kTolerance; }
bool near(Extent a, Extent b) { return near(a.width, b.width) && near(a.height, b.height); }

struct Boxes {
  Extent media;
  std::optional<Rect> trim;
};

struct Format {
  Extent trim;
  bool bleed = false;
};

/// With y upward, as the file has it.
std::optional<Rect> rect_of(const Object& box, double unit) {
  const std::vector<double> n = numbers_in(items(box));
  if (n.size() != 4 || n[0] == n[2] || n[1] == n[3]) return std::nullopt;
  return Rect::between(Point{n[0], n[1]} * unit, Point{n[2], n[3]} * unit);
}

Boxes boxes_of(Document& document, int number, const PrinterRules& rules) {
  const Object page = document.page(number);
  QPDFPageObjectHelper helper(page);
  const std::optional<Rect> media = rect_of(helper.getMediaBox(), user_unit(page));
  if (!media) throw damaged(document.name(), phrase("inspect.page_without_size", {{"page", number}}));

  Boxes boxes{media->extent()};
  // Many programs copy the MediaBox into the TrimBox, bleed or no bleed. Only PDF/X vouches for such a box.
  const std::optional<Rect> trim = rect_of(entry(page, "/TrimBox"), user_unit(page));
  if (trim && (rules.pdf_x || !near(trim->extent(), boxes.media))) {
    boxes.trim = {trim->x - media->x, media->bottom() - trim->bottom(), trim->width, trim->height};
  }
  const double degrees = std::fmod(number_or(helper.getAttribute("/Rotate", false), 0), 360);
  for (int turns = static_cast<int>(degrees / 90) & 3; turns > 0; --turns) {
    if (const std::optional<Rect> old = boxes.trim) {
      boxes.trim = {boxes.media.height - old->bottom(), old->x, old->height, old->width};
    }
    std::swap(boxes.media.width, boxes.media.height);
  }
  return boxes;
}

/// The first page of the size that most pages have, so that the odd ones out take the blame.
const Boxes& usual_page(const std::vector<Boxes>& pages) {
  const auto key = [](const Boxes& page) {
    return std::pair{std::round(page.media.width), std::round(page.media.height)};
  };
  std::map<std::pair<double, double>, int> counts;
  for (const Boxes& page : pages) ++counts[key(page)];
  return *std::max_element(pages.begin(), pages.end(),
                           [&](const Boxes& a, const Boxes& b) { return counts[key(a)] < counts[key(b)]; });
}

Extent media_for(Printer printer, Format format) { return sheet_of(printer, format.trim, format.bleed, 1).media; }

Extent trim_within(Printer printer, Extent media, bool bleed) {
  const Extent added = media_for(printer, {{}, bleed});
  return {media.width - added.width, media.height - added.height};
}

Format guess_format(Printer printer, Extent media) {
  const auto common_trim = [&](Printer style, bool bleed) -> std::optional<Format> {
    for (const Extent& size : kCommonTrims) {
      const Format format{{inches(size.width), inches(size.height)}, bleed};
      if (near(media_for(style, format), media)) return format;
    }
    return std::nullopt;
  };
  if (common_trim(printer, false)) return {media, false};
  // A file made for another printer is recognised too, so that its fault can be named.
  for (const Printer style : {printer, Printer::kdp, Printer::lulu}) {
    if (const std::optional<Format> format = common_trim(style, true)) return *format;
  }
  return {media, false};
}

Message describe(Format format) {
  return phrase(format.bleed ? "check.with_bleed" : "check.without_bleed", {{"trim", as_extent(format.trim)}});
}

Format choose_format(const Boxes& usual, const InspectionRequest& request, Findings& findings) {
  if (usual.trim) {
    const Format format{usual.trim->extent(), !near(usual.trim->extent(), usual.media)};
    const Format asked{request.trim.value_or(format.trim), request.bleed.value_or(format.bleed)};
    if (!near(asked.trim, format.trim) || asked.bleed != format.bleed) {
      findings.fault(kWholeFile,
                     {"trim-box", phrase("check.trim_box", {{"found", describe(format)}, {"asked", describe(asked)}}),
                      phrase("check.export_at_order_size")});
    }
    return format;
  }
  if (request.trim) {
    const bool tall_enough = near(usual.media.height, request.trim->height + 2 * kBleed);
    return {*request.trim, request.bleed.value_or(tall_enough)};
  }
  const Format format = request.bleed
                            ? Format{trim_within(request.printer, usual.media, *request.bleed), *request.bleed}
                            : guess_format(request.printer, usual.media);
  findings.note(kWholeFile,
                {"trim", phrase("check.trim_inferred", {{"trim", describe(format)}}),
                 phrase("check.give_trim", {{"trim", request.names.trim}, {"bleed", request.names.bleed}})});
  return format;
}

void check_page(const Boxes& boxes, int page, int side, const Boxes& usual, Format format, Printer printer,
                Findings& findings) {
  const PrinterRules& rules = rules_of(printer);
  const Sheet wanted = sheet_of(printer, format.trim, format.bleed, side);
  const bool odd_trim = boxes.trim && !near(boxes.trim->extent(), format.trim);
  if (odd_trim || !near(boxes.media, usual.media)) {
    findings.add(rules.press, page,
                 {"mixed-sizes",
                  phrase("check.mixed_sizes", {{"odd", as_extent(odd_trim ? boxes.trim->extent() : boxes.media)},
                                               {"usual", as_extent(odd_trim ? format.trim : usual.media)}}),
                  phrase("check.give_one_size")});
  } else if (format.bleed && !rules.press) {
    return;  // At home, any bleed can be cut off.
  } else if (!near(boxes.media, wanted.media)) {
    findings.fault(
        page,
        {format.bleed ? "bleed" : "page-size",
         phrase("check.page_size",
                {{"found", as_extent(boxes.media)}, {"trim", describe(format)}, {"wanted", as_extent(wanted.media)}}),
         phrase("check.export_single_pages")});
  } else if (boxes.trim && !(near(boxes.trim->x, wanted.trim.x) && near(boxes.trim->y, wanted.trim.y))) {
    findings.fault(page, {"bleed", phrase("check.bleed_sides"),
                          phrase(rules.bleeds_at_spine ? "check.bleed_both_sides" : "check.bleed_outside",
                                 {{"bleed", as_length(kBleed)}})});
  }
}

}  // namespace

BookShape check_page_sizes(Document& document, const InspectionRequest& request, Findings& findings) {
  const Printer printer = request.printer;
  std::vector<Boxes> pages;
  for (int page = 1; page <= document.page_count(); ++page)
    pages.push_back(boxes_of(document, page, rules_of(printer)));
  const Boxes& usual = usual_page(pages);
  const Format format = choose_format(usual, request, findings);

  BookShape book{format.trim, format.bleed};
  book.binds_right = name_of(entry(entry(document.pdf().getRoot(), "/ViewerPreferences"), "/Direction")) == "/R2L";
  for (int page = 1; page <= document.page_count(); ++page) {
    const Boxes& boxes = pages[page - 1];
    const int side = as_left_bound(page, book.binds_right);
    check_page(boxes, page, side, usual, format, printer, findings);
    // Margins follow each page's own size, so that a wrong size is one fault and not several.
    const Sheet sheet = format.bleed && boxes.trim
                            ? Sheet{boxes.media, *boxes.trim}
                            : sheet_of(printer, trim_within(printer, boxes.media, format.bleed), format.bleed, side);
    book.pages.push_back({sheet, user_unit(document.page(page))});
  }
  return book;
}

}  // namespace mazebook::inspect
