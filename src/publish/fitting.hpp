#pragma once

#include "publish/project.hpp"

namespace mazebook::publish {

/// The spec with its sections' `pages` scaled, and `total_pages` set, to fill exactly `total` pages. Its paths are
/// relative to the current folder. Throws an InputError if that cannot be done.
Json fit_to_pages(const Project& project, int total, const Advance& advance = {});

struct Reachable {
  Project project;
  std::vector<Remedy> changes;  ///< What was set in its spec.
};

/// Opens a spec with each difficulty that its page cannot give moved to the nearest that it can, and likewise each that
/// would leave out a kind. Throws the spec's own InputError if that is not enough.
Reachable open_within_reach(Json spec, const std::function<Project(const Json&)>& open);

}  // namespace mazebook::publish
