#include "terminal/pseudo_terminal.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <stdexcept>

#include "base/diagnostic.hpp"
#include "base/text.hpp"

namespace mazebook::testing {
namespace {

winsize winsize_of(Window window) {
  return {static_cast<unsigned short>(window.rows), static_cast<unsigned short>(window.columns)};
}

[[noreturn]] void run_job(const std::function<void()>& body, PseudoTerminal::Job job) {
  setpgid(0, 0);
  std::signal(SIGTTOU, SIG_IGN);
  if (job == PseudoTerminal::Job::foreground) tcsetpgrp(STDIN_FILENO, getpid());
  // Not Catch's handlers, nor those that the test run inherited.
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGTSTP, SIGTTOU, SIGTTIN, SIGSEGV, SIGABRT}) {
    std::signal(number, SIG_DFL);
  }
  unsetenv("NO_COLOR");
  dprintf(STDERR_FILENO, "%d;", getpid());
  try {
    body();
  } catch (const std::exception& error) {
    dprintf(STDERR_FILENO, "%s", error.what());
    _exit(dynamic_cast<const InputError*>(&error) != nullptr ? 2 : 1);
  }
  _exit(0);
}

// The kernel does not stop a job that has no parent in its session, so Ctrl-Z needs this process between.
[[noreturn]] void run_shell(const std::function<void()>& body, PseudoTerminal::Job job) {
  const pid_t child = fork();
  if (child == 0) run_job(body, job);
  int status = 0;
  while (waitpid(child, &status, WUNTRACED) == child && WIFSTOPPED(status)) dprintf(STDERR_FILENO, "[stopped]");
  if (WIFEXITED(status)) dprintf(STDERR_FILENO, "[exit %d]", WEXITSTATUS(status));
  if (WIFSIGNALED(status)) dprintf(STDERR_FILENO, "[signal %d]", WTERMSIG(status));
  _exit(0);
}

}  // namespace

PseudoTerminal::PseudoTerminal(Window window, const std::function<void()>& body, Job job) {
  const winsize size = winsize_of(window);
  shell_ = forkpty(&master_, nullptr, nullptr, &size);
  if (shell_ < 0) throw std::runtime_error("cannot make a pseudo-terminal");
  if (shell_ == 0) run_shell(body, job);
  job_ = std::stoi(read_until(";"));
}

PseudoTerminal::~PseudoTerminal() {
  if (waitpid(shell_, nullptr, WNOHANG) == 0) {
    signal(SIGKILL);
    close(master_);
    waitpid(shell_, nullptr, 0);
  } else {
    close(master_);
  }
}

std::string PseudoTerminal::read_until(std::string_view text) {
  // Only so that a fault fails the test instead of hanging it.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (unread_.find(text) == std::string::npos && std::chrono::steady_clock::now() < deadline) {
    pollfd output{master_, POLLIN};
    if (poll(&output, 1, 1000) <= 0) continue;
    std::array<char, 65536> block{};
    const ssize_t count = read(master_, block.data(), block.size());
    if (count <= 0) break;
    unread_.append(block.data(), count);
  }
  const std::size_t found = unread_.find(text);
  if (found == std::string::npos) {
    const std::string tail = unread_.substr(unread_.size() - std::min<std::size_t>(unread_.size(), 200));
    throw std::runtime_error(fmt::format("no \"{}\" came after \"{}\"", printable(text), printable(tail)));
  }
  std::string taken = unread_.substr(0, found + text.size());
  unread_.erase(0, taken.size());
  return taken;
}

void PseudoTerminal::type(std::string_view keys) const {
  if (write(master_, keys.data(), keys.size()) != std::ssize(keys)) throw std::runtime_error("cannot type");
}

void PseudoTerminal::signal(int number) const { kill(job_, number); }

void PseudoTerminal::resize(Window window) const {
  const winsize size = winsize_of(window);
  ioctl(master_, TIOCSWINSZ, &size);
}

bool PseudoTerminal::cooked() const {
  termios modes{};
  if (tcgetattr(master_, &modes) != 0) throw std::runtime_error("cannot read the terminal's modes");
  return (modes.c_lflag & ICANON) != 0 && (modes.c_lflag & ECHO) != 0;
}

Display::Display(Window window, std::string_view output) : lines(window.rows, std::u32string(window.columns, U' ')) {
  const std::u32string characters = characters_of(output);
  int row = 0;
  int column = 0;
  for (std::size_t i = 0; i < characters.size(); ++i) {
    if (characters[i] != U'\x1b') {
      char32_t& place = lines.at(row).at(column++);  // Writing outside the window throws.
      if (place == characters[i]) ++needless_writes;
      place = characters[i];
      continue;
    }
    std::string arguments;
    for (i += 2; characters.at(i) < U'@'; ++i) arguments += static_cast<char>(characters[i]);
    if (characters[i] == U'J') std::ranges::fill(lines, std::u32string(window.columns, U' '));
    if (characters[i] == U'H') {
      row = std::stoi(split(arguments, ';').at(0)) - 1;
      column = std::stoi(split(arguments, ';').at(1)) - 1;
    }
  }
}

std::string Display::text() const {
  std::size_t margin = std::u32string::npos;
  for (const std::u32string& line : lines) margin = std::min(margin, line.find_first_not_of(U' '));
  std::string shown;
  for (const std::u32string& line : lines) {
    const std::size_t end = line.find_last_not_of(U' ') + 1;
    for (std::size_t column = margin; column < end; ++column) shown += utf8(line[column]);
    if (end > 0) shown += '\n';
  }
  return shown;
}

}  // namespace mazebook::testing
