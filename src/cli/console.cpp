#include "cli/console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <system_error>

#include "base/text.hpp"
#include "cli/remedies.hpp"

namespace mazebook::cli {
namespace {

constexpr int kBarWidth = 30;
constexpr std::chrono::milliseconds kRedrawInterval(50);

}  // namespace

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
  }
}

void say(std::string_view line) { print(printable(line) + '\n'); }

void report(const std::vector<Diagnostic>& diagnostics) {
  for (const Diagnostic& diagnostic : worded(diagnostics)) std::fputs(to_text(diagnostic).c_str(), stderr);
}

ProgressBar::ProgressBar(bool wanted) : shown_(wanted && isatty(STDERR_FILENO) == 1) {}

ProgressBar::~ProgressBar() {
  if (shown_) std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::advance(double share) {
  if (!shown_) return;
  const std::lock_guard lock(mutex_);
  done_ = std::min(done_ + share, 1.0);
  const auto now = std::chrono::steady_clock::now();
  if (now < next_draw_) return;
  next_draw_ = now + kRedrawInterval;
  const std::string filled(static_cast<std::size_t>(done_ * kBarWidth), '#');
  std::fputs(fmt::format("\r[{:.<{}}] {:3.0f}%", filled, kBarWidth, 100 * done_).c_str(), stderr);
}

}  // namespace mazebook::cli
