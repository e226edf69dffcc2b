#include "base/platform/signals.hpp"

#include "base/platform/host.hpp"

// Node's main thread takes the signals, while the engine runs in another.

namespace mazebook::base {

void defer_signals_while_writing() {}

SignalDeferral::SignalDeferral() { ask_host("deferSignals"); }

SignalDeferral::~SignalDeferral() { ask_host("allowSignals"); }

bool SignalDeferral::is_signalled() { return !ask_host("isSignalled").empty(); }

}  // namespace mazebook::base
