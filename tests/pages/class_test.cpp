#include <fmt/format.h>

#include "base/text.hpp"
#include "pages/reader.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

class Classroom : public BookFolder {
 public:
  /// Builds into the folder `output`, from a list with that text.
  Outcome build_for(const std::string& keys, const std::string& list, const std::string& output,
                    const std::string& flags = "") {
    write("w.json", fmt::format(R"({{"seed": 1, {}}})", keys));
    write("class.csv", list);
    return run(fmt::format("mazebook build w.json --for-each class.csv -o {} {}", output, flags));
  }
  [[nodiscard]] std::vector<std::string> mazes_of(const std::string& output, int row) const {
    return digests(open(fmt::format("{}/w-{:02}", output, row)));
  }
};

}  // namespace

TEST_CASE_METHOD(Classroom, "each pupil keeps their own mazes, whatever happens to the list", "[class]") {
  const std::string keys =
      fmt::format(R"("format": {}, "pages": 2, "difficulty": 3, "template": "worksheet")", GENERATE(1, 2));
  REQUIRE(build_for(keys, "name,surname\nEmma,Ash\nBo,Li\nEmma,Yew\n", "a").status == 0);
  REQUIRE(
      build_for(keys, "\xEF\xBB\xBFOur class;\r\nName;Surname\r\nEmma;Yew\r\nCy;Fox\r\n;\r\nEmma;Ash\r\nBo;Li\r\n", "b")
          .status == 0);
  CHECK(mazes_of("a", 1) == mazes_of("b", 3));
  CHECK(mazes_of("a", 2) == mazes_of("b", 4));
  CHECK(mazes_of("a", 3) == mazes_of("b", 1));
  std::set<std::string> all;
  for (int row = 1; row <= 4; ++row) {
    for (const Json& maze : open(fmt::format("b/w-0{}", row)).mazes()) {
      all.insert(maze["digest"].text);
      CHECK(maze["level"].whole() == 3);
    }
  }
  CHECK(all.size() == 8);
  // How a name and its rank join the seed is frozen.
  CHECK(mazes_of("a", 3) == digests(build(keys, R"(--set 'seed="1\nEmma\n2"')")));
  CHECK(contains(open("a/w-02").text()[1], " Bo "));
  CHECK(contains(open("a/w-03-key").text()[1], " Emma Y. "));
  CHECK_FALSE(contains(read("a/w-01.manifest.json"), "Ash"));
}

TEST_CASE_METHOD(Classroom, "columns fill the texts, and stay text", "[class]") {
  const std::string keys = R"("title": "{NAME}’s mazes", "captions": "Go, {name} of {Team}!", "pages": 1, "size": 5,
      "labels": {"maze": "{team} {number}"}, "solutions": false)";
  REQUIRE(build_for(keys, "Name\tTeam\tNumber\n../../up\t{number}\t77\n<b>&\"x\"\tOwls\t78\n", "out").status == 0);
  CHECK(ok("ls out | xargs") == "w-01.manifest.json w-01.pdf w-02.manifest.json w-02.pdf\n");
  const std::vector<std::string> text = open("out/w-02").text();
  CHECK(contains(text[1], "<b>&\"x\"’s mazes"));
  CHECK(contains(text[2], " Owls 1 "));
  CHECK(contains(text[2], "Go, <b>&\"x\" of Owls!"));
  CHECK(contains(replaced(open("out/w-01").text()[2], "\u2060", ""), "number} 1 "));

  ok("rm class.csv w.json && mazebook build out/w-02.manifest.json -o again.pdf && cmp again.pdf out/w-02.pdf");
  CHECK(open("out/w-02").manifest()["spec"]["title"].text == "{NAME}’s mazes");
}

TEST_CASE_METHOD(Classroom, "a column sets each pupil's level, which no sheet shows", "[class]") {
  write("look.json", R"({"name_line": true, "title_page": false, "headings": {"level": "name"}})");
  const std::string keys = R"("format": 3, "pages": 1, "template": "look.json", "difficulty": "{Level}")";
  REQUIRE(build_for(keys, "name,level,note\nAnn,,shy\nBo,2,\nCy,easy,\nDi,7,\n", "out", "--merge").status == 0);
  const Pdf sheets = open("out/w-all");
  const std::vector<Json> mazes = sheets.mazes();
  CHECK(mazes[1]["level"].whole() == 2);
  CHECK((mazes[2]["level"].whole() == 3 || mazes[2]["level"].whole() == 4));
  CHECK(mazes[3]["level"].whole() == 7);
  for (const char* level : {"Beginner", "Easy", "Medium", "Hard"}) CHECK_FALSE(contains(joined(sheets.text()), level));
  CHECK_FALSE(contains(read("out/w-all.manifest.json"), "shy"));
  CHECK_FALSE(has("out/w-marking.pdf"));
  ok("mazebook build out/w-all.manifest.json -o again.pdf && cmp again.pdf out/w-all.pdf");

  REQUIRE(build_for(keys + R"(, "show_levels": true)", "name,level\nDi,7\n", "shown").status == 0);
  CHECK(contains(open("shown/w-01").text()[1], "Hard"));
  CHECK(contains(build_for(keys, "name,level\nAnn,2\nBo,tricky\n", "bad").err, "for \"Bo\""));
  CHECK(contains(build_for(R"("format": 3, "pages": 1, "theme": "{t}")", "name,t\nAnn,look.json\n", "bad").err,
                 "cannot name a file"));
}

TEST_CASE_METHOD(Classroom, "the teacher has each pupil's answers on one page", "[class]") {
  const std::string keys = R"("format": 3, "template": "worksheet", "difficulty": 2, "sections": [
      {"pages": 1, "kind": "word", "word": {"words": "{secret}"}}, {"pages": 1, "kind": "choice"},
      {"pages": 1, "kind": "spelling", "spelling": {"words": "{list}"}}])";
  REQUIRE(build_for(keys, "name,secret,list\nAnn,OWL,\"said, friend\"\nBo,FOX,because\n", "out").status == 0);
  const Pdf marking = open("out/w-marking");
  REQUIRE(marking.page_count() == 1);
  ok("mazebook export out/w-02.manifest.json --format json -o bo");
  const Json choice = parse_json("choice", read("bo/maze-002.json"));
  std::string start;
  for (const Json& sign : choice["signs"].items)
    start += sign["cell"].whole() == choice["start"].whole() ? sign["text"].text : "";
  const std::string text = replaced(marking.text()[1], "\u00A0", " ");
  CHECK(contains(text, "Ann (1) OWL"));
  CHECK((contains(text, "said, friend") || contains(text, "friend, said")));
  CHECK(contains(text, fmt::format("Bo (1) FOX (2) {} (3) because", start)));
}

TEST_CASE_METHOD(Classroom, "names print in Hebrew, Arabic, Chinese, Japanese and Korean with no other key",
                 "[class]") {
  set_prelude("export ASAN_OPTIONS=$ASAN_OPTIONS:fast_unwind_on_malloc=0");
  const std::string keys =
      R"("format": 3, "pages": 1, "size": 5, "template": "worksheet", "title": "{name} can do it")";
  REQUIRE(build_for(keys, "name\nנועה\nليلى\n李明\nさくら\n민준\n", "out", "--merge").status == 0);
  const Pdf sheets = open("out/w-all");
  // The English sentence still starts at the left.
  CHECK(contains(sheets.text_in(1, {0, 75, 290, 45}), "נ"));
  CHECK(contains(sheets.text()[3], "李明"));
  CHECK(contains(sheets.text()[4], "さくら"));
  CHECK(contains(open("out/w-all-key").text()[1], "민준"));

  const std::string lettered = R"("format": 3, "pages": 1, "template": "worksheet", "mask": {"text": "{name}"})";
  REQUIRE(build_for(lettered, "name\n李明\n", "heart").status == 0);
  CHECK(contains(to_compact_text(open("heart/w-01").mazes()[0]), "♥"));
}

TEST_CASE_METHOD(Classroom, "a name becomes its pupil's maze", "[class]") {
  const std::string keys =
      fmt::format(R"("format": {}, "pages": 1, "size": 40, "mask": {{"text": "{{name}}"}})", GENERATE(1, 2));
  REQUIRE(build_for(keys, "MIA\nOTTO (BO)\n", "out").status == 0);
  CHECK(contains(to_compact_text(open("out/w-02").mazes()[0]), "OTTO"));
  ok("mazebook verify out/w-02.manifest.json out/w-02.pdf");
}

TEST_CASE_METHOD(Classroom, "a merged PDF has every pupil's sheets, and one key that solves them by name", "[class]") {
  write("look.json", recoloured("worksheet"));
  const std::string keys = fmt::format(
      R"("format": {}, "title": "For {{name}}", "pages": 1, "size": "6x8", "template": "look.json")", GENERATE(1, 2));
  const std::vector<std::string> names{"Ann", "Zoë", "Олена"};
  REQUIRE(build_for(keys, joined(names, "\n"), "all", "--merge").status == 0);
  REQUIRE(build_for(keys, joined(names, "\n"), "each").status == 0);
  const Pdf sheets = open("all/w-all");
  const Pdf key = open("all/w-all-key");
  REQUIRE(sheets.page_count() == 3);
  REQUIRE(key.page_count() == 1);
  const std::vector<Image> pages = sheets.draw_all(72, true);
  const Image answers = key.draw_all(150, true)[0];
  for (int i = 0; i < 3; ++i) {
    CHECK(contains(sheets.text()[i + 1], "For " + names[i]));
    CHECK(digests(sheets)[i] == mazes_of("each", i + 1)[0]);
    const Rect box = rect_of(key.mazes()[i]["key_box"]);
    CHECK(contains(key.text_in(1, {box.x - 25, box.y - 35, box.width + 25, 35}), names[i]));
    CHECK(judge_lattice(read_lattice({pages[i], rect_of(sheets.mazes()[i]["box"]), by_hue}, 6, 8),
                        read_lattice({answers, box, by_hue}, 6, 8), 48)
              .empty());
  }
  ok("rm class.csv w.json && mazebook build all/w-all.manifest.json -o again.pdf && cmp again.pdf all/w-all.pdf && "
     "cmp again-key.pdf all/w-all-key.pdf && mazebook verify all/w-all-key.manifest.json all/w-all-key.pdf");
}

TEST_CASE_METHOD(Classroom, "a list that does not suit the spec is refused with the cause, and nothing is written",
                 "[class]") {
  const auto refusal = [&](const std::string& list) {
    const Outcome outcome = build_for(R"("title": "{name}, {room}", "pages": 1, "size": 5)", list, "out");
    CHECK(outcome.status == 2);
    CHECK_FALSE(has("out/w-01.pdf"));
    return outcome.err;
  };
  CHECK(contains(refusal("name,rooms\nAnn,1\n"), "no column \"room\""));
  CHECK(contains(refusal("Ann,1\nBo,2\n"), "no column \"room\""));
  CHECK(contains(refusal("name,room\nAnn,1\n,2\n"), "class.csv:3:1: error: row 3 has no name"));
  CHECK(contains(refusal("name,room\n"), "has no names"));
  CHECK(contains(refusal("name,room\nAnn,1\n𓀀a,2\n"), "for \"𓀀a\""));
}

TEST_CASE_METHOD(Classroom, "the options that a list's errors offer give its books", "[class]") {
  const std::string keys = R"("format": 2, "pages": 1, "size": 5, "solutions": false, "title": "For {name}!")";
  const std::string list = "Name;Child\r\nPat;Zo\xEB\r\nTotal;1\r\n";
  CHECK(contains(build_for(keys, list, "out").err, "--encoding windows-1252"));
  CHECK(contains(build_for(keys, "Our child;Parent\nIda;Pat\n", "out").err, "--name-column 1"));
  CHECK(contains(build_for(keys, "Full name;Child\nPat;Ida\n", "out").err, "--name-column \"Full name\""));
  const Outcome outcome = build_for(keys, list, "out", "--encoding windows-1252 --name-column child");
  CHECK(contains(outcome.out, "from the column \"Child\""));
  CHECK(contains(outcome.err, "row 3, \"Total\", gets no book"));
  CHECK(contains(open("out/w-01").text()[1], "For Zoë!"));
  CHECK_FALSE(has("out/w-02.pdf"));
}

TEST_CASE_METHOD(Classroom, "a class's files are never taken for something else in silence", "[class]") {
  const std::string keys = R"("format": 2, "pages": 2, "size": 6, "title": "For {name}")";
  CHECK(contains(build_for(keys, "Class 3b\n\nAnn\nBob\n", "titled").err, R"("Class 3b", gets no book)"));
  CHECK(build_for(keys, "Ann\n\nBob\n\nCy\n", "each").err.empty());
  REQUIRE(build_for(keys, "Ann\nBob\n", "all", "--merge").status == 0);
  ok("mazebook verify w.json each/w-02.pdf && mazebook verify w.json all/w-all.pdf");
  CHECK(contains(run("mazebook build w.json").err, "only from a class list"));
  CHECK(contains(run("mazebook export all/w-all.manifest.json -o mazes").err, "the first of 2 pupils"));
  CHECK(contains(refusal(R"("format": 2, "sections": [{"reuse": {"manifest": "all/w-all.manifest.json"}}])"),
                 "several pupils"));
}

}  // namespace mazebook::testing
