#pragma once

#include "spec/book.hpp"

namespace mazebook::publish {

/// Adds to a plan's report what KDP charges and pays.
void add_sums(Json& report, const Book& book, int pages);

/// The same for people: each line's name and words. None for another printer.
std::vector<std::pair<std::string, std::string>> describe_sums(const Book& book, int pages);

}  // namespace mazebook::publish
