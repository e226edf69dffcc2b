// pins/ holds what the first release of each format made of specs/. A failure here is never cured by recording again,
// unless the pinned result was plainly wrong: see docs/development.md.
#include <fmt/format.h>

#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <string>

#include "released/pixels.hpp"
#include "support/catch.hpp"
#include "support/workspace.hpp"

namespace mazebook::testing {
namespace {

namespace fs = std::filesystem;
using Stored = nlohmann::json;
using Names = std::set<std::string>;

fs::path suite_path(const std::string& name) { return fs::path(MAZEBOOK_SOURCE_DIR "/tests/released") / name; }

Names names_in_folder(const fs::path& folder, const std::string& ending = "") {
  Names names;
  for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
    if (file.path().string().ends_with(ending)) names.insert(file.path().filename());
  }
  return names;
}

Stored stored(const fs::path& file) { return Stored::parse(bytes_of(file)); }

/// The first fact about a maze that no longer holds. A manifest may gain new ones.
std::optional<std::string> maze_difference(const fs::path& pinned, const fs::path& made) {
  constexpr double kLastDigitOfBox = 0.011;
  const Stored before = stored(pinned).at("mazes");
  const Stored after = stored(made).at("mazes");
  if (before.size() != after.size()) return "the number of mazes differs";
  const Stored facts_before = before.flatten();
  const Stored facts_after = after.flatten();
  for (const auto& fact : facts_before.items()) {
    const Stored now = facts_after.value(fact.key(), Stored("missing"));
    const bool near = contains(fact.key(), "box/") && now.is_number() &&
                      std::abs(now.get<double>() - fact.value().get<double>()) < kLastDigitOfBox;
    if (!near && now != fact.value())
      return fmt::format("mazes{} was {} and is {}", fact.key(), fact.value().dump(), now.dump());
  }
  return {};
}

std::optional<std::string> file_difference(const fs::path& pinned, const fs::path& made) {
  if (!fs::exists(made)) return "is no longer made";
  if (!fs::exists(pinned)) return "is new";
  if (pinned.extension() == ".png") return visible_difference(pinned, made);
  if (pinned.extension() == ".json") return maze_difference(pinned, made);
  if (bytes_of(pinned) != bytes_of(made)) return "has become\n" + bytes_of(made);
  return {};
}

/// Records a spec with the program under test, and gives a line for each file that differs from its pin. `before` is
/// shell code, which may change the copy of the specs.
std::string differences(const std::string& name, const std::string& before, bool with_pixels = true) {
  const Workspace folder;
  folder.ok(fmt::format(R"(cp -r "$REPO/tests/released/specs" specs && {{ :; {}
                           }} && SPECS=specs "$REPO/tests/released/record" mazebook made {})",
                        before, name));
  const fs::path pinned = suite_path("pins") / name;
  const fs::path made = folder.path("made") / name;
  Names files = names_in_folder(pinned);
  files.merge(names_in_folder(made));
  std::string lines;
  for (const std::string& file : files) {
    if (!with_pixels && file.ends_with(".png")) continue;
    if (const auto difference = file_difference(pinned / file, made / file))
      lines += fmt::format("{}: {}\n", file, *difference);
  }
  return lines;
}

/// Adds "spec cover.text" for each key, and "spec printer=kdp" for each value, wherever the key stands.
void note_uses(const Stored& value, const std::string& kind, const std::string& key, Names& uses) {
  uses.insert(fmt::format("{} {}", kind, key));
  if (value.is_array()) {
    for (const Stored& item : value) note_uses(item, kind, key, uses);
  } else if (value.is_object()) {
    for (const auto& member : value.items())
      note_uses(member.value(), kind, key.empty() ? member.key() : key + "." + member.key(), uses);
  } else {
    const std::string own_key = key.starts_with("sections.") ? key.substr(key.find('.') + 1) : key;
    uses.insert(fmt::format("{} {}={}", kind, own_key, value.is_string() ? value.get<std::string>() : value.dump()));
  }
}

TEST_CASE("a spec gives the mazes, pages and look that it gave when its format was released") {
  // The pixels are Cairo 1.16's. Cairo 1.18 rounds glyphs' widths otherwise, which shifts letters by part of a point.
  const bool with_pixels = std::getenv("PINS_WITHOUT_PIXELS") == nullptr;
  for (const std::string& spec : names_in_folder(suite_path("specs"), ".json")) {
    const std::string name = fs::path(spec).stem();
    DYNAMIC_SECTION(name) {
      INFO("To see the pages: tests/released/record PROGRAM FOLDER " << name);
      // The changelog's upgrade step for a picture under 150 dpi. The next test has the pictures as they were released.
      CHECK(differences(name, R"(cp "$REPO"/tests/released/upgraded/* specs/files)", with_pixels) == "");
    }
  }
}

TEST_CASE("a released cover whose picture is too coarse for its press stops, and says why") {
  const Workspace folder;
  folder.ok(R"(cp -r "$REPO/tests/released/specs" specs)");
  for (const char* name : {"cover-lulu", "cover-wrapped"}) {
    CAPTURE(name);
    const Outcome outcome = folder.run(fmt::format("mazebook cover specs/{}.json -o cover.pdf", name));
    CHECK(outcome.status == 2);
    CHECK(contains(outcome.err, "prints at 75 dpi"));
  }
}

TEST_CASE("the pinned specs use every key, template and printer of format 1") {
  Names uses;
  for (const std::string& spec : names_in_folder(suite_path("specs"), ".json")) {
    if (!contains(spec, "format2")) note_uses(stored(suite_path("specs/" + spec)), "spec", "", uses);
  }
  for (const std::string& file : names_in_folder(suite_path("specs/files"), ".json")) {
    if (uses.contains("spec template=files/" + file))
      note_uses(stored(suite_path("specs/files/" + file)), "template", "", uses);
  }

  std::ifstream keys(suite_path("keys.txt"));
  int count = 0;
  for (std::string key; std::getline(keys, key);) {
    if (key.starts_with('#')) continue;
    ++count;
    CAPTURE(key);
    CHECK(uses.contains(key));
  }
  CHECK(count == 226);
}

TEST_CASE("the comparison of pins") {
  const auto with_keys = [](const std::string& keys) {
    return differences("defaults", fmt::format("sed -i '1a {},' specs/defaults.json", keys));
  };
  const auto with_look = [](const std::string& look) {
    return differences("defaults", fmt::format(R"(echo '{}' >specs/look.json
                                                  sed -i '1a "template": "look.json",' specs/defaults.json)",
                                               look));
  };

  SECTION("fails on a maze moved by a point, in both its box and its pixels") {
    const std::string found = with_look(R"({"margins": {"inside": "55pt", "outside": "42.2pt"}})");
    CAPTURE(found);
    CHECK(contains(found, "mazes/0/box/0 was"));
    CHECK(contains(found, "page-03.png: the ink differs"));
  }
  SECTION("fails on a heading with one letter changed, though no maze moves") {
    const std::string found = with_keys(R"("labels": {"maze": "Mace {number}"})");
    CAPTURE(found);
    CHECK(contains(found, "page-03.png: the ink differs"));
    CHECK_FALSE(contains(found, "manifest"));
  }
  SECTION("fails on a full stop in the smallest type") {
    CHECK(contains(with_keys(R"("labels": {"answer_page": "Solution on page {page}."})"), "page-03.png: the ink"));
  }
  SECTION("fails on a slightly different colour") {
    CHECK(contains(with_look(R"({"answer": {"colour": "#808098"}})"), "the ink differs"));
  }
  SECTION("fails on another maze") { CHECK(contains(with_keys(R"("reroll": [2])"), "mazes/1/")); }
  SECTION("fails on another page count") { CHECK(contains(with_keys(R"("total_pages": 8)"), "page-08.png: is new")); }
  SECTION("passes pages that are antialiased more coarsely") {
    CHECK(differences(GENERATE("defaults", "tubes"), "export ANTIALIASING_BITS=6") == "");
  }
}

}  // namespace
}  // namespace mazebook::testing
