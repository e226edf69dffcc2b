// Nothing that the program chose causes a refusal, and every remedy gives a book.
#include <algorithm>
#include <set>

#include "base/platform/parallel.hpp"
#include "grading/books.hpp"
#include "grading/plausible_specs.hpp"
#include "layout/interior/checks.hpp"
#include "maze/fitted/name_mask.hpp"
#include "spec/overrides.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

/// What comes of a spec, up to the drawing of its pages.
struct Built {
  explicit Built(const Json& spec, const std::string& pupil = {}) {
    Diagnostics diagnostics;
    try {
      book = read_book(spec, folder_source(), diagnostics);
      book.owner = pupil;
      MaskLibrary masks({}, {}, book.format);
      plan = model_of(book.format).plan(book, masks, diagnostics, {});
      check_pagination(book, plan, {}, {}, paginate(book, plan, {}, {}), diagnostics);
      diagnostics.stop_if_failed();
      FingerprintSet taken;
      for (const Puzzle& puzzle : model_of(book.format).choose(book, plan, 1, taken, {}))
        levels.push_back(puzzle.level);
      said = diagnostics.all();
    } catch (const InputError& error) {
      said = error.diagnostics();
      std::erase_if(said, [](const Diagnostic& one) { return one.severity != Severity::error; });
    }
  }

  [[nodiscard]] bool refused() const { return levels.empty(); }
  [[nodiscard]] std::string words() const {
    std::string all;
    for (const Diagnostic& one : said) all += one.message.english() + "\n";
    return all;
  }
  /// The first letter of each maze's kind.
  [[nodiscard]] std::string kinds() const {
    std::string letters;
    for (const PlannedMaze& maze : plan) letters += maze.recipe.kind.front();
    return letters;
  }

  Book book;
  MazePlan plan;
  std::vector<int> levels;
  std::vector<Diagnostic> said;
};

Json parsed(std::string_view keys) { return parse_json("book.json", spec_with(keys)); }

Json following(Json spec, const Remedy& remedy) {
  override_key(spec, remedy.key, parse_json({}, remedy.value), Place(spec.place));
  return spec;
}

/// Nothing if the refusal has remedies, and each alone gives a book.
std::string faults_of_remedies(const Json& spec, const Built& refusal) {
  const std::vector<Remedy>& remedies = refusal.said.front().remedies;
  std::string faults = remedies.empty() ? "no remedy for: " + refusal.words() : "";
  for (const Remedy& remedy : remedies) {
    if (const Built next(following(spec, remedy)); next.refused())
      faults += fmt::format("{} = {} gives: {}", remedy.key, remedy.value, next.words());
  }
  return faults;
}

/// How many mazes are of a level that the spec did not ask for, with no word of it.
std::ptrdiff_t strays_in(const Built& built) {
  const Section& section = built.book.sections.front();
  if (!section.has(&Section::difficulty) || contains(built.words(), "at its easiest")) return 0;
  return std::ranges::count_if(built.levels, [&](int level) {
    return level < section.difficulty->lowest || level > section.difficulty->highest;
  });
}

struct Tried {
  std::string spec;
  bool refused = false;
  std::string faults;
  std::ptrdiff_t mazes = 0;
  std::ptrdiff_t strays = 0;
};

const std::vector<Tried>& plausible_specs() {
  static const std::vector<Tried> all = [] {
    std::vector<Tried> results(200);
    parallel_for(results.size(), [&](std::size_t i) {
      const std::string text = plausible_spec(fmt::format("plausible {}", i), 2 + static_cast<int>(i % 2));
      const Json spec = parse_json("book.json", text);
      const Built built(spec);
      results[i] = built.refused() ? Tried{text, true, faults_of_remedies(spec, built)}
                                   : Tried{text, false, "", std::ssize(built.levels), strays_in(built)};
    });
    return results;
  }();
  return all;
}

TEST_CASE("plausible specs get their levels, or else remedies that each give a book", "[sweep]") {
  std::vector<std::string> refused;
  std::ptrdiff_t mazes = 0;
  std::ptrdiff_t strays = 0;
  for (const Tried& one : plausible_specs()) {
    CAPTURE(one.spec);
    CHECK(one.faults == "");
    if (one.refused) refused.push_back(one.spec);
    mazes += one.mazes;
    strays += one.strays;
  }
  CAPTURE(refused);
  // The aim is under 5%, which would be 9. These ask for a level or a look that their page cannot hold.
  CHECK(refused.size() <= 11);
  // A search takes the nearest only where it finds nothing of the level.
  CHECK(strays * 100 < mazes);
}

TEST_CASE("a mix passes over a kind at the levels that it cannot give") {
  const Built ramp(parsed(R"("pages": 10, "mix": [{}, {"kind": "keys"}], "difficulty": {"from": 1, "to": 5})"));
  CHECK(ramp.words() == "");
  CHECK(ramp.kinds() == "cckckckckc");
  CHECK(ramp.levels == std::vector{1, 1, 2, 2, 3, 3, 4, 4, 5, 5});

  const Json spec =
      parsed(R"("pages": 3, "trim": "5.5x8.5", "mix": [{"kind": "sums"}, {"kind": "reveal"}], "difficulty": 3)");
  const Built level(spec);
  CHECK(level.kinds() == "sss");
  CHECK(level.levels == std::vector{3, 3, 3});
  REQUIRE(contains(level.words(), "does without the kind reveal"));
  // At level 5 the sums would go, and the advice would be level 3 again.
  CHECK(level.said.front().remedies.empty());
}

TEST_CASE("where one level suits every entry of a mix, the warning offers it") {
  const Json spec = parsed(R"("pages": 2, "mix": [{}, {"kind": "floors"}], "difficulty": 1)");
  const Built built(spec);
  REQUIRE(built.kinds() == "cc");
  const Built mended(following(spec, built.said.at(0).remedies.at(0)));
  CHECK(mended.kinds() == "cf");
  CHECK(mended.words() == "");
}

TEST_CASE("in format 3 one entry of a mix does not raise the start of its ramp") {
  const std::string keys = R"("seed": 1, "pages": 10, "difficulty": {"from": 1, "to": 5},
      "mix": [{}, {"mask": {"text": "Mia", "style": "letters"}}]})";
  const Built released(parse_json("book.json", R"({"format": 2, )" + keys));
  const Built built(parse_json("book.json", R"({"format": 3, )" + keys));
  CHECK(contains(released.words(), "at its easiest"));
  CHECK(built.words() == "");
  CHECK(built.levels == std::vector{1, 1, 2, 2, 3, 3, 4, 4, 5, 5});
  CHECK(std::ranges::any_of(built.plan, [](const PlannedMaze& maze) { return maze.recipe.mask != nullptr; }));
}

TEST_CASE("a kind that is passed over keeps its words for later") {
  const Built built(parsed(R"("pages": 6, "difficulty": {"from": 1, "to": 3},
      "mix": [{"kind": "word", "word": {"words": ["CROCODILE", "BUTTERFLY"]}}, {}])"));
  REQUIRE(built.kinds() == "ccwcwc");
  CHECK(built.plan[2].recipe.settings.word == "CROCODILE");
  CHECK(built.plan[4].recipe.settings.word == "BUTTERFLY");
}

TEST_CASE("a ramp keeps to the levels that its kind gives, and says so") {
  const Built built(parsed(R"("pages": 4, "kind": "jump", "difficulty": {"from": 1, "to": 4})"));
  CHECK(built.levels == std::vector{3, 3, 4, 4});
  CHECK(contains(built.words(), "keeps to levels 3 to 4"));
}

TEST_CASE("with no difficulty, each look takes the nearest to medium") {
  const Built built(parsed(R"("pages": 2, "trim": "5.5x8.5", "mix": [{"kind": "sums"}, {}])"));
  REQUIRE(built.kinds() == "sc");
  CHECK(built.words() == "");
  CHECK(built.levels[0] == 3);
  CHECK(built.levels[1] >= 5);
}

TEST_CASE("a theme passes over an outline that cannot reach its level") {
  const Built built(
      parsed(R"("pages": 20, "theme": "vehicles", "trim": "8.25x6", "difficulty": {"from": 2, "to": 7})"));
  REQUIRE(built.words() == "");
  CHECK(std::ranges::is_sorted(built.levels));
  CHECK(std::set(built.levels.begin(), built.levels.end()) == std::set{2, 3, 4, 5, 6, 7});
  CHECK(std::ranges::count_if(built.plan, [](const PlannedMaze& maze) { return maze.recipe.mask != nullptr; }) >= 5);
}

TEST_CASE("a search that finds nothing in its band takes the nearest") {
  CHECK(Built(parsed(R"("pages": 1, "mask": "spider-web", "difficulty": 1)")).levels == std::vector{1});
  const Built sums(parse_json("book.json", R"({"format": 2, "seed": 7, "pages": 30, "kind": "sums", "shape": "hex",
      "sums": {"operations": ["+", "-", "×", "÷"], "up_to": 1000}, "difficulty": {"from": 1, "to": 3}})"));
  REQUIRE(sums.levels.size() == 30);
  CHECK(std::ranges::is_sorted(sums.levels));
  CHECK((sums.levels.front() == 1 && sums.levels.back() == 3));
}

TEST_CASE("letters take a size that works, and a pupil's that have none go on a plaque") {
  const auto letters = [](std::string_view name, std::string_view more) {
    return parsed(fmt::format(R"("pages": 1, "mask": {{"text": "{}", "style": "letters"}}, {})", name, more));
  };
  for (const char* name : {"Emma", "Noah", "Lily", "Isabella"}) {
    const Built built(letters(name, R"("difficulty": 3)"));
    CAPTURE(name, built.words());
    REQUIRE(!built.refused());
    CHECK(style_of(*built.plan[0].recipe.mask) == TextStyle::letters);
    if (built.levels[0] != 3) CHECK(contains(built.words(), fmt::format("level {} at its easiest", built.levels[0])));
  }
  const Json too_small = letters("Charlotte", R"("size": 20)");
  const Built alone(too_small);
  REQUIRE(alone.refused());
  CHECK(faults_of_remedies(too_small, alone) == "");
  const Built in_class(too_small, "Charlotte");
  REQUIRE(!in_class.refused());
  CHECK(style_of(*in_class.plan[0].recipe.mask) == TextStyle::plaque);
  CHECK(contains(in_class.words(), "on a plaque"));
}

TEST_CASE("what the spec itself rules out has remedies that work in one step") {
  const std::string keys = GENERATE(
      as<std::string>(),  //
      R"("theme": "farm", "kind": "reveal", "difficulty": {"from": 1, "to": 2})",
      R"("theme": "farm", "kind": "jump", "difficulty": "toddler")",
      R"("theme": "farm", "kind": "floors", "difficulty": 2)", R"("theme": "farm", "kind": "keys", "difficulty": 1)",
      R"("kind": "sums", "trim": "6x9", "per_page": 4, "difficulty": 7)",
      R"("trim": "5.5x8.5", "per_page": 4, "difficulty": {"from": 1, "to": 10})",
      R"("shape": "hex", "mix": [{}, {"kind": "jump"}])", R"("kind": "sums", "mask": "star", "difficulty": 2)",
      R"("kind": "jump", "size": 30)", R"("mask": "t-rex", "size": 3)", R"("kind": "sums", "size": 12)",
      R"("size": 2, "per_page": 4)");
  CAPTURE(keys);
  const Json spec = parsed(R"("pages": 2, )" + keys);
  const Built built(spec);
  REQUIRE(built.refused());
  CHECK(faults_of_remedies(spec, built) == "");
}

TEST_CASE("sections that share a difficulty are each mended alone") {
  Json spec = parsed(R"("pages": 1, "trim": "a5", "difficulty": 2,
      "sections": [{"kind": "jump"}, {"kind": "sums"}, {"kind": "reveal"}])");
  for (const Diagnostic& error : Built(spec).said) spec = following(spec, error.remedies.at(0));
  CHECK(Built(spec).levels == std::vector{3, 2, 5});
}

}  // namespace
}  // namespace mazebook::testing
