#pragma once

#include "publish/project.hpp"

namespace mazebook::publish {

/// Each with its severity, key, message and hint.
Json to_json(const std::vector<Diagnostic>& diagnostics);

/// What `plan --json` prints: pages, margins, cell sizes, spine, printing cost and warnings. docs/printers.md lists it.
Json plan_report(const Project& project, const Pagination& pagination, const std::vector<Diagnostic>& warnings);

/// The same for people.
std::string describe_plan(const Project& project, const Pagination& pagination);

/// The spec with its sections' `pages` scaled, and `total_pages` set, to fill exactly `total` pages. Its paths are
/// relative to the current folder. Throws an InputError if that cannot be done.
Json fit_to_pages(const Project& project, int total, const Advance& advance = {});

}  // namespace mazebook::publish
