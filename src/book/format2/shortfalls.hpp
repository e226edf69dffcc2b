#pragma once

#include "book/format2/course.hpp"
#include "spec/book.hpp"

// What the user is told where a section cannot be just as its spec says.
namespace mazebook::book::format2 {

/// By what the spec chose of it, and nothing that the program did.
Message name_of_look(const Recipe& look, const Section& variant);
/// Likewise for all the looks of the variant, of which `first` is one.
Message name_of_entry(Recipe first, const Section& variant);

/// `first` is the section's first look, and `reach` all that its looks give. It has no remedies.
Diagnostic out_of_reach_error(const Book& book, const Section& section, const Recipe& first, Stretch reach);

Diagnostic too_hard_warning(const Section& section, const Recipe& recipe, double easiest, bool starts_ramp);
Diagnostic short_ramp_warning(const Book& book, const Section& section, const Recipe& first, LevelRange given);
Diagnostic left_out_warning(const Book& book, const Section& section, const Section& variant, const Message& what,
                            LevelRange levels, std::vector<Remedy> remedies);
Diagnostic plaque_warning(const Section& variant, const Mask& name);

/// Sets a key in this section alone, though it may have come from the top of the spec.
Remedy setting_in(const Section& section, const Member& member, const Json& value);

/// None if the section is within those levels already.
std::vector<Remedy> keeping_to(const Section& section, LevelRange levels);

}  // namespace mazebook::book::format2
