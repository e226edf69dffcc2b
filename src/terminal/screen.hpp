#pragma once

#include <termios.h>

#include <csignal>
#include <map>
#include <optional>

#include "terminal/canvas.hpp"

namespace mazebook::terminal {

/// Takes over the terminal on standard output, and gives it back as it was. There is one at a time.
/// A signal that would end the program is held until the destructor has restored the terminal, and then takes effect.
class Screen {
 public:
  enum class Event : std::uint8_t { none, resized, quit };

  explicit Screen(bool colour);
  Screen(const Screen&) = delete;
  ~Screen();

  /// `frame` is of the window's size. Only what differs from the frame before is sent.
  void show(Canvas frame);

  /// Sleeps for about `milliseconds`, or until something happens. Ctrl-Z is dealt with here.
  Event wait(int milliseconds);

 private:
  void enter();
  void leave();
  void suspend();
  bool quit_key_within(int milliseconds);

  bool colour_;
  bool listening_ = false;
  Canvas shown_;
  std::optional<termios> users_modes_;
  std::map<int, struct sigaction> earlier_actions_;
};

}  // namespace mazebook::terminal
