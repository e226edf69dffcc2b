#pragma once

#include "publish/project.hpp"

namespace mazebook::publish {

/// Each with its severity, key, message and hint.
Json to_json(const std::vector<Diagnostic>& diagnostics);

/// What `plan --json` prints: pages, margins, cell sizes, spine, printing cost and warnings. docs/printers.md lists it.
Json plan_report(const Project& project, const Pagination& pagination, const std::vector<Diagnostic>& warnings);

/// The same for people.
std::string describe_plan(const Project& project, const Pagination& pagination);

}  // namespace mazebook::publish
