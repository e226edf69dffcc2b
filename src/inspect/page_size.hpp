#pragma once

#include "inspect/document.hpp"
#include "inspect/findings.hpp"

namespace mazebook::inspect {

/// A page as a reader sees it: turned by /Rotate, in points from the MediaBox's top left.
struct PageShape {
  Sheet sheet;
  double unit = 1;  ///< The page's own unit, in points.
};

struct BookShape {
  Extent trim;
  bool bleed = false;
  std::vector<PageShape> pages;
  bool binds_right = false;
};

/// Works out the trim and the bleed, and checks every page's size against them.
BookShape check_page_sizes(Document& document, const InspectionRequest& request, Findings& findings);

}  // namespace mazebook::inspect
