#pragma once

#include "spec/book.hpp"

namespace mazebook::spec {

/// Warns of each key that is given, differs from its default, and changes nothing where it stands.
void warn_of_idle_keys(const Book& book, Diagnostics& diagnostics);

}  // namespace mazebook::spec
