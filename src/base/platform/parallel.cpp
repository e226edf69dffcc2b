#include "base/platform/parallel.hpp"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <exception>
#include <mutex>
#include <optional>

namespace mazebook::base {

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& body) {
  if (count == 1) return body(0);  // Starting the threads would cost more than a small job does.

  std::mutex mutex;
  std::atomic<std::size_t> first_failure = count;
  std::exception_ptr failure;
  const auto run = [&](std::size_t index) {
    if (index > first_failure) return;
    try {
      body(index);
    } catch (...) {
      const std::lock_guard lock(mutex);
      if (index > first_failure) return;
      first_failure = index;
      failure = std::current_exception();
    }
  };
  // Isolated, a thread that waits here cannot start another book while it holds this one's memory and locks.
  tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, run); });
  if (failure) std::rethrow_exception(failure);
}

std::size_t thread_count() { return tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism); }

void limit_threads(int count) {
  static std::optional<tbb::global_control> control;
  control.emplace(tbb::global_control::max_allowed_parallelism, count);
}

}  // namespace mazebook::base
