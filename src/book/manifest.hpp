#pragma once

#include <optional>
#include <vector>

#include "book/puzzle.hpp"
#include "spec/manifest_check.hpp"

namespace mazebook::book {

/// Where a maze or its answer is printed.
struct Spot {
  int page = 0;        ///< In the PDF, from 1.
  Rect box;            ///< Of the outer wall's centre line, or round a terrain's paths.
  double passage = 0;  ///< The narrowest clear width.
};

struct Placement {
  std::optional<Spot> puzzle;
  std::optional<Spot> answer;
  std::optional<std::string> story;
};

/// Every maze key as a single value, and the seed.
Json recipe_to_json(const Recipe& recipe, const std::string& seed);

/// The manifest's entry for one maze.
Json manifest_entry(const PlannedMaze& planned, const Puzzle& puzzle, const Placement& placement,
                    const FormatRules& format);

/// The user's picture masks, stored so that the book regenerates without their files.
Json store_masks(const MazePlan& plan, const MaskLibrary& masks);
/// From one of those entries. Throws an InputError if it is damaged.
Mask restore_mask(const Json& stored, const std::string& path);

/// Throws an InputError if `text` is no fingerprint.
Fingerprint parse_fingerprint(const Json& text);

}  // namespace mazebook::book
