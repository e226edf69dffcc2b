#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "book/model.hpp"

namespace mazebook::book {

/// Stands for those keys of a clean spec that decide its mazes.
std::string digest_of_deciding_keys(const Json& spec);

/// The `wanted` mazes, each made straight from the seed that the manifest records. Nothing if it records too few, or
/// those of other keys than the book's. Throws an InputError if one is not the maze that its digest names.
std::optional<std::vector<Puzzle>> remake_recorded(const Book& book, const MazePlan& plan, const Json& manifest,
                                                   const std::function<bool(const PlannedMaze&)>& wanted,
                                                   const Tick& tick);

/// The maze of that entry of a manifest. Throws an InputError unless it is the one that the entry's digest names.
Puzzle remake_entry(const Model& model, const PlannedMaze& planned, const std::string& seed, const Json& entry);

}  // namespace mazebook::book
