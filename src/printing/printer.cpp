#include "printing/printer.hpp"

#include <climits>

namespace mazebook::printing {
namespace {

const std::array<PrinterRules, 4> kRules{{
    {
        .title = "a home printer",
        .gutters = {{INT_MAX, inches(0.25)}},  // Desk printers cannot reach the paper's edge.
        .margin = inches(0.25),
        .margin_with_bleed = inches(0.25),
        .thinnest_line = 0.25,
        .spine_text_from_pages = 80,
        .spine_text_clearance = inches(0.0625),
        .narrow_spine_text_clearance = inches(0.0625),
    },
    {
        .title = "KDP",
        .sources = "KDP help topics G201857950, GVBQ3CMEQW3W2VL6, G201953020, G5HDYGP4BXLX4RUW and G201834340, as of "
                   "2026-12-25",
        .gutters = {{150, inches(0.375)},
                    {300, inches(0.5)},
                    {500, inches(0.625)},
                    {700, inches(0.75)},
                    {INT_MAX, inches(0.875)}},
        .margin = inches(0.25),
        .margin_with_bleed = inches(0.375),
        .thinnest_line = 0.75,
        .smallest_type = 7,
        .lightest_tint = 0.1,
        .press = true,
        .bars_metadata = true,
        .longest_blank_run = 4,
        .longest_blank_run_at_end = 10,
        .largest_file_megabytes = 650,
        .spine_text_from_pages = 80,
        .spine_text_clearance = inches(0.0625),
        .narrow_spine_text_clearance = inches(0.0625),
        .barcode = {inches(2), inches(1.2)},
    },
    {
        .title = "IngramSpark",
        .sources = "IngramSpark's File Creation Guide of 2026-08-24, as of 2026-12-25",
        .gutters = {{INT_MAX, inches(0.5)}},
        .margin = inches(0.5),
        .margin_with_bleed = inches(0.5),
        .glue_strip = inches(0.125),
        .thinnest_line = 0.125,
        .most_ink = 2.4,
        .bars_spot_colours = true,
        .press = true,
        .demands_greyscale = true,
        .pdf_x = true,
        .last_page_blank = true,
        .largest_blank_share = 0.1,
        .spine_text_from_pages = 48,
        .spine_text_clearance = inches(0.0625),
        .narrow_spine_text_clearance = inches(0.03125),
        .barcode = {inches(1.75), inches(1)},
        .cmyk_cover = true,
    },
    {
        .title = "Lulu",
        .sources = "Lulu's Book Creation Guide of January 2026 and help article 64000254616, as of 2026-12-25",
        .gutters =
            {{59, inches(0.5)}, {150, inches(0.625)}, {400, inches(1)}, {600, inches(1.125)}, {INT_MAX, inches(1.25)}},
        .margin = inches(0.5),
        .margin_with_bleed = inches(0.5),
        .bleeds_at_spine = true,
        .lightest_tint = 0.2,
        .most_ink = 2.7,
        .press = true,
        .demands_greyscale = true,
        .longest_blank_run = 2,
        .longest_blank_run_at_end = 10,
        .spine_text_from_pages = 81,
        .spine_text_clearance = inches(0.125),
        .narrow_spine_text_clearance = inches(0.125),
        .barcode = {inches(3.625), inches(1.25)},
        .adds_barcode = false,
    },
}};

/// A coil takes the same bite from a thick book as from a thin one.
PrinterRules coiled(PrinterRules rules) {
  rules.gutters = {{INT_MAX, inches(0.5)}};
  rules.spine_text_from_pages = INT_MAX;
  return rules;
}

double lulu_case_spine(int pages) {
  // From the third on, each band is a sixteenth of an inch wider than the last.
  constexpr std::array kBandEnds{168, 194, 222, 250, 278, 306, 334, 360, 388, 416, 444, 472, 500,
                                 528, 556, 582, 610, 638, 666, 694, 722, 750, 778, 799, 800};
  if (pages <= 84) return inches(0.25);
  if (pages <= 140) return inches(0.5);
  const auto band = std::lower_bound(kBandEnds.begin(), kBandEnds.end(), pages) - kBandEnds.begin();
  return inches(0.625 + static_cast<double>(band) / 16);
}

}  // namespace

double PrinterRules::gutter_for(int pages) const {
  return std::find_if(gutters.begin(), gutters.end(), [&](const GutterStep& step) { return pages <= step.up_to_pages; })
      ->margin;
}

const PrinterRules& rules_of(Printer printer, Binding binding) {
  static const PrinterRules lulu_coil = coiled(kRules[static_cast<int>(Printer::lulu)]);
  return printer == Printer::lulu && binding == Binding::coil ? lulu_coil : kRules[static_cast<int>(printer)];
}

Sheet sheet_of(Printer printer, Extent trim, bool bleed, int page) {
  const double outside = bleed ? kBleed : 0;
  const double inside = rules_of(printer).bleeds_at_spine ? outside : 0;
  return {{trim.width + outside + inside, trim.height + 2 * outside},
          {page % 2 == 1 ? inside : outside, outside, trim.width, trim.height}};
}

Rect safe_area(Printer printer, const Sheet& sheet, int page, int page_count, Binding binding) {
  const PrinterRules& rules = rules_of(printer, binding);
  const double margin = sheet.trim.y > 0 ? rules.margin_with_bleed : rules.margin;
  const double gutter = rules.gutter_for(page_count);
  return {sheet.trim.x + (page % 2 == 1 ? gutter : margin), sheet.trim.y + margin, sheet.trim.width - gutter - margin,
          sheet.trim.height - 2 * margin};
}

std::optional<double> spine_width(Printer printer, Paper paper, int pages, Binding binding) {
  // Standard colour is printed on the white paper.
  constexpr std::array kKdpInchesPerPage{0.002252, 0.0025, 0.002347, 0.002252};
  if (printer == Printer::ingram) return std::nullopt;
  if (binding == Binding::coil) return 0;
  const bool cased = binding == Binding::hardcover;
  if (printer == Printer::lulu) return cased ? lulu_case_spine(pages) : inches(pages / 444.0 + 0.06);
  return inches(pages * kKdpInchesPerPage[static_cast<int>(paper)]) + (cased ? millimetres(4.8) : 0);
}

}  // namespace mazebook::printing
