#pragma once

#include "layout/interior/pagination.hpp"

namespace mazebook::publish {

/// The pages of the user's own PDFs. Content that the printer would refuse goes to `diagnostics`.
Inserts load_inserts(const Book& book, Diagnostics& diagnostics);

/// Checks those pages as they landed in `pdf`, the finished interior: scaled, recoloured, and beside its blank pages.
void check_inserted_pages(const Book& book, const Pagination& pagination, const std::string& pdf,
                          Diagnostics& diagnostics);

}  // namespace mazebook::publish
