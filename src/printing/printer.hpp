#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "base/message.hpp"

namespace mazebook::printing {

enum class Printer : std::uint8_t { home, kdp, ingram, lulu };
enum class Paper : std::uint8_t { white, cream, colour, standard_colour };  ///< Plain `colour` is premium.
enum class Binding : std::uint8_t { paperback, hardcover, coil };
constexpr std::array<std::string_view, 4> kPrinterNames{"home", "kdp", "ingram", "lulu"};
constexpr std::array<std::string_view, 4> kPaperNames{"white", "cream", "colour", "standard-colour"};
constexpr std::array<std::string_view, 3> kBindingNames{"paperback", "hardcover", "coil"};

constexpr bool is_colour(Paper paper) { return paper == Paper::colour || paper == Paper::standard_colour; }

// Legibility, for every printer.
constexpr double kSmallestPuzzleCell = millimetres(2.5);
constexpr double kSmallestAnswerCell = millimetres(2);

constexpr double kBleed = inches(0.125);
constexpr double kLeastPictureDpi = 300;

struct GutterStep {
  int up_to_pages = 0;
  double margin = 0;
};

/// What one printer publishes. Lengths are in points, and a limit of 0 is no limit.
struct PrinterRules {
  std::string_view title;
  std::string_view sources;  ///< With the date on which they were read.

  std::vector<GutterStep> gutters;
  double margin = 0;  ///< Top, bottom and outside, from the trim.
  double margin_with_bleed = 0;
  bool bleeds_at_spine = false;
  double glue_strip = 0;  ///< Beside the spine, and free even of art that bleeds.

  double thinnest_line = 0;
  double smallest_type = 0;
  double lightest_tint = 0;  ///< As a share of black.

  double most_ink = 0;  ///< At any one spot, where 1 is one solid ink.
  bool bars_spot_colours = false;

  bool press = false;  ///< An even page count, grey ink in a black interior, and no transparency or bookmarks.
  bool demands_greyscale = false;  ///< Colour in a black interior is refused, not converted.
  bool pdf_x = false;
  bool bars_metadata = false;
  bool last_page_blank = false;
  int longest_blank_run = 0;
  int longest_blank_run_at_end = 0;
  double largest_blank_share = 0;
  int largest_file_megabytes = 0;

  /// Its title in a message: a firm's name stays, and "a home printer" is translated.
  [[nodiscard]] Message named() const { return press ? verbatim(title) : phrase("printing.home_printer"); }

  int spine_text_from_pages = 0;
  double spine_text_clearance = 0;
  double narrow_spine_text_clearance = 0;  ///< For a spine under 0.35 in.
  Extent barcode;
  bool adds_barcode = true;
  bool cmyk_cover = false;

  [[nodiscard]] double gutter_for(int pages) const;
};

const PrinterRules& rules_of(Printer printer, Binding binding = Binding::paperback);

struct PageRange {
  int least = 0;
  int most = 0;
};

/// Nothing for a trim past the bounds of KDP's paperbacks. `find_refusal` knows the rest of what is not offered.
std::optional<PageRange> page_range(Printer printer, Extent trim, Paper paper, Binding binding = Binding::paperback);

/// The size of an interior page's MediaBox, and where the trim lies in it.
struct Sheet {
  Extent media;
  Rect trim;
};

/// The page of a book bound on the left that lies on the same side of the spine as `page` does.
constexpr int as_left_bound(int page, bool binds_right) { return binds_right ? page + 1 : page; }

/// How far in from the edge a coil's holes reach.
constexpr double kCoilBite = inches(0.375);

/// Pages count from 1, and odd ones are right-hand pages.
Sheet sheet_of(Printer printer, Extent trim, bool bleed, int page);

/// The part of `sheet` that ink may use, bleeding art aside.
Rect safe_area(Printer printer, const Sheet& sheet, int page, int page_count, Binding binding = Binding::paperback);

/// Nothing where the printer publishes no formula.
std::optional<double> spine_width(Printer printer, Paper paper, int pages, Binding binding = Binding::paperback);

}  // namespace mazebook::printing
