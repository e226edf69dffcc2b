#pragma once

#include "cli/command.hpp"
#include "publish/project.hpp"

// What the commands that take a spec have in common.

namespace mazebook::cli {

/// SPEC, then `own`, then --seed, --set and --jobs.
std::vector<Option> spec_options(const std::vector<Option>& own, Option::Takes specs = Option::Takes::one);

Option part_option();
Option mazes_option();

/// From --set and --seed.
std::vector<Override> overrides_in(const Arguments& arguments);

/// From --seed, or 0.
Override seed_override(const Arguments& arguments);

/// From --part, --mazes and --edition with its options. Nothing if none is given.
std::optional<Extract> extract_in(const Arguments& arguments);

/// Opens SPEC with its overrides, and reports its warnings.
Project open_whole_spec(const Arguments& arguments, std::vector<Override> overrides = {});
/// For a command that knows nothing of a manifest's edition or later pupils, and says so.
Project open_spec(const Arguments& arguments);

/// As `make_puzzles`, with a progress bar.
std::vector<Puzzle> puzzles_of(const Project& project);

/// What -o names, with `extension` added if it is missing; by default the project's name with `suffix`.
/// Throws if it cannot be written, so call it before the work.
std::filesystem::path output_in(const Arguments& arguments, const Project& project, const std::string& suffix,
                                const std::string& extension);

}  // namespace mazebook::cli
