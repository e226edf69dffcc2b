#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "base/layers.hpp"

namespace mazebook::base {

/// How mazes are sized, chosen and graded. Each way has a folder in book/.
enum class Chooser : std::uint8_t { best_candidate, steering };

/// All that differs between the formats of a spec. Code asks for a rule by name, and only format_rules.cpp knows which
/// number has it. A new rule's initialiser is what the released formats do, so these are format 1's.
struct FormatRules {
  int number = 1;

  Chooser chooser = Chooser::best_candidate;
  int highest_level = 10;
  bool page_decides_sizes = false;  ///< Difficulty chooses sizes and proportions for the page, and not for 3:4.
  bool fitted_masks = false;        ///< A maze is fitted to its outline, and not cut from a grid. Cells may be organic.
  bool gallery = false;             ///< A picture's name is looked for in the gallery, not just among the classic ones.
  bool themes = false;
  bool terrains = false;      ///< With them come level 0, and themes that are journeys.
  bool buildings = false;     ///< Cells may be isometric.
  bool formal_names = false;  ///< A text may have the style `formal`.
  bool drawn_shapes = false;  ///< Walls may draw a picture, a photograph or an ornament.
  /// A look that is too hard for its level, or too fine for its page, gives way to another, and is not just warned of.
  bool passes_over_poor_fits = false;
  std::string_view fitting = "cut-tiles";  ///< How cells are fitted to an outline: a row in maze/fitted/fit.cpp.

  bool packed_answers = false;       ///< Each page takes as many as stay legible, and not one number for the book.
  bool small_answers = false;        ///< Children's go twelve to a page, and none is larger than its puzzle.
  bool black_answers = false;        ///< A route that would print grey is black, between grey walls.
  bool panels = false;               ///< On a background, mazes and words lie on white.
  bool distinct_hues = false;        ///< See Pen::keep_hues.
  bool marks_give_way = false;       ///< Words and pictures at a maze's ends yield to cells too small for a pencil.
  bool whole_inserts = false;        ///< An inserted page with bleed all round may be enlarged to fit.
  bool designed_covers = false;      ///< Without it, a cover is the plain one unless the spec asks for another.
  bool full_copyright_page = false;  ///< A press's book has one by default, with the pictures' whole notice under it.
  bool derived_words = false;        ///< A book or a section with no title gets one from what it holds.
  bool allows_for_creep = false;     ///< A booklet's inner pages lie nearer its fold.
  bool doubts_bare_rows = false;     ///< Two plain words at the top of a file of questions may be its header.
  bool tight_boards = false;         ///< Boards of questions always use KindSettings::tight, and not just at need.
  bool revised_wording = false;      ///< A language has its "revised" words, and its schools' signs and units.
  bool binds_by_language = false;    ///< A book that is read from the right is bound on the right.
  bool own_barcodes = false;         ///< Where the printer adds no barcode, a cover has ours, or no space for one.
  bool wide_coil_margin = false;     ///< A coil book keeps Lulu's whole inside margin.
  bool light_worksheets = false;     ///< A theme on a worksheet is line art, unless the spec says otherwise.
  bool spelling_mazes = false;
  bool shares_out_tiny_mazes = false;  ///< Each volume prefers its own share of them, whatever its length.

  // Closed lists: what a search or a fallback can find, however much is added to the program.

  /// The themes that a cover looks for in the title of a book that has none. The last found is taken, or else
  /// `cover_theme`.
  std::span<const std::string_view> themes_in_titles;
  std::string_view cover_theme;
  /// The names that mean a classic picture or outline, even if the gallery gains one so called.
  std::span<const std::string_view> classic_names;
};

using FormatRule = bool FormatRules::*;

/// Oldest first.
std::span<const FormatRules> all_formats();

/// Null for a number that no format has.
const FormatRules* find_format(int number);

/// That of a spec that names none.
const FormatRules& oldest_format();

/// That of new books.
const FormatRules& newest_format();

const FormatRules& first_format_with(FormatRule rule);

}  // namespace mazebook::base
