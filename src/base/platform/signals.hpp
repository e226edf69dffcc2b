#pragma once

#include "base/layers.hpp"

namespace mazebook::base {

/// Makes Ctrl-C, SIGTERM and SIGHUP wait for every SignalDeferral to end before they end the program.
void defer_signals_while_writing();

class SignalDeferral {
 public:
  SignalDeferral();
  SignalDeferral(const SignalDeferral&) = delete;
  ~SignalDeferral();

  /// Whether a signal is waiting, so that the work should tidy up and stop.
  static bool is_signalled();
};

}  // namespace mazebook::base
