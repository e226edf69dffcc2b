#include "terminal/screen.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <system_error>

#include "base/platform/host.hpp"

namespace mazebook::terminal {
namespace {

// The alternate screen, a hidden cursor, and no wrapping, with which some terminals scroll at the last character.
constexpr std::string_view kEnter = "\x1b[?1049h\x1b[?25l\x1b[?7l";
constexpr std::string_view kLeave = "\x1b[?7h\x1b[?25h\x1b[?1049l";
constexpr std::string_view kClear = "\x1b[2J";

// A signal that comes just before poll() does not cut it short, and so is seen one frame late.
std::atomic<int> ending_signal = 0;
std::atomic<bool> stop_wanted = false;
std::atomic<bool> continued = false;
std::atomic<bool> resized = false;

void note_signal(int number) {
  switch (number) {
    case SIGTSTP: stop_wanted = true; break;
    case SIGCONT: continued = true; break;
    case SIGWINCH: resized = true; break;
    default: ending_signal = number;
  }
}

bool send(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(STDOUT_FILENO, bytes.data(), bytes.size());
    if (written < 0) return false;
    bytes.remove_prefix(written);
  }
  return true;
}

/// A job in the background, as under `timeout`, is stopped if it reads its terminal or changes its modes.
bool in_background() {
  const pid_t foreground = tcgetpgrp(STDOUT_FILENO);
  return foreground > 0 && foreground != getpgrp();
}

}  // namespace

Screen::Screen(bool colour) : colour_(colour) {
  struct sigaction noting {};
  noting.sa_handler = note_signal;
  noting.sa_flags = SA_RESTART;  // For write(). It never restarts poll().
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH}) {
    struct sigaction& earlier = earlier_actions_[number];
    sigaction(number, nullptr, &earlier);
    if (earlier.sa_handler != SIG_IGN) sigaction(number, &noting, nullptr);  // As under nohup.
  }
  enter();
}

Screen::~Screen() {
  leave();
  for (const auto& [number, action] : earlier_actions_) sigaction(number, &action, nullptr);
  if (const int number = ending_signal.exchange(0)) raise(number);
}

void Screen::enter() {
  listening_ = !in_background();
  termios modes{};
  if (listening_ && tcgetattr(STDOUT_FILENO, &modes) == 0) {
    if (!users_modes_) users_modes_ = modes;
    modes.c_lflag &= ~(ICANON | ECHO);
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
  }
  send(kEnter);
  shown_ = {};
}

// After a hang-up there is no terminal left to restore, so failures here mean nothing.
void Screen::leave() {
  send(kLeave);
  // Flushing keeps stray keys from reaching the shell.
  if (users_modes_ && !in_background()) tcsetattr(STDOUT_FILENO, TCSAFLUSH, &*users_modes_);
  users_modes_.reset();
}

void Screen::suspend() {
  leave();
  struct sigaction noting {};
  sigaction(SIGTSTP, &earlier_actions_[SIGTSTP], &noting);
  raise(SIGTSTP);
  sigaction(SIGTSTP, &noting, nullptr);
  continued = true;  // No SIGCONT comes if there is no shell to stop for.
}

void Screen::show(Canvas frame) {
  std::string bytes;
  if (frame.columns() != shown_.columns() || frame.rows() != shown_.rows()) {
    bytes = kClear;
    shown_ = Canvas(frame.columns(), frame.rows());
  }
  bytes += frame.changes_since(shown_, colour_);
  if (!send(bytes)) throw std::system_error(errno, std::generic_category(), "cannot write to the terminal");
  shown_ = std::move(frame);
}

bool Screen::quit_key_within(int milliseconds) {
#ifdef __EMSCRIPTEN__
  // Its poll() never waits. Node's main thread reads the keys.
  return !ask_host("waitToQuit", {std::to_string(milliseconds)}).empty();
#endif
  pollfd input{listening_ ? STDIN_FILENO : -1, POLLIN};
  if (poll(&input, 1, milliseconds) <= 0) return false;
  std::array<char, 256> keys{};
  const ssize_t count = read(STDIN_FILENO, keys.data(), keys.size());
  listening_ = count > 0;
  if (listening_ && std::string_view(keys.data(), count).find_first_of("qQ") != std::string_view::npos) return true;
  poll(nullptr, 0, milliseconds);  // Endless input must not take the sleep away.
  return false;
}

Screen::Event Screen::wait(int milliseconds) {
  if (quit_key_within(milliseconds) || ending_signal != 0) return Event::quit;
  if (stop_wanted.exchange(false)) suspend();
  // A stopped job is not told of a resize, so one may have been missed.
  if (continued.exchange(false)) {
    enter();
    resized = true;
  }
  if (!resized.exchange(false)) return Event::none;
  shown_ = {};
  return Event::resized;
}

}  // namespace mazebook::terminal
