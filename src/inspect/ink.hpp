#pragma once

#include "inspect/findings.hpp"
#include "inspect/page_size.hpp"
#include "inspect/raster.hpp"

namespace mazebook::inspect {

bool is_blank(const Raster& raster);

void check_margins(const Raster& raster, int page, const BookShape& book, const InspectionRequest& request,
                   Findings& findings);

/// `blank` must be in order.
void check_blank_pages(const std::vector<int>& blank, int pages, const PrinterRules& rules, Findings& findings);

/// One past the last of the consecutive pages that start at index `first`.
std::size_t end_of_run(const std::vector<int>& pages, std::size_t first);

}  // namespace mazebook::inspect
