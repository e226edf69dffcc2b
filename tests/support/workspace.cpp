#include "support/workspace.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "base/files.hpp"

namespace mazebook::testing {

namespace fs = std::filesystem;

Workspace::Workspace() {
  std::string name = fs::temp_directory_path() / "mazebook-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make a temporary folder");
  root_ = name;
  fs::create_directory(path());
}

Workspace::~Workspace() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

fs::path Workspace::path(std::string_view name) const { return root_ / "work" / name; }

void Workspace::write(std::string_view name, std::string_view bytes) const {
  fs::create_directories(path(name).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
}

std::string Workspace::read(std::string_view name) const { return read_file(path(name), 1024 * kMegabyte); }

bool Workspace::has(std::string_view name) const { return fs::exists(path(name)); }

Outcome Workspace::run(const std::string& command) const {
  // As for build-web/mazebook, which must pass the same tests.
  const char* other = std::getenv("MAZEBOOK_PROGRAM");
  const fs::path program = other != nullptr ? fs::absolute(other) : MAZEBOOK_PROGRAM;
  write("../command", fmt::format("PATH='{}':$PATH REPO='{}'\n{}\n{}\n", program.parent_path().string(),
                                  MAZEBOOK_SOURCE_DIR, prelude_, command));
  const int status =
      std::system(fmt::format("cd '{}' && bash ../command >../out 2>../err </dev/null", path().string()).c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read("../out"), read("../err")};
}

std::string Workspace::ok(const std::string& command) const {
  const Outcome outcome = run(command);
  if (outcome.status != 0) {
    throw std::runtime_error(
        fmt::format("`{}` ended with {}:\n{}{}", command, outcome.status, outcome.out, outcome.err));
  }
  return outcome.out;
}

}  // namespace mazebook::testing
