#include "base/platform/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace mazebook::base {
namespace {

std::atomic<int> deferral_count = 0;
std::atomic<int> pending_signal = 0;

void end_if_signalled() {
  const int number = pending_signal;
  if (number == 0 || deferral_count > 0) return;
  std::signal(number, SIG_DFL);
  kill(getpid(), number);
}

}  // namespace

void defer_signals_while_writing() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    const auto previous = std::signal(number, [](int received) {
      pending_signal = received;
      end_if_signalled();
    });
    if (previous == SIG_IGN) std::signal(number, SIG_IGN);  // As under nohup.
  }
  // A quota then fails the write, as a full disk does, instead of ending the program.
  std::signal(SIGXFSZ, SIG_IGN);
}

SignalDeferral::SignalDeferral() { ++deferral_count; }

SignalDeferral::~SignalDeferral() {
  --deferral_count;
  end_if_signalled();
}

bool SignalDeferral::is_signalled() { return pending_signal != 0; }

}  // namespace mazebook::base
