#pragma once

#include <vector>

#include "input/form.hpp"

namespace mazebook::spec {

constexpr int kMostMazesInBook = 10'000;
constexpr std::int64_t kMostCellsInBook = 50'000'000;
constexpr int kHighestFirstNumber = 1'000'000;
constexpr int kHighestMazeNumber = kHighestFirstNumber + kMostMazesInBook;
constexpr int kMostVolumes = 500;

/// The keys that decide a maze, in a section or at the top of a spec.
const std::vector<Key>& maze_keys();
/// The members of `pathfinder`.
const std::vector<Key>& pathfinder_keys();

Form printer_form();
Form paper_form();
const Form& spec_form();

/// A JSON Schema document for files of that form.
Json schema_of(const Form& form, std::string_view title);

}  // namespace mazebook::spec
