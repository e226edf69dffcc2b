#pragma once

#include <vector>

#include "base/diagnostic.hpp"

namespace mazebook::cli {

/// With their remedies added to their hints, as keys to type and commands to run.
std::vector<Diagnostic> worded(std::vector<Diagnostic> diagnostics);

}  // namespace mazebook::cli
