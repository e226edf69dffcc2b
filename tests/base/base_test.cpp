#include <algorithm>
#include <atomic>
#include <map>
#include <numbers>
#include <set>

#include "base/diagnostic.hpp"
#include "base/embedded.hpp"
#include "base/geometry.hpp"
#include "base/platform/parallel.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

/// The text of an error that points at `part` of a file.
std::string error_at(const std::string& text, const std::string& part, const std::string& hint = "") {
  const Place place{std::make_shared<const Source>(Source{"book.json", text}), text.rfind(part), part.size()};
  return to_text({Severity::error, place, verbatim("wrong"), verbatim(hint)});
}

TEST_CASE("heading agrees with the C library, and is exact at quarter turns") {
  for (int step = -2000; step <= 2000; ++step) {
    const double turns = step / 997.0;
    const double angle = 2 * std::numbers::pi * turns;
    CAPTURE(turns);
    REQUIRE(distance(heading(turns), {std::sin(angle), -std::cos(angle)}) < 1e-14);
  }
  CHECK(heading(0) == Point{0, -1});
  CHECK(heading(0.25) == Point{1, 0});
  CHECK(heading(0.5) == Point{0, 1});
  CHECK(heading(-0.25) == Point{-1, 0});
}

TEST_CASE("the generator's output function is SplitMix64's") {
  // The first output of the reference generator from the state 0.
  CHECK(scramble(0x9e3779b97f4a7c15) == 0xe220a8397b1dcdaf);
}

TEST_CASE("seeds, names and branches each give a stream of their own") {
  const Random parent("ab", "c");
  std::set<std::uint64_t> seen;
  for (Random random : {parent, Random("a", "bc"), Random("abc", ""), Random("c", "ab"), parent.branch(0),
                        parent.branch(1), parent.branch(0).branch(1), parent.branch(1).branch(0)}) {
    for (int draw = 0; draw < 100; ++draw) REQUIRE(seen.insert(random.next()).second);
  }
  CHECK(seen.contains(Random("ab", "c").next()));
}

TEST_CASE("a shuffle gives every order equally often") {
  Random random("shuffle", "test");
  std::map<std::vector<int>, int> seen;
  for (int draw = 0; draw < 24'000; ++draw) {
    std::vector<int> items{1, 2, 3, 4};
    random.shuffle(items);
    ++seen[items];
  }
  CHECK(seen.size() == 24);
  for (const auto& order : seen) CHECK(order.second == Approx(1000).margin(125));  // Four standard deviations.
}

TEST_CASE("a diagnostic quotes its line and marks the place") {
  CHECK(error_at("{\n  \"algorithm\": \"kruskall\",\n}", "\"kruskall\"", "try again.") ==
        "book.json:2:16: error: wrong\n"
        "    2 |   \"algorithm\": \"kruskall\",\n"
        "      |                ^^^^^^^^^^\n"
        "  hint: try again.\n");
  CHECK(to_text({Severity::warning, {}, verbatim("no seed")}) == "mazebook: warning: no seed\n");
}

TEST_CASE("a diagnostic counts characters, and not bytes, a BOM or a carriage return") {
  CHECK(error_at("\xEF\xBB\xBFżółw ść\r\nmore", "ść") ==
        "book.json:1:6: error: wrong\n"
        "    1 | żółw ść\n"
        "      |      ^^\n");
}

TEST_CASE("a diagnostic quotes only part of a long line, in whole characters") {
  const std::string padding = replaced(std::string(500, '.'), ".", "€");
  const std::string text = error_at(padding + "-x" + padding, "x");
  CHECK(text.starts_with("book.json:1:502: "));
  CHECK(text.size() < 250);
  CHECK(text.find("\uFFFD") == std::string::npos);
}

TEST_CASE("no control character reaches the terminal through a diagnostic") {
  const Place place{std::make_shared<const Source>(Source{"a\x1b[2J", "b\x1b[2J"})};
  CHECK(to_text({Severity::error, place, verbatim("c\x1b[2J"), verbatim("d\x1b[2J")}).find('\x1b') ==
        std::string::npos);
  CHECK(printable(std::string("a\tb\n\xff\0c\u009b", 9)) == "a b\\n\uFFFD\uFFFDc\uFFFD");
}

TEST_CASE("mistakes are collected once each, and warnings alone stop nothing") {
  Diagnostics diagnostics;
  diagnostics.warn({}, verbatim("careful"));
  CHECK_NOTHROW(diagnostics.stop_if_failed());
  diagnostics.error({}, verbatim("first"));
  diagnostics.error({}, verbatim("first"));
  diagnostics.absorb(InputError(verbatim("second")), {.key = "size"});
  REQUIRE(diagnostics.all().size() == 3);
  CHECK(diagnostics.all().back().place.key == "size");
  CHECK_THROWS_WITH(diagnostics.stop_if_failed(), "first");
}

TEST_CASE("a flood of warnings does not hide an error") {
  Diagnostics diagnostics;
  for (int i = 0; i < 1000; ++i) diagnostics.warn({}, verbatim(std::to_string(i)));
  diagnostics.error({}, verbatim("the one that matters"));
  CHECK(diagnostics.all().size() < 1000);
  CHECK_THROWS_WITH(diagnostics.stop_if_failed(), "the one that matters");
}

TEST_CASE("suggest names the nearest choice only if it is near") {
  const std::vector<std::string> choices{"prim", "kruskal"};
  CHECK(suggest("kruskall", choices).english() == "did you mean \"kruskal\"? The choices are prim, kruskal.");
  CHECK(suggest("PIRM", choices).english().starts_with("did you mean \"prim\"?"));
  CHECK(suggest("sidewinder", choices).english() == "the choices are prim, kruskal.");
  CHECK(suggest("", choices).english() == "the choices are prim, kruskal.");
}

TEST_CASE("text is handled as characters") {
  CHECK(valid_utf8_length("aż\xff") == 3);
  CHECK(composed("e\u0301") == "\u00e9");
  CHECK(decomposed_capitals("\u00e9i") == U"E\u0301I");
  CHECK(trimmed("\u00a0 a b\n") == "a b");
  CHECK(split("a,,b", ',') == std::vector<std::string>{"a", "", "b"});
  CHECK(replaced("aba", "a", "aa") == "aabaa");
  CHECK(counted(1, "maze") + counted(0, "maze") == "1 maze0 mazes");
  CHECK(sha256("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST_CASE("a parallel loop runs each index once, and reports its lowest failure") {
  std::vector<std::atomic<int>> runs(1000);
  parallel_for(10, [&](std::size_t outer) { parallel_for(100, [&](std::size_t i) { ++runs[100 * outer + i]; }); });
  CHECK(std::ranges::all_of(runs, [](const auto& count) { return count == 1; }));

  const auto fail_from_300 = [](std::size_t index) {
    if (index >= 300) throw InputError(verbatim(std::to_string(index)));
  };
  CHECK_THROWS_WITH(parallel_for(1000, fail_from_300), "300");
}

TEST_CASE("project files are compiled in") {
  CHECK(find_embedded(project_files(), "LICENSE").value().starts_with("MIT License"));
  CHECK_FALSE(find_embedded(project_files(), "missing"));
  CHECK(std::ranges::count(project_file_stems("templates/masks"), "heart") == 1);
  CHECK(std::ranges::count(project_file_stems("templates"), "heart") == 0);
}

}  // namespace
}  // namespace mazebook::testing
