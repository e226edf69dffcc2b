#pragma once

#include "input/json.hpp"

namespace mazebook::publish {

/// The example specs that `init` starts from, by name.
std::vector<std::string> preset_names();
/// With this year for its copyright.
Json preset_spec(std::string_view name);

/// A seed that nobody else is likely to have.
std::string fresh_seed();

/// A preset with a fresh seed, so that two people never make one book. Given a clean
/// `trim`, it is fitted to that.
Json start_spec(std::string_view preset, const std::string& trim = {});

}  // namespace mazebook::publish
