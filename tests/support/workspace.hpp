#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace mazebook::testing {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

/// A temporary folder to run commands in, removed at the end.
class Workspace {
 public:
  Workspace();
  Workspace(const Workspace&) = delete;
  ~Workspace();

  [[nodiscard]] std::filesystem::path path(std::string_view name = "") const;
  void write(std::string_view name, std::string_view bytes) const;
  [[nodiscard]] std::string read(std::string_view name) const;
  [[nodiscard]] bool has(std::string_view name) const;

  /// Runs a shell command in the folder. `mazebook` is the program under test, and `$REPO` the repository.
  Outcome run(const std::string& command) const;

  /// Runs a command that must succeed, and returns its standard output.
  std::string ok(const std::string& command) const;
  /// Shell code to run before each later command.
  void set_prelude(std::string code) { prelude_ = std::move(code); }

 private:
  std::string prelude_;
  std::filesystem::path root_;
};

inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

}  // namespace mazebook::testing
