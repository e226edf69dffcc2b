#pragma once

#include <functional>

#include "layout/interior/pagination.hpp"

namespace mazebook::layout {

// An edition is laid out afresh from a changed copy of the book, and not scaled, so that its type stays legible.

/// For a home printer, on pages of `trim`, with `restyle` done to each of its templates.
Book restyled(Book book, Extent trim, const std::function<void(Template&)>& restyle = {});

/// The page with its content moved and scaled, and cut to its own edges.
Group as_group(Page page, const Transform& transform);

/// Adds pages before the one with that index, or removes one, and renumbers what follows.
void insert_pages(Pagination& pagination, int index, int count, PageKind kind);
void erase_page(Pagination& pagination, int index);

}  // namespace mazebook::layout
