#pragma once

#include <fmt/format.h>

#include "base/text.hpp"
#include "input/json.hpp"
#include "support/catch.hpp"
#include "support/workspace.hpp"

namespace mazebook::testing {

using Words = std::vector<std::string>;

/// A workspace that starts with book.json, a spec of four small mazes.
struct Shell : Workspace {
  Shell() { write("book.json", R"({"title": "Test", "seed": "test", "pages": 4, "size": "6x7"})"); }

  [[nodiscard]] Json json(const std::string& name) const { return parse_json(name, read(name)); }

  /// One key of each maze in NAME.manifest.json.
  [[nodiscard]] Words column(const std::string& name, std::string_view key) const {
    const Json manifest = json(name + ".manifest.json");
    Words values;
    for (const Json& maze : manifest["mazes"].items) values.push_back(maze[key].text);
    return values;
  }

  [[nodiscard]] bool same(std::string_view a, std::string_view b) const { return read(a) == read(b); }

  /// The name of every folder and file, hidden ones too, and each file's checksum.
  [[nodiscard]] std::string snapshot() const { return ok("find . -type f -exec cksum {} + -o -print | sort"); }

  /// Checks the status, and that `words` are on stdout.
  void answers(const std::string& command, int status, const std::string& words) const {
    const Outcome outcome = run(command);
    CAPTURE(command, words, outcome.out, outcome.err);
    CHECK(outcome.status == status);
    CHECK(contains(outcome.out, words));
  }

  /// Checks the status, that `words` are in an error on stderr, and that nothing is printed or changed.
  void refuses(const std::string& command, const std::string& words, int status = 2) const {
    const std::string before = snapshot();
    const Outcome outcome = run(command);
    CAPTURE(command, words, outcome.err);
    CHECK(outcome.status == status);
    CHECK((contains(outcome.err, ": error: ") && contains(outcome.err, words)));
    CHECK(outcome.out.empty());
    CHECK(snapshot() == before);
  }
};

inline std::string svg_of(std::string_view body) {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 10 10">{}</svg>)",
      body);
}

constexpr std::string_view kDisc = R"(<circle cx="5" cy="5" r="5"/>)";
constexpr std::string_view kCorner = R"(<path d="M0 0H5V5H10V10H0Z"/>)";

}  // namespace mazebook::testing
