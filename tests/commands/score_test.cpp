#include "commands/shell.hpp"

namespace mazebook::testing {
namespace {

TEST_CASE_METHOD(Shell, "score grades a maze from any tool, on either format's scale") {
  write("bend.json",
        R"({"cells": [[0, 0], [1, 0], [1, 1], [5, 5]], "passages": [[0, 1], [1, 2]], "start": 0, "finish": 2})");
  CHECK(to_compact_text(parse_json("out", ok("mazebook score bend.json --json"))) ==
        to_compact_text(Json::object({{"difficulty", 8}, {"level", 1}, {"route", 3}, {"turns", 1}})));
  answers("mazebook score bend.json", 0, "1 (toddler)");

  for (const char* format : {"1", "2"}) {
    ok(fmt::format("mazebook maze --spec-format {} --shape triangle --difficulty 6 -o own.json", format));
    const Json grade = parse_json("out", ok(fmt::format("mazebook score own.json --json --spec-format {}", format)));
    CHECK(grade["difficulty"].number == Approx(json("own.json")["difficulty"].number));
    CHECK(grade["level"].whole() == 6);
  }
  ok("mazebook maze --spec-format 2 --size 150 -o large.json");
  answers("mazebook score large.json", 0, "12 (extreme)");
}

TEST_CASE_METHOD(Shell, "score says what is wrong with a maze") {
  const auto refuses_maze = [&](std::string_view rest, const std::string& words) {
    write("maze.json", fmt::format(R"({{"cells": [[0, 0], [1, 0], [2, 0]], {}}})", rest));
    refuses("mazebook score maze.json", words);
  };
  refuses_maze(R"("passages": [[0, 1]], "start": 0, "finish": 2)", "no route");
  refuses_maze(R"("passages": [[0, 3]], "start": 0, "finish": 2)", "no such cell");
  refuses_maze(R"("passages": [[0, 1]], "start": 0.5, "finish": 1)", "no such cell");
  refuses_maze(R"("passages": [0, 1], "start": 0, "finish": 1)", "the two cells of a passage");
  refuses_maze(R"("passages": [[0, 1]], "start": 1, "finish": 1)", "the same cell");
  refuses_maze(R"("passages": [[0, 1]], "start": 0)", R"("finish" is missing)");
  refuses("mazebook score book.json", R"("cells" is missing)");
}

TEST_CASE_METHOD(Shell, "maze --keys makes a manifest's maze again from its recipe") {
  write("two.json",
        R"({"format": 2, "seed": 1, "pages": 2, "difficulty": 7, "mix": [{"weave": 0.4}, {"mask": "star"}]})");
  ok("mazebook build two.json -o two.pdf");
  const Json manifest = json("two.manifest.json");
  for (const Json& maze : manifest["mazes"].items) {
    ok(fmt::format("mazebook maze --spec-format 2 --keys '{}' -o again.json", to_compact_text(maze["recipe"])));
    CHECK(json("again.json")["digest"].text == maze["digest"].text);
  }
  ok(R"(mazebook maze --keys '{"size": 5, "shape": "hex"}' --size 7 -o flag.json)");
  CHECK(json("flag.json")["size"].text == "7x7");
  refuses(R"(mazebook maze --keys '{"shap": "hex"}')", R"(did you mean "shape"?)");
  refuses("mazebook maze --keys hex", "--keys");
  refuses("mazebook maze --difficulty extreme -o no.json", "--spec-format 3");
}

TEST_CASE_METHOD(Shell, "compare and template take a format") {
  CHECK(ok("mazebook compare --spec-format 2") != ok("mazebook compare"));
  answers("mazebook template kids --spec-format 2", 0, "walls");
  refuses("mazebook template kids --spec-format 4", "--spec-format");
}

}  // namespace
}  // namespace mazebook::testing
