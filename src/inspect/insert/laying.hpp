#pragma once

#include "inspect/inspect.hpp"

namespace mazebook::inspect {

/// The book into which someone's own pages go.
struct HostBook {
  Printer printer = Printer::home;
  Paper paper = Paper::white;
  Extent trim;
  bool bleed = false;
  /// A format 1 book has no page enlarged on a guess.
  bool keeps_released_ink = false;
};

struct OwnPage {
  /// In points and as a reader shows it: that of its TrimBox, unless the whole page has the book's size.
  Extent size;
  /// Whether that differs from its CropBox, taken as points.
  bool reframed = false;
};

struct PageSurvey {
  std::vector<OwnPage> pages;
  /// Those that no placing or mending can cure: fonts that are not embedded.
  std::vector<Fault> faults;
};

/// Throws an InputError if the file cannot be read as a PDF.
PageSurvey survey_pages(const PdfFile& pdf, const HostBook& book);

/// Where a page goes, in points from the top left of the book's MediaBox.
struct Placement {
  int page = 1;  ///< In its own file, from 1.
  Extent media;
  Rect box;      ///< Its `OwnPage::size` is fitted to this.
  Rect allowed;  ///< It is cut to this, bleed and all.
};

struct LaidPages {
  /// A PDF with a page of the book's size for each placement, which holds only what prints.
  std::string bytes;
  /// What the user should know was changed or left out, by page of their own file.
  std::vector<Fault> changes;
};

/// Leaves out hidden layers, what is cut off, and fonts that draw only spaces. For a press it also restates plain
/// colours, and brings lines, tints and inks within the printer's limits.
LaidPages lay_pages(const PdfFile& pdf, const std::vector<Placement>& placements, const HostBook& book);

}  // namespace mazebook::inspect
