#include <set>

#include "commands/shell.hpp"

namespace mazebook::testing {
namespace {

/// `command`, in a terminal of 41 columns by 12 lines.
std::string in_terminal(const std::string& command) {
  return fmt::format("NO_COLOR= SHELL=/bin/sh script -qec 'stty cols 41 rows 12 -onlcr; {}' /dev/null", command);
}

/// Width and height, from a PNG's header.
std::pair<int, int> pixels_of(const std::string& png) {
  REQUIRE(png.starts_with("\x89PNG"));
  const auto number = [&](int at) {
    return 256 * static_cast<std::uint8_t>(png[at]) + static_cast<std::uint8_t>(png[at + 1]);
  };
  return {number(18), number(22)};
}

TEST_CASE_METHOD(Shell, "help goes to stdout, and a wrong command line is bad input") {
  answers("mazebook --version", 0, "mazebook ");
  answers("mazebook --help", 0, "verify");
  answers("mazebook build --help", 0, "--volumes");
  answers("mazebook help maze", 0, "--wall-factor");
  CHECK(run("mazebook").status == 2);
  refuses("mazebook biuld book.json", R"(did you mean "build"?)");
  refuses("mazebook build book.json --sead 1", R"(did you mean "--seed"?)");
  refuses("mazebook build", "SPEC");
  refuses("mazebook build missing.json", "cannot read missing.json");
  refuses("mazebook build .", "cannot read .");
  refuses("mazebook build book.json --jobs 0", "from 1 to");
  refuses("mazebook maze -o maze.gif", ".pdf, .svg, .png, .json, .txt");
  refuses("mazebook maze --algorithm prym", R"(--algorithm: error: unknown algorithm "prym")");
}

TEST_CASE_METHOD(Shell, "init writes a spec with a seed of its own, and never overwrites") {
  refuses("mazebook init", "never overwrites");
  ok("ln -s nowhere link.json");
  refuses("mazebook init link.json", "never overwrites");
  refuses("mazebook init new --preset kid", R"(did you mean "kids"?)");
  ok("mazebook init first && mazebook init second.json && mazebook init small --preset toddler --trim A5");
  CHECK(json("first.json")["seed"].text != json("second.json")["seed"].text);
  CHECK(json("small.json")["trim"].text == "a5");
  const Outcome planned = run("mazebook plan first.json");
  CHECK(planned.status == 0);
  CHECK(planned.err.empty());
}

TEST_CASE_METHOD(Shell, "init fits a preset's pages and levels to another trim, or warns that it cannot") {
  ok("mazebook init pocket --preset kdp-110 --trim 5x8");
  const Outcome planned = run("mazebook plan pocket.json");
  CHECK(contains(planned.out, "110 of 5 x 8"));
  CHECK(planned.err.empty());
  ok("mazebook init low --preset brain --trim 6x9 && mazebook init themed --preset activity");
  CHECK(run("mazebook plan low.json && mazebook plan themed.json").err.empty());
  CHECK(contains(run("mazebook init tiny --preset brain --trim 3x3").err, "warning"));
}

TEST_CASE_METHOD(Shell, "the presets of many kinds keep every kind on a small page", "[sweep]") {
  const std::string preset = GENERATE("activity", "brain", "maths");
  const auto kinds_at = [&](const std::string& trim) {
    ok(fmt::format("mazebook init {0}.json --preset {1} --trim {0}", trim, preset));
    CHECK(run(fmt::format("mazebook build {}.json", trim)).err.find("warning") == std::string::npos);
    const Words kinds = column(trim, "kind");
    return std::set(kinds.begin(), kinds.end());
  };
  CAPTURE(preset);
  CHECK(kinds_at("5.5x8.5") == kinds_at("letter"));
}

TEST_CASE_METHOD(Shell, "one pupil's long name does not stop a class whose mazes are in letters") {
  write("class.csv", "Name\nEmma\nChristopher\nLily\n");
  write("names.json", R"({"format": 2, "seed": 1, "pages": 1, "trim": "a5", "difficulty": 5,
                          "mask": {"text": "{name}", "style": "letters"}})");
  CHECK(contains(run("mazebook build names.json --for-each class.csv --merge").err, R"("Christopher" is on a plaque)"));
  const Json manifest = json("names-all.manifest.json");
  Words styles;
  for (const Json& maze : manifest["mazes"].items) styles.push_back(maze["recipe"]["mask"]["style"].text);
  CHECK(styles == Words{"letters", "plaque", "letters"});
  ok("mazebook build names-all.manifest.json -o again.pdf");
  CHECK(same("names-all.pdf", "again.pdf"));
}

TEST_CASE_METHOD(Shell, "proof, preview, plan and export describe the book that build makes") {
  ok("mazebook build book.json && mazebook proof book.json -o proof.pdf && mazebook preview book.json");
  const Json manifest = json("book.manifest.json");
  CHECK(parse_json({}, ok("mazebook plan book.json --json"))["pages"].number == manifest["pages"].number);
  CHECK(ok("pdftotext -layout proof.pdf - | grep -cE '6 ?[x×] ?7'") == "4\n");
  CHECK(pixels_of(read("book-preview.png")).first > 500);

  ok("mazebook preview book.json --page 3 --dpi 20 && mazebook preview book.json --page 4 --dpi 20 -o four");
  CHECK(pixels_of(read("book-page-3.png")) == std::pair(170, 220));
  CHECK(!same("book-page-3.png", "four.png"));
  refuses("mazebook preview book.json --page 99", "from 1 to " + manifest["pages"].text);

  CHECK(ok("mazebook export book.json -o loose --format pdf >&2 && cd loose && echo *-00[145].pdf") ==
        "answer-001.pdf answer-004.pdf maze-001.pdf maze-004.pdf\n");
}

TEST_CASE_METHOD(Shell, "check's status tells a fault from a pass") {
  ok("mazebook build book.json");
  CHECK(run("mazebook check book.pdf --printer home").status == 0);
  answers("mazebook check book.pdf --printer kdp", 1, "24");
}

TEST_CASE_METHOD(Shell, "maze writes the format that its file's name asks for") {
  ok("for kind in pdf svg PNG json txt; do mazebook maze --size 4x3 --seed 1 --solution -o m.$kind || exit; done");
  CHECK(ok("qpdf --show-npages m.pdf") == "1\n");
  CHECK(contains(read("m.svg"), "<svg"));
  CHECK(pixels_of(read("m.PNG")).first > 100);
  const Json maze = json("m.json");
  CHECK(maze["cells"].items.size() == 12);
  CHECK(maze["passages"].items.size() == 11);
  CHECK(maze["solution"].items.at(0).text == maze["start"].text);
  CHECK(maze["solution"].items.back().text == maze["finish"].text);
  CHECK(read("m.txt") == ok("mazebook maze --size 4x3 --seed 1 --solution --ascii"));
  CHECK(read("m.txt") != ok("mazebook maze --size 4x3 --seed 1 --ascii"));
  CHECK(run("LC_ALL=C grep '[^ -~]' m.txt").status == 1);
  CHECK(contains(run("mazebook maze --size 4 -o m.svg --dpi 100").err, "warning: --dpi has no effect"));
}

TEST_CASE_METHOD(Shell, "maze fills the terminal, with colour there alone and never under NO_COLOR") {
  const std::string plain = ok(in_terminal("NO_COLOR=1 mazebook maze --solution"));
  const Words lines = split(plain, '\n');
  CHECK(lines.size() == 12);
  CHECK(characters_of(lines.front()).size() == 41);
  CHECK(contains(plain, "─"));
  CHECK(!contains(plain, "\x1b"));
  CHECK(plain == ok("mazebook maze --solution --size 10x5"));
  CHECK(contains(ok(in_terminal("mazebook maze --solution")), "\x1b["));
  CHECK(!contains(ok(in_terminal("mazebook maze --solution --ascii")), "\x1b"));
  CHECK(contains(ok("mazebook maze --algorithm pathfinder --preset roots --size 9"), "█"));
  refuses("mazebook maze --shape hex", "square");
}

TEST_CASE_METHOD(Shell, "compare draws each algorithm's own maze over its figures") {
  const std::string pair = ok("mazebook compare --algorithm prim,kruskal --size 7 --seed 3 --ascii");
  for (const char* name : {"prim", "kruskal"}) {
    for (const std::string& line :
         split(ok(fmt::format("mazebook maze --algorithm {} --size 7 --seed 3 --ascii", name)), '\n'))
      CHECK(contains(pair, line));
  }
  ok("mazebook maze --algorithm kruskal --size 7 --seed 3 -o k.json");
  CHECK(contains(pair, fmt::format("route length {}\n", json("k.json")["solution"].items.size())));

  const std::string narrow = ok(in_terminal("NO_COLOR=1 mazebook compare --solution"));
  CHECK(!contains(narrow, "\x1b"));
  for (const std::string& line : split(narrow, '\n')) CHECK(characters_of(line).size() <= 41);
  const std::string sheet = ok("mazebook compare --size 7 -o all.pdf && pdftotext all.pdf -");
  for (const char* word : {"backtracker", "wilson", "pathfinder", "corridor length", "dead ends", "difficulty"})
    CHECK((contains(narrow, word) && contains(sheet, word)));
}

TEST_CASE_METHOD(Shell, "watch plays the mazes asked for, in a terminal alone") {
  const std::string film = ok(in_terminal("mazebook watch --algorithm prim --count 1 --speed 1000 --seed 5"));
  CHECK((contains(film, "prim") && contains(film, "10x5")));
  refuses("mazebook watch", "needs a terminal");
}

TEST_CASE_METHOD(Shell, "no name or text from outside becomes a terminal escape") {
  const std::string odd = "\x1b[2J\x07\xC2\x9B";
  write(odd + ".json", read("book.json"));
  write("keys.json",
        "{\"\\u001b[2J\\u009b\": 1, /* " + odd + " */ \"trim\": \"\\u0007\", \"template\": \"\xC2\x9B.json\"}");
  for (const char* arguments :
       {"build keys.json --json", "build '@.json'", "build '@.json' keys.json", "build '@.json' --json",
        "verify '@.json' '@.pdf'", "verify '@.json' '@.pdf' --json", "check '@.pdf' --printer kdp", "plan '@.json'",
        "init '@2'", "'@'", "build '--@'", "maze --seed '@'", "build book.json --set '@=@'"}) {
    const Outcome outcome = run("mazebook " + replaced(arguments, "@", odd));
    const std::string said = replaced(outcome.out + outcome.err, "\n", " ");
    CAPTURE(arguments);
    CHECK(!said.empty());
    CHECK(printable(said) == said);
  }
}

}  // namespace
}  // namespace mazebook::testing
