#pragma once

#include "layout/interior/pagination.hpp"
#include "render/colour_model.hpp"

namespace mazebook::publish {

/// The pages of the user's own PDFs. What no mending could cure goes to `diagnostics`.
Inserts load_inserts(const Book& book, Diagnostics& diagnostics);

/// Gives each of them in `pages` its place on a whole sheet, and mends what the printer would refuse, if need be by
/// drawing the page as a picture. What is changed is a warning.
void mend_inserts(const Book& book, ColourModel ink, std::vector<Page>& pages, Diagnostics& diagnostics);

/// Checks those pages as they landed in `pdf`, the finished interior: scaled, recoloured, and beside its blank pages.
void check_inserted_pages(const Book& book, const Pagination& pagination, const std::string& pdf,
                          Diagnostics& diagnostics);

}  // namespace mazebook::publish
