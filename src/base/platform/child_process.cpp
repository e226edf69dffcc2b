#include "base/platform/child_process.hpp"

#include <glib.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>

namespace mazebook::base {
namespace {

std::vector<char*> argument_vector(const std::vector<std::string>& command) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  return words;
}

}  // namespace

ChildProcess::ChildProcess(const std::vector<std::string>& command) {
  const auto flags =
      static_cast<GSpawnFlags>(G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL |
                               G_SPAWN_CLOEXEC_PIPES | G_SPAWN_LEAVE_DESCRIPTORS_OPEN);
  g_autoptr(GError) error = nullptr;
  if (g_spawn_async_with_pipes(nullptr, argument_vector(command).data(), nullptr, flags, nullptr, nullptr, &process_,
                               nullptr, &output_, nullptr, &error) == FALSE) {
    throw std::runtime_error(error->message);
  }
}

ChildProcess::~ChildProcess() {
  close(output_);
  kill(process_, SIGKILL);
  waitpid(process_, nullptr, 0);
}

bool ChildProcess::fill(std::span<std::uint8_t> bytes, std::chrono::milliseconds patience) {
  while (!bytes.empty()) {
    pollfd waiting{output_, POLLIN, 0};
    if (poll(&waiting, 1, static_cast<int>(patience.count())) <= 0) return false;
    const ssize_t count = read(output_, bytes.data(), bytes.size());
    if (count <= 0) return false;
    bytes = bytes.subspan(count);
  }
  return true;
}

bool start_detached(const std::vector<std::string>& command) {
  const auto flags = static_cast<GSpawnFlags>(G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL);
  return g_spawn_async(nullptr, argument_vector(command).data(), nullptr, flags, nullptr, nullptr, nullptr, nullptr) ==
         TRUE;
}

}  // namespace mazebook::base
