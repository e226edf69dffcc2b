#pragma once

#include <chrono>
#include <mutex>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"

namespace mazebook::cli {

/// To standard output, as it is. Throws a std::system_error if it cannot be written.
void print(std::string_view text);

/// One line to standard output, made safe for a terminal.
void say(std::string_view line);

/// To standard error.
void report(const std::vector<Diagnostic>& diagnostics);

/// A bar on standard error, if that is a terminal. It is wiped when it goes out of scope.
class ProgressBar {
 public:
  explicit ProgressBar(bool wanted);
  ProgressBar(const ProgressBar&) = delete;
  ~ProgressBar();

  /// By a share of the whole. Any thread may call it.
  void advance(double share);

 private:
  bool shown_;
  std::mutex mutex_;
  double done_ = 0;
  std::chrono::steady_clock::time_point next_draw_;
};

/// What `work(advance)` returns, with a bar while it runs.
template <typename Work>
auto with_progress(Work work, bool wanted = true) {
  ProgressBar bar(wanted);
  return work([&bar](double share) { bar.advance(share); });
}

}  // namespace mazebook::cli
