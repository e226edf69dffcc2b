#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/layers.hpp"

namespace mazebook::base {

/// Another program, whose standard output is read. It is ended when this goes out of scope.
class ChildProcess {
 public:
  /// The program is looked for on the PATH, and no shell reads `command`. It can open a NamelessFile's path.
  /// Throws a std::runtime_error, which says why, if it cannot be started.
  explicit ChildProcess(const std::vector<std::string>& command);
  ChildProcess(const ChildProcess&) = delete;
  ~ChildProcess();

  /// False if the output ends first, or stalls for longer than `patience`.
  bool fill(std::span<std::uint8_t> bytes, std::chrono::milliseconds patience);

 private:
  int process_ = 0;
  int output_ = -1;
};

/// Starts a program and leaves it to run. False if it cannot be started.
bool start_detached(const std::vector<std::string>& command);

}  // namespace mazebook::base
