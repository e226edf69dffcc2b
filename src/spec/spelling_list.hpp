#pragma once

#include "spec/book.hpp"

namespace mazebook::spec {

Form spelling_form();

/// For each section of spelling mazes: gives every word its misspellings, and decides how many words go in a maze. The
/// list decides the size too, unless the spec does, since every cell must hold the longest word.
void prepare_spellings(Book& book, Diagnostics& diagnostics);

/// As in `KindSettings::spellings`.
std::string spellings_at(const Section& variant, int turn);

Json recorded_spellings(const KindSettings& settings);

}  // namespace mazebook::spec
