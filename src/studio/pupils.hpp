#pragma once

#include "spec/roster.hpp"
#include "studio/exchange.hpp"

namespace mazebook::studio {

// The class list that comes with a request.

/// Throws an InputError if it is no table.
ClassList class_list_of(const Order& order);

/// With no list it has no pupils. Throws an InputError, at the list's field, if the list has a mistake.
Roster roster_for(const Order& order, Diagnostics& warnings);

/// What is saved of the list: the columns that the book uses, or all of it while it has a mistake.
std::string list_to_save(const Order& order);

/// A manifest's pupils as a list, or nothing if it has none.
std::string list_in(const Json& manifest);
bool has_pupils_of(const Json& manifest, const Order& order);

/// Takes its pupils out of a manifest, and their mazes with them.
void forget_pupils(Json& manifest);

}  // namespace mazebook::studio
