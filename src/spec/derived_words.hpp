#pragma once

#include "spec/book.hpp"

namespace mazebook::spec {

/// Titles the book and its sections by what they hold, where the spec does not. Such words follow the theme, the levels
/// and the language, as typed ones cannot.
void derive_words(Book& book);

}  // namespace mazebook::spec
