#include "base/platform/parallel.hpp"

// Threads need shared memory, for which a site must send headers that plain hosts do not.

namespace mazebook::base {

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body) {
  for (std::size_t index = 0; index < count; ++index) body(index);
}

std::size_t thread_count() { return 1; }

void limit_threads(int /*count*/) {}

}  // namespace mazebook::base
