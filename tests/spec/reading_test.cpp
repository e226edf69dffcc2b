#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "input/folder_source.hpp"
#include "spec/book.hpp"
#include "spec/values.hpp"
#include "support/catch.hpp"
#include "support/workspace.hpp"

namespace mazebook::testing {
namespace {

struct Result {
  Book book;
  std::vector<Diagnostic> diagnostics;

  [[nodiscard]] std::string messages() const {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) text += to_text(diagnostic);
    return text;
  }
};

Result read(std::string text) {
  Result result;
  Diagnostics diagnostics;
  try {
    result.book = read_book(parse_json("book.json", std::move(text)), folder_source(), diagnostics);
  } catch (const InputError& error) {
    diagnostics.absorb(error);
  }
  result.diagnostics = diagnostics.all();
  return result;
}

/// A spec with these keys on its second line, and with a seed and pages unless they are among them.
std::string spec_with(const std::string& keys) {
  const auto unless_given = [&](const std::string& name) {
    return contains(ascii_lowercase(keys), name) ? "" : fmt::format("\"{}\": 4,", name);
  };
  return fmt::format("{{{}{}\n{}}}", unless_given("seed"), unless_given("pages"), keys);
}

/// A book is made from its clean keys alone.
std::string clean_keys(const std::string& text) {
  const Result result = read(text);
  if (!result.diagnostics.empty()) throw std::runtime_error(result.messages());
  return to_compact_text(result.book.keys);
}

/// A spec with § where its one fault is, and words that the message or its hint must hold.
struct Case {
  std::string text;
  std::string words;
};

void check_reported(const std::string& marked, const std::string& words, std::string_view severity) {
  const std::vector<std::string> lines = split(marked.substr(0, marked.find("§")), '\n');
  const Result result = read(replaced(marked, "§", ""));
  const std::string messages = result.messages();
  CAPTURE(marked.substr(0, 200), words, messages);
  CHECK(result.diagnostics.size() == 1);
  CHECK(messages.starts_with(
      fmt::format("book.json:{}:{}: {}: ", lines.size(), characters_of(lines.back()).size() + 1, severity)));
  CHECK(contains(messages, words));
}

std::string repeated(std::string_view text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

TEST_CASE("a file gives the same book however an editor saved it") {
  const std::string clean = "{\n  \"seed\": 1,\n  \"pages\": 4,\n  \"title\": \"a // b /* c */\"\n}\n";
  CHECK(read(clean).book.title == "a // b /* c */");
  for (const std::string& typed :
       {"\xEF\xBB\xBF" + clean, replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), replaced(clean, "  ", "\t"),
        "\n\n " + clean + "\n\n", "// Mine\n" + clean + "// The end", replaced(clean, ",\n", ", // \"pages\": 9,\n"),
        replaced(clean, ":", " /* a, b */ : /**/"),
        std::string(R"({"title":"a \/\/ b /* \u0063 */","$schema":"s.json","pages":4,"seed":1})")}) {
    CAPTURE(typed);
    CHECK(clean_keys(typed) == clean_keys(clean));
  }
}

TEST_CASE("every way to type a key or a value gives the same book as the first") {
  const std::vector<std::vector<std::string>> spellings{
      {R"("pages": 100)", R"("Pages": 100)", R"(" PAGES ": 100)", R"("pages": "100")", R"("pages": 100.0)",
       R"("pages": " 100 ")", R"("pages": 1e2)", R"("pages": "100.0")", R"("pages\u00a0": "100\u00a0")"},
      {R"("per_page": 2)", R"("per page": "2")", R"("perPage": 2.0)", R"("Per-Page": 2)"},
      {R"("algorithm": "hunt-and-kill")", R"("algorithm": "Hunt and Kill")", R"("algorithm": "hunt_and_kill")",
       R"("algorithm": " HUNT & KILL ")", R"("algorithm": "hunt–and–kill")"},
      {R"("algorithm": "prim")", R"("algorithm": "Prim's")", R"("algorithm": "Prim’s")", R"("Algorithm": "PRIMS")"},
      {R"("algorithm": "backtracker")", R"("algorithm": "recursive backtracker")", R"("algorithm": "DFS")",
       R"("algorithm": null)"},
      {R"("algorithm": ["kruskal", "wilson"])", R"("algorithm": ["Kruskal's", " Wilson"])"},
      {R"("size": "20x25")", R"("size": "20 x 25")", R"("size": "20X25")", R"("size": "20×25")", R"("size": "20*25")",
       R"("size": " 20 by 25 ")", R"("size": "20\u00a0×\u00a025")", R"("size": "２０ｘ２５")"},
      {R"("size": "20x20")", R"("size": 20)", R"("size": "20")", R"("size": 20.0)"},
      {R"("size": {"from": "8x9", "to": "12x12"})", R"("size": {"To": 12, "From": "8 X 9"})"},
      {R"("trim": "8.5x11")", R"("trim": "8.5 x 11 in")", R"("trim": "8.5in x 11in")",
       R"("trim": "8.50 × 11.0 Inches")", R"("trim": "8.5\" x 11\"")", R"("trim": "8.5″ x 11″")"},
      {R"("trim": "a4")", R"("trim": "A4")", R"("Trim": " a4 ")"},
      {R"("trim": "letter")", R"("trim": "US Letter")", R"("trim": null)"},
      {R"("trim": "170x240mm")", R"("trim": "170 mm x 240 MM")"},
      {R"("seed": 42)", R"("seed": "42")", R"("seed": 42.0)", R"("Seed": " 42 ")"},
      {R"("seed": "caf\u00e9")", R"("seed": "cafe\u0301")", R"("seed": "café")"},
      {R"("title": "Zażółć\nB")", R"("title": "Zaz\u0307o\u0301łc\u0301\r\nB ")"},
      {R"("difficulty": "hard")", R"("difficulty": " Hard")"},
      {R"("difficulty": 7)", R"("difficulty": "7")", R"("difficulty": 7.0)"},
      {R"("twistiness": 0.25)", R"("twistiness": "0.25")", R"("twistiness": ".25")"},
      {R"("aspect": "2:3")", R"("aspect": "2 : 3")", R"("aspect": "2/3")", R"("aspect": "2x3")"},
      {R"("solutions": false)", R"("solutions": "No")", R"("solutions": "FALSE")"},
      {R"("printer": "kdp", "paper": "colour")", R"("printer": "Amazon KDP", "paper": "Color")"},
      {R"("cover": {"colour": "#aabbcc"})", R"("cover": {"Color": "#AABBCC", "blurb": null})"},
      {R"("mask": "heart")", R"("mask": "Heart ")"},
      {R"("format": 1)", R"("title": null, "mask": null, "sections": null, "solutions": null, "avoid": null)"},
  };
  std::set<std::string> books;
  for (const std::vector<std::string>& group : spellings) {
    const std::string clean = clean_keys(spec_with(group.front()));
    books.insert(clean);
    for (const std::string& typed : group) {
      CAPTURE(typed);
      CHECK(clean_keys(spec_with(typed)) == clean);
    }
  }
  CHECK(books.size() == spellings.size() - 2);  // Three groups spell the defaults.
}

TEST_CASE("values mean what they say") {
  CHECK(parse_size("20 x 25") == Size{20, 25});
  CHECK(parse_trim("8.5 x 11 in").width == 612);
  CHECK(parse_trim("6x9").height == 648);
  CHECK(parse_trim("A4").width == Approx(595.276));
  CHECK(parse_trim("17 x 25.4 cm").height == Approx(720));
  CHECK(parse_trim("6in x 254mm").width == 432);
  CHECK(parse_length("25.4 mm") == Approx(72));
  CHECK(parse_length("0.5") == 36);
  CHECK(parse_aspect("3:4") == 0.75);
  CHECK(parse_colour("#F03").blue == Approx(0.2));
  CHECK(read(spec_with(R"("seed": 123456789012345678901234567891)")).book.seed == "123456789012345678901234567891");
}

TEST_CASE("keys at the top are the sections' defaults, but for the title and the seed") {
  const Book book = read(R"({"title": "T", "seed": "s", "pages": 3, "algorithm": "prim",
                             "sections": [{}, {"pages": 5, "per_page": 2, "algorithm": "wilson", "seed": 7}]})")
                        .book;
  REQUIRE(book.sections.size() == 2);
  CHECK(book.maze_count() == 13);
  CHECK(book.sections[0].title.empty());
  CHECK(!book.sections[0].seed);
  CHECK(book.sections[0].recipe_at(0).algorithm == Algorithm::prim);
  CHECK(book.sections[1].seed.value_or("") == "7");
  CHECK(book.sections[1].recipe_at(0).algorithm == Algorithm::wilson);
}

TEST_CASE("what is not JSON is refused with its cause and its place") {
  const std::vector<Case> cases{
      {"{\n  \"pages\": 4§,\n}", "trailing comma"},
      {"{\"size\": [4, 5§, /* 6 */]}", "trailing comma"},
      {"{\r\n  §“pages”: 4}", "curly quotes"},
      {"{\"title\": §„Łódź”}", "curly quotes"},
      {"{\"title\": §\"Mazes”,\n\"pages\": 4}", "no closing quote"},
      {"{§'pages': 4}", "single quotes"},
      {"{§pages: 4}", "double quotes"},
      {"{\"bleed\": §True}", "lower case"},
      {"{\"title\": \"Łódź\", \"twistiness\": 0§,5}", "decimal comma"},
      {"{\"pages\": 1§,000}", "between thousands"},
      {"{\"pages\": 4\n §\"seed\": 1}", "comma is missing"},
      {"{\"sections\": §[{\"pages\": 4}", "never closed"},
      {"{\"pages\": 4}\n§}", "more after the closing bracket"},
      {"{\"mask\": \"C:\\§Users\"}", "backslash"},
      {"{\n§\u00a0\"pages\": 4}", "special space"},
      {"§```json\n{}\n```", "backticks"},
      {"{\"pages\": §1e999}", "too large"},
      {"// Nothing yet\n§", "empty"},
      {"§{\\rtf1\\ansi", "rich text"},
      {std::string("§\xFF\xFE{\0}\0", 8), "UTF-16"},
      {std::string("{§\0}\0", 6), "UTF-16"},
      {"{\"title\": \"Caf§\xE9\"}", "another encoding"},
      {"§[4]", "expected an object"},
      {"§" + repeated("\n", 2'000'001), "limit of 2000000"},
      {"§[" + repeated("0,", 20'000) + "0]", "limit of 20000"},
      {repeated("[", 32) + "§" + repeated("[", 100'000), "limit of 32"},
  };
  for (const Case& one : cases) check_reported(one.text, one.words, "error");
}

TEST_CASE("a wrong or ambiguous value is refused with its cause and its place") {
  const std::vector<Case> cases{
      {R"("pages": §2.5)", "whole number, not 2.5"},
      {R"("pages": §"ten")", "expected a whole number"},
      {R"("pages": §0)", "from 1 to 10000"},
      {R"("pages": §-4)", "from 1 to 10000"},
      {R"("pages": §4294967297)", "from 1 to 10000"},
      {R"("pages": §1.000)", "could be 1 or 1000"},
      {R"("pages": §"1,000")", "between thousands"},
      {R"("pages": §true)", "not true or false"},
      {R"("pages": 4, §"pages": 4)", "duplicate key"},
      {R"("pages": 4, §"Pages ": null)", "duplicate key"},
      {R"(§"titel": "A")", R"(did you mean "title"?)"},
      {R"("sections": [{§"trim": "a4"}])", R"(unknown key "trim")"},
      {R"("sections": §[])", "empty"},
      {R"("sections": [§null])", "expected an object"},
      {R"("sections": [{"pages": 4}, §{}])", R"("pages" is missing)"},
      {R"("sections": [{}], §"reroll": [1])", "belongs in a section"},
      {R"("reroll": [1, §5])", "no maze 5"},
      {R"("algorithm": ["prim", §"kruskall"])", R"(did you mean "kruskal"? The choices are backtracker, prim,)"},
      {R"("algorithm": §"pathfinder", "shape": "hex")", "does not work on the shape hex"},
      {R"("per_page": §3)", "The choices are 1, 2, 4, 6."},
      {R"("twistiness": §"0,5")", "decimal comma"},
      {R"("twistiness": §50)", "from 0 to 1"},
      {R"("twistiness": §"nan")", "expected a number"},
      {R"("size": §"0x5")", "not 0"},
      {R"("size": §-3)", "not -3"},
      {R"("size": §"20.5x25")", "whole numbers"},
      {R"("size": §"20x25x3")", "not a size"},
      {R"("size": §"20x")", "not a size"},
      {R"("size": §"4294967298x5")", "limit of 10000"},
      {R"("size": §1)", "at least 2 cells"},
      {R"("size": §"3000x3000")", "the limit is 4200000"},
      {R"("size": §{"from": 5})", R"("to" is missing)"},
      {R"("shape": "circle", "size": §"5x6")", "count of rings"},
      {R"("difficulty": §13)", "from 1 to 10"},
      {R"("difficulty": §11)", R"(level 11 needs "format": 2)"},
      {R"("difficulty": §"meduim")", R"(did you mean "medium"?)"},
      {R"("difficulty": §"3-7")", R"({"from": 3, "to": 7})"},
      {R"("mask": §"MIA")", R"(.svg file. For letters, write {"text": "MIA"})"},
      {R"("algorithm": §"prim, wilson")", "a list"},
      {R"("trim": §"8,5x11")", "decimal comma"},
      {R"("trim": §"210x297")", "unless you give a unit"},
      {R"("trim": §"leter")", R"(did you mean "letter"?)"},
      {R"("printer": "kdp", "trim": §"12x12")", "does not print"},
      {R"("seed": §1.5)", "whole number or text"},
      {R"("seed": §" ")", "empty"},
      {R"("format": §4)", "cannot be 4"},
      {R"("template": §"clasic")", R"(did you mean "classic"?)"},
      {R"("template": §"missing.json")", "cannot read missing.json"},
      {R"("mask": §"art\new.png")", "backslash"},
      {R"("title": §"\u001b[2J")", "U+001B"},
      {R"("title": §"a\u0000b")", "U+0000"},
      {R"("title": §")" + repeated("ż", 501) + '"', "limit of 500"},
      {R"("front_matter": {"isbn": §"978-0-306-40615-8"})", "check digit"},
      {R"("front_matter": {"copyright": §1})", "true, false or text"},
      {R"("pages": §5001, "per_page": 2)", "the limit is 10000"},
  };
  for (const Case& one : cases) check_reported(spec_with(one.text), one.words, "error");
}

TEST_CASE("a spec at the limits is taken") {
  for (const std::string& keys :
       std::vector<std::string>{R"("pages": 10000)", R"("size": "2000x2100")", R"("size": "10000x1")",
                                "\"title\": \"" + repeated("ż", 500) + '"'})
    CHECK(read(spec_with(keys)).messages().empty());
}

TEST_CASE("a key with no effect where it stands gets a warning") {
  const std::vector<Case> cases{
      {R"("algorithm": "prim", §"twistiness": 0.9)", "only backtracker and hunt-and-kill"},
      {R"("sections": [{"algorithm": "prim", §"twistiness": 0.9}])", "no effect"},
      {R"("sections": [{"size": 5}], §"size": 9)", "every section has its own"},
      {R"(§"pathfinder": {"loops": true})", "not pathfinder"},
      {R"("algorithm": "pathfinder", "pathfinder": {§"path_factor": 2})", "without loops"},
      {R"("size": 9, §"aspect": "1:1")", "the size is given"},
      {R"("shape": "circle", §"aspect": "1:1")", "its own proportions"},
      {R"(§"paper": "cream")", "the printer is home"},
      {R"("size": [5, 6, 7, 8, §9])", "4 mazes"},
      {R"("labels": {"maze": §"No. {n}"})", "prints as typed"},
  };
  for (const Case& one : cases) check_reported(spec_with(one.text), one.words, "warning");
  check_reported(R"(§{"pages": 100})", "anyone can make the same book", "warning");
  for (const char* used :
       {R"("algorithm": ["prim", "backtracker"], "twistiness": 0.9)", R"("size": 9, "sections": [{"size": 5}, {}])",
        R"("printer": "kdp", "paper": "cream")", R"("format": 2, "theme": "farm", "sections": [{"theme": "space"}])"})
    CHECK(read(spec_with(used)).messages().empty());
}

TEST_CASE("one run reports every mistake, the template's too") {
  const Workspace folder;
  folder.write("look.json", "{\n  \"walls\": {\"style\": \"tube\"},\n  \"margins\": {\"top\": \"1,5cm\"}\n}");
  const Result result = read(R"({
  "seed": 1,
  "template": ")" + folder.path("look.json").string() +
                             R"(",
  "printer": "kpd",
  "sections": [
    {"pages": 2.5,
      "algorithm": "kruskall",
      "szie": 9},
    {"size": "9x0"}
  ]
})");
  const std::string messages = result.messages();
  CAPTURE(messages);
  CHECK(result.diagnostics.size() == 8);
  for (const char* place : {"book.json:4:14:", "book.json:6:15:", "book.json:8:7:", "book.json:9:5:", "book.json:9:14:",
                            "look.json:2:22:", "look.json:3:22:"})
    CHECK(contains(messages, place));
  CHECK(contains(messages,
                 "book.json:7:20: error: unknown algorithm \"kruskall\"\n"
                 "    7 |       \"algorithm\": \"kruskall\",\n"
                 "      |                    ^^^^^^^^^^\n"
                 "  hint: did you mean \"kruskal\"? The choices are backtracker, prim, kruskal, hunt-and-kill,"));
}

TEST_CASE("a template changes only the keys that it names") {
  Diagnostics diagnostics;
  const Template classic = load_template("classic", *folder_source(), oldest_format(), diagnostics);
  const Template look =
      read_template(parse_json({}, R"({"Margins": {"top": "50.8 MM", "bottom": null}, "walls": {"color": "#00F"}})"),
                    *folder_source(), {diagnostics});
  CHECK(diagnostics.all().empty());
  CHECK(look.margins.top == Approx(144));
  CHECK(look.walls.colour.blue == 1);
  CHECK(look.margins.bottom == classic.margins.bottom);
  CHECK(look.walls.thickness == classic.walls.thickness);
}

}  // namespace
}  // namespace mazebook::testing
