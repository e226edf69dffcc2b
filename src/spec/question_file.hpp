#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/format_rules.hpp"
#include "maze/kind_settings.hpp"

namespace mazebook::spec {

struct Book;

/// Reads a teacher's CSV: a question, its answer, and any wrong answers or options, on each row. Throws an InputError
/// with every row that would make a maze ambiguous.
std::vector<Question> parse_questions(const std::string& name, std::string text,
                                      const FormatRules& format = newest_format());

/// Loads the files that the sections' questions come from, and keeps them for the manifest.
void load_questions(Book& book, Diagnostics& diagnostics);

}  // namespace mazebook::spec
