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
        .thinnest_line = 0.125,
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
        .press = true,
        .demands_greyscale = true,
        .longest_blank_run = 2,
        .longest_blank_run_at_end = 10,
        .spine_text_from_pages = 81,
        .spine_text_clearance = inches(0.125),
        .narrow_spine_text_clearance = inches(0.125),
        .barcode = {inches(2), inches(1.2)},  // No figure was found, so KDP's, the larger, is kept clear.
    },
}};

struct KdpTrim {
  Extent inches;
  std::array<int, 3> most_pages;  // By paper. Colour is premium colour.
};

/// The trims whose limits differ from those of 6x9.
constexpr std::array<KdpTrim, 5> kKdpExceptions{{
    {{8.25, 6}, {800, 750, 800}},
    {{8.25, 8.25}, {800, 750, 800}},
    {{8.5, 8.5}, {590, 550, 590}},
    {{8.5, 11}, {590, 550, 590}},
    {{8.27, 11.69}, {780, 730, 590}},
}};

// Lets A4, which is 8.268 by 11.693 in, be KDP's 8.27 by 11.69.
constexpr double kTrimTolerance = 0.01;

std::optional<PageRange> kdp_page_range(Extent trim, Paper paper) {
  const double width = in_inches(trim.width);
  const double height = in_inches(trim.height);
  const auto column = static_cast<int>(paper);
  for (const KdpTrim& known : kKdpExceptions) {
    if (std::abs(known.inches.width - width) < kTrimTolerance &&
        std::abs(known.inches.height - height) < kTrimTolerance) {
      return PageRange{24, known.most_pages[column]};
    }
  }
  const auto within = [](double value, double least, double most) {
    return value > least - kTrimTolerance && value < most + kTrimTolerance;
  };
  if (!within(width, 4, 8.5) || !within(height, 6, 11.69)) return std::nullopt;
  // Custom trims have no published page limit. One larger than 8x10 is given the lowest of its neighbours'.
  const bool large = !within(width, 4, 8) || !within(height, 6, 10);
  return PageRange{24, (large ? std::array{590, 550, 590} : std::array{828, 776, 828})[column]};
}

}  // namespace

double PrinterRules::gutter_for(int pages) const {
  return std::find_if(gutters.begin(), gutters.end(), [&](const GutterStep& step) { return pages <= step.up_to_pages; })
      ->margin;
}

const PrinterRules& rules_of(Printer printer) { return kRules[static_cast<int>(printer)]; }

std::optional<PageRange> page_range(Printer printer, Extent trim, Paper paper) {
  switch (printer) {
    case Printer::kdp: return kdp_page_range(trim, paper);
    case Printer::ingram: return PageRange{18, paper == Paper::cream ? 1050 : 1200};
    case Printer::lulu: return PageRange{32, 800};
    case Printer::home: break;
  }
  return PageRange{1, INT_MAX};
}

Sheet sheet_of(Printer printer, Extent trim, bool bleed, int page) {
  const double outside = bleed ? kBleed : 0;
  const double inside = rules_of(printer).bleeds_at_spine ? outside : 0;
  return {{trim.width + outside + inside, trim.height + 2 * outside},
          {page % 2 == 1 ? inside : outside, outside, trim.width, trim.height}};
}

Rect safe_area(Printer printer, const Sheet& sheet, int page, int page_count) {
  const PrinterRules& rules = rules_of(printer);
  const double margin = sheet.trim.y > 0 ? rules.margin_with_bleed : rules.margin;
  const double gutter = rules.gutter_for(page_count);
  return {sheet.trim.x + (page % 2 == 1 ? gutter : margin), sheet.trim.y + margin, sheet.trim.width - gutter - margin,
          sheet.trim.height - 2 * margin};
}

std::optional<double> spine_width(Printer printer, Paper paper, int pages) {
  constexpr std::array kKdpInchesPerPage{0.002252, 0.0025, 0.002347};
  if (printer == Printer::ingram) return std::nullopt;
  if (printer == Printer::lulu) return inches(pages / 444.0 + 0.06);
  return inches(pages * kKdpInchesPerPage[static_cast<int>(paper)]);
}

std::optional<int> kdp_printing_cents(Extent trim, Paper paper, int pages) {
  if (paper == Paper::colour) return std::nullopt;
  const bool large = trim.width > inches(6.12) + 1e-6 || trim.height > inches(9) + 1e-6;
  if (pages <= 110) return large ? 284 : 230;
  return 100 + (pages * (large ? 17 : 12) + 5) / 10;
}

}  // namespace mazebook::printing
