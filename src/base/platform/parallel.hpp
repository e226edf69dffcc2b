#pragma once

#include <cstddef>
#include <functional>

#include "base/layers.hpp"

namespace mazebook::base {

/// Runs `body` for 0 to `count` - 1 on all cores; calls may nest. If bodies throw, the exception of the lowest index is
/// rethrown, so that the message does not depend on the threads' timing.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body);

/// How many threads may work at once.
std::size_t thread_count();

/// From now on, at most this many threads work at once.
void limit_threads(int count);

}  // namespace mazebook::base
