#include <fstream>
#include <map>
#include <set>

#include "base/text.hpp"
#include "spec/language.hpp"
#include "spec/misspellings.hpp"
#include "support/catch.hpp"
#include "support/workspace.hpp"

namespace mazebook::testing {
namespace {

/// "" if the maze has one way through, that way has each of the `right` words and no other, and each wrong turn off it
/// starts with a word that is not one of them.
std::string judge_spelling(const Json& maze, const std::multiset<std::string>& right) {
  std::map<int, std::string> words;
  for (const Json& sign : maze["signs"].items) {
    if (!words.try_emplace(sign["cell"].whole(), sign["text"].text).second) return "two words share a cell";
  }
  if (maze["passages"].items.size() + 1 != maze["cells"].items.size()) return "it is not a tree";
  std::set<int> route;
  std::multiset<std::string> passed;
  for (const Json& cell : maze["solution"].items) {
    route.insert(cell.whole());
    if (words.contains(cell.whole())) passed.insert(words[cell.whole()]);
  }
  if (passed != right) return "the route has other words";
  std::size_t turns = 0;
  for (const Json& passage : maze["passages"].items) {
    const int a = passage.items[0].whole();
    const int b = passage.items[1].whole();
    if (route.contains(a) == route.contains(b) || a == maze["finish"].whole() || b == maze["finish"].whole()) continue;
    const std::string& word = words[route.contains(a) ? b : a];
    if (word.empty() || right.contains(word)) return "a wrong turn has no misspelling";
    ++turns;
  }
  return turns >= right.size() ? "" : "a word has no fork";
}

}  // namespace

TEST_CASE("a spelling maze has the whole list on its route, and a misspelling on each wrong turn", "[spelling]") {
  const std::string list = GENERATE("cat,dog,sun", "because,friend,said,people,school,laugh,night,which,could,busy",
                                    "Fahrrad,Straße,nämlich,Zähne,viel");
  const std::vector<std::string> words = split(list, ',');
  const Workspace folder;
  folder.write("s.json", fmt::format(R"({{"format": 3, "seed": 1, "pages": 6, "kind": "spelling", "difficulty": {},
      "algorithm": ["backtracker", "prim", "wilson"], "spelling": {{"words": ["{}"]}}}})",
                                     GENERATE(1, 6), joined(words, "\",\"")));
  folder.ok("mazebook export s.json --format json -o m");
  for (int number = 1; number <= 6; ++number) {
    const Json maze = parse_json("maze", folder.read(fmt::format("m/maze-00{}.json", number)));
    CHECK(judge_spelling(maze, {words.begin(), words.end()}).empty());
    CHECK(judge_spelling(maze, {"other"}) == "the route has other words");
  }
}

TEST_CASE("a spelling maze is set in type that a child can read, and says when a list is too long", "[spelling]") {
  const Workspace folder;
  const auto build = [&](const std::string& keys) {
    folder.write("s.json",
                 fmt::format(R"({{"seed": 1, "pages": 1, "kind": "spelling", "template": "worksheet", {}}})", keys));
    return folder.run("mazebook build s.json");
  };
  REQUIRE(build(R"("format": 3, "spelling": {"words": ["necessary", "beautiful/butiful", "different"]})").status == 0);
  const std::string sizes = folder.ok(
      R"(mutool draw -q -F stext s.pdf 2>/dev/null | grep -B1 'c="[nb]"' | grep -o 'Bold" size="[0-9.]*' | cut -d'"' -f3)");
  for (const std::string& size : split(trimmed(sizes), '\n')) CHECK(std::stod(size) >= 11);
  CHECK(contains(folder.ok("pdftotext s.pdf -"), "butiful"));
  folder.ok("mazebook build s.manifest.json -o again.pdf && cmp again.pdf s.pdf");

  CHECK(contains(build(R"("format": 3, "spelling": {"words": ["one", "two", "six"], "count": 2})").err, "2 of the 3"));
  CHECK(contains(build(R"("format": 3, "spelling": {"words": ["one/two", "two"]})").err, "a word of the list"));
  CHECK(contains(build(R"("format": 2)").err, "format"));
}

TEST_CASE("a misspelling sounds like its word, keeps its case, and is no word itself", "[spelling]") {
  CHECK(misspellings_of("friend", {}).front() == "freind");
  CHECK(misspellings_of("Rabbit", {}).front() == "Rabit");
  CHECK(misspellings_of("STATION", {}).front() == "STASHUN");
  CHECK(misspellings_of("friend", {"freind"}).front() != "freind");

  std::set<std::string> dictionary;
  std::ifstream file("/usr/share/dict/american-english");
  for (std::string word; std::getline(file, word);) dictionary.insert(word);
  REQUIRE(dictionary.contains("meat"));
  for (const std::string& word :
       split(plain_lowercase(english().words) + " meet hoping hope write know colour at", ' ')) {
    const std::vector<std::string> slips = misspellings_of(word, {});
    CHECK_FALSE(slips.empty());
    for (const std::string& slip : slips) CHECK_FALSE(dictionary.contains(slip));
  }
}

}  // namespace mazebook::testing
