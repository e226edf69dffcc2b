#include <set>

#include "commands/shell.hpp"

namespace mazebook::testing {
namespace {

std::size_t distinct(std::initializer_list<Words> lists) {
  std::set<std::string> all;
  for (const Words& list : lists) all.insert(list.begin(), list.end());
  return all.size();
}

TEST_CASE_METHOD(Shell, "build writes a PDF and its manifest in the current folder, named after the spec") {
  write("specs/short.json", R"({"pages": 2})");
  const Outcome built = run("mazebook build specs/short.json");
  CHECK(built.status == 0);
  CHECK(contains(built.out, "short.pdf (2 mazes"));
  CHECK(contains(built.err, "anyone can make the same book"));
  const Json manifest = json("short.manifest.json");
  CHECK(manifest["sha256"].text == ok("sha256sum short.pdf").substr(0, 64));
  CHECK(manifest["pages"].text + '\n' == ok("qpdf --show-npages short.pdf"));
  CHECK(manifest["spec"]["seed"].text == "0");
  ok("mazebook build short.manifest.json");
  for (const char* key : {"number", "section", "algorithm", "shape", "size", "seed", "recipe", "digest", "fingerprint",
                          "difficulty", "page", "key_page", "box", "key_box"}) {
    CAPTURE(key);
    CHECK(!manifest["mazes"].items.at(1)[key].is_null());
  }

  CHECK(ok("mazebook build book.json -o a/x --quiet").empty());
  const Json summary = parse_json({}, ok("mazebook build book.json -o b/x.pdf --json"));
  CHECK(summary["books"].items.at(0)["outputs"].items.at(0)["sha256"].text == sha256(read("a/x.pdf")));
  CHECK(ok("diff -r a b && ls -A b") == "x.manifest.json\nx.pdf\n");
}

TEST_CASE_METHOD(Shell, "the bytes are the same whatever the threads, clock, locale, folder and spelling") {
  write("a/shape.svg", svg_of(kDisc));
  write("a/book.json", R"({"title": "Idée", "seed": "café", "printer": "ingram", "trim": "8.5x11", "sections": [
    {"pages": 8, "algorithm": ["hunt-and-kill", "prim"], "difficulty": {"from": 1, "to": 4}},
    {"pages": 8, "size": "10x12", "mask": "shape.svg"}]})");
  write("Mes livres d'été/shape.svg", svg_of(kDisc));
  write("Mes livres d'été/book.json",
        "\xEF\xBB\xBF// Mine\r\n{\"Title\": \"Ide\u0301e\", \"seed\": \"cafe\u0301\", \"author\": null,\r\n"
        R"("trim": "8.5 x 11 in", "Printer": "IngramSpark", " sections ": [
    {"pages": "8", "algorithm": ["Hunt and Kill", "Prim's"], "difficulty": {"from": "1", "to": 4.0}},
    {"pages": 8.0, "size": "10 × 12", "mask": "shape.svg"}]})");
  ok(R"(cd a && TZ=UTC LC_ALL=C mazebook build book.json --jobs 1 && cd .. && sleep 1 &&
        env TZ=NZST-13 LC_ALL=tr_TR.UTF-8 LANGUAGE=tr SOURCE_DATE_EPOCH=86400 HOME=/nowhere \
          mazebook build Mes*/book.json --jobs 7 -o Mes*/)");
  CHECK(same("a/book.pdf", "Mes livres d'été/book.pdf"));
  CHECK(same("a/book.manifest.json", "Mes livres d'été/book.manifest.json"));
}

TEST_CASE_METHOD(Shell, "--seed and --set change the spec, and the manifest regenerates the result") {
  write("changed.json", R"({"title": "A=B", "seed": 42, "trim": "a5", "solutions": {"per_page": 2},
                            "sections": [{"pages": 1, "size": 5}, {"pages": 2, "size": [6, 7]}]})");
  write("plain.json", R"({"seed": 1, "sections": [{"pages": 1, "size": 5}, {"pages": 9}]})");
  ok(R"(mazebook build changed.json &&
        mazebook build plain.json --seed 42 --set title=A=B --set trim=A5 --set solutions.per_page=2 \
          --set sections.2.pages=2 --set 'sections.2.size=[6, 7]' &&
        rm plain.json && mazebook build plain.manifest.json -o again)");
  CHECK(same("plain.pdf", "changed.pdf"));
  CHECK(same("again.pdf", "plain.pdf"));
  CHECK(same("again.manifest.json", "plain.manifest.json"));
  ok("rm plain.pdf && mazebook build plain.manifest.json && cmp plain.pdf again.pdf");
  refuses("mazebook build plain.manifest.json --seed 43", "would overwrite");
  refuses("mazebook build book.json --set pagse=2", R"(--set pagse: error: unknown key "pagse")");
  refuses("mazebook build changed.json --set sections.3.pages=2", "no item");
  refuses("mazebook build book.json --set seed=1 --seed 2", "cannot go together");
  refuses("mazebook build book.json --set pages", "KEY=VALUE");
}

TEST_CASE_METHOD(Shell, "a maze depends on the seed and the maze keys alone") {
  ok(R"(mazebook build book.json && mazebook build book.json -o reseeded --seed other &&
        mazebook build book.json -o longer --set pages=5 --set title=Other --set trim=a5 --set template=kids \
          --set solutions=false --set first_number=7)");
  Words longer = column("longer", "digest");
  longer.pop_back();
  CHECK(longer == column("book", "digest"));
  CHECK(column("longer", "number") == Words{"7", "8", "9", "10", "11"});
  CHECK(distinct({column("book", "fingerprint"), column("reseeded", "fingerprint")}) == 8);
}

TEST_CASE_METHOD(Shell, "a part or a reprint has a name of its own, and the book's numbers and mazes") {
  ok("mazebook build book.json");
  const std::string book = read("book.pdf");
  ok("for how in '--part key' '--part puzzles' '--mazes 1,3-4'; do mazebook build book.json $how || exit; done");
  CHECK(read("book.pdf") == book);
  const Words digests = column("book", "digest");
  CHECK(column("book-key", "digest") == digests);
  CHECK(column("book-reprint", "digest") == Words{digests[0], digests[2], digests[3]});
  const auto headings = [&](const std::string& name) {
    return ok("pdftotext " + name + " - | grep -oE 'Maze [0-9]+' | cut -c6- | sort | tr -d '\\n'");
  };
  CHECK(headings("book.pdf") == "11223344");
  CHECK(headings("book-key.pdf") == "1234");
  CHECK(headings("book-puzzles.pdf") == "1234");
  CHECK(headings("book-reprint.pdf") == "113344");
  CHECK(column("book-key", "page") == Words(4));
  CHECK(column("book-puzzles", "key_page") == Words(4));
  answers("mazebook verify book.json book-reprint.pdf", 0, "identical");
  refuses("mazebook build book.json --mazes 3-5", "no maze 5");
  refuses("mazebook build book.json --mazes 4-2", "3,10-20");
  refuses("mazebook build book.json --part keys", R"(did you mean "key"?)");
}

TEST_CASE_METHOD(Shell, "verify says how a PDF differs") {
  ok("mazebook build book.json");
  answers("mazebook verify book.json book.pdf", 0, "identical");
  answers("mazebook verify book.manifest.json book.pdf --json", 0, R"("match": "identical")");
  answers("mazebook verify book.json book.pdf --set title=New", 1,
          "the same mazes in other bytes.\n  title was \"Test\", and is now \"New\".");
  answers("mazebook verify book.json book.pdf --set reroll=3", 1,
          "another book: 3 mazes kept, 1 added, 1 removed.\n  Removed: maze 3.");
  answers("mazebook verify book.json book.pdf --set pages=5", 1, "another book: 4 mazes kept, 1 added.");

  refuses("mazebook verify book.pdf book.json", "book.pdf is a PDF");

  ok("cp book.pdf alone.pdf");
  answers("mazebook verify book.json alone.pdf", 0, "identical");
  answers("mazebook verify book.json alone.pdf --seed 2", 1, "no alone.manifest.json");

  write("book.pdf", read("book.pdf") + '\n');
  answers("mazebook verify book.json book.pdf", 1, "is not this PDF's manifest");
  Json manifest = json("book.manifest.json");
  manifest.set("sha256", sha256(read("book.pdf")));
  manifest.member("generator").set("cairo", "1.0.0");
  write("book.manifest.json", to_text(manifest));
  answers("mazebook verify book.json book.pdf", 1, "from other library versions.\n  cairo was \"1.0.0\"");
  write("book.manifest.json", "{\"format\": 1, \"spec");
  answers("mazebook verify book.json book.pdf", 1, "book.manifest.json is damaged");
}

TEST_CASE_METHOD(Shell, "verify names a changed mask, and the manifest keeps the old one") {
  write("shape.svg", svg_of(kDisc));
  write("masked.json", R"({"seed": 1, "pages": 2, "size": 10, "mask": "shape.svg"})");
  ok("mazebook build masked.json -o out/masked");
  write("shape.svg", svg_of(kCorner));
  answers("mazebook verify masked.json out/masked.pdf", 1,
          "2 added, 2 removed.\n  Removed: maze 1, 2.\n  shape.svg has changed");
  answers("rm shape.svg && mazebook verify out/masked.manifest.json out/masked.pdf", 0, "identical");
}

TEST_CASE_METHOD(Shell, "maze redraws each recipe in a manifest") {
  write("shape.svg", svg_of(kCorner));
  write("all.json", R"({"seed": "all", "pages": 1, "size": 12, "sections": [
    {"difficulty": 9, "twistiness": 0.8, "openings": "random", "reroll": 1},
    {"algorithm": "wilson", "shape": "hex", "mask": "heart", "braid": 0.3},
    {"algorithm": "kruskal", "weave": 0.5, "mask": "shape.svg", "openings": "farthest"},
    {"algorithm": "prim", "shape": "circle", "size": 5, "openings": "centre"},
    {"shape": "triangle", "mask": {"text": "O"}, "size": 40},
    {"algorithm": "pathfinder", "size": 21, "pathfinder": {"preset": "caves"}}]})");
  ok("mazebook build all.json && mazebook export all.json -o pictures --format png --dpi 40");
  const Json manifest = json("all.manifest.json");
  REQUIRE(manifest["mazes"].items.size() == 6);
  for (const Json& maze : manifest["mazes"].items) {
    std::string command = "mazebook maze -o one.png --dpi 40";
    for (const Json& key : maze["recipe"].items)
      command += fmt::format(" --{} '{}'", key.key, key.is(Json::Kind::text) ? key.text : to_compact_text(key));
    CAPTURE(command);
    ok(command);
    CHECK(same("one.png", fmt::format("pictures/maze-00{}.png", maze["number"].text)));
  }
}

TEST_CASE_METHOD(Shell, "reroll replaces one maze, and again, and leaves the rest") {
  ok(R"(mazebook build book.json && mazebook build book.json -o once --set 'reroll=[2]' &&
        mazebook build book.json -o twice --set 'reroll=[2, 2]')");
  CHECK(distinct({column("book", "digest"), column("once", "digest"), column("twice", "digest")}) == 6);
  Words expected = column("book", "digest");
  expected[1] = column("twice", "digest")[1];
  CHECK(column("twice", "digest") == expected);
}

TEST_CASE_METHOD(Shell, "no maze of an avoided book appears, even if one catalogue builds both") {
  write("sequel.json", R"({"seed": "test", "pages": 5, "size": "6x7", "avoid": ["book.manifest.json"]})");
  refuses("mazebook build sequel.json", "cannot read book.manifest.json");
  ok("mazebook build sequel.json book.json");
  CHECK(distinct({column("book", "fingerprint"), column("sequel", "fingerprint")}) == 9);
  refuses("mazebook build sequel.json --set avoid=book.json", "not a manifest");
  answers("rm book.* && mazebook verify sequel.manifest.json sequel.pdf", 0, "identical");
}

TEST_CASE_METHOD(Shell, "a catalogue carries on past a bad spec, and each book is as it would be alone") {
  write("bad.json", R"({"pages": 2.5})");
  write("hex.json", R"({"seed": 2, "pages": 3, "size": 6, "shape": "hex", "template": "kids"})");
  const Outcome built = run("mazebook build book.json bad.json missing.json hex.json -o shelf");
  CHECK(built.status == 2);
  CHECK(contains(built.err, "bad.json:1:11: error:"));
  const Words table = split(built.out, '\n');
  REQUIRE(table.size() == 7);
  CHECK(table[1].ends_with("shelf/book.pdf"));
  CHECK((table[2].starts_with("bad.json") && contains(table[2], "failed")));
  CHECK(table[4].ends_with("shelf/hex.pdf"));
  CHECK(table[5] == "Built 2 of 4 specs.");
  ok("mazebook build book.json -o alone/ && mazebook build hex.json -o alone/ && diff -r alone shelf");

  write("other/book.json", read("hex.json"));
  refuses("mazebook build hex.json book.json other/book.json", "would both write book.pdf");
}

TEST_CASE_METHOD(Shell, "volumes share no maze, and each can be built alone") {
  // There are so few mazes of this size that volumes would share some by chance.
  write("tiny.json", R"({"title": "Book {volume}", "seed": 1, "pages": 6, "size": 3, "algorithm": "wilson"})");
  ok("mazebook build tiny.json --volumes 3 && mazebook build tiny.json --set volume=3 -o third");
  CHECK(distinct({column("tiny-1", "fingerprint"), column("tiny-2", "fingerprint"), column("tiny-3", "fingerprint")}) ==
        18);
  CHECK(same("third.pdf", "tiny-3.pdf"));
  answers("pdftotext -l 1 tiny-2.pdf -", 0, "Book 2");
  answers("mazebook verify tiny-2.manifest.json tiny-2.pdf", 0, "identical");
  CHECK(contains(run("mazebook build tiny.json book.json --volumes 2 --set volume=2 -o series").err, "no effect"));
  CHECK(ok("cd series && echo *.pdf") == "book-1.pdf book-2.pdf tiny-1.pdf tiny-2.pdf\n");
}

TEST_CASE_METHOD(Shell, "text stays text, and becomes no path") {
  const std::string title = R"(../<b>&amp; %s {} \ [a] (b) "c" $(d))";
  write("odd.json", to_text(Json::object({{"title", title}, {"seed", "../s"}, {"pages", 1}, {"size", 5}})));
  ok("mazebook build odd.json && mazebook export odd.json && mazebook proof odd.json");
  CHECK(json("odd.manifest.json")["spec"]["title"].text == title);
  answers("pdfinfo odd.pdf", 0, title);
  CHECK(ok("find .. -name '*.pdf' -o -name '*.svg' | LC_ALL=C sort") ==
        "../work/odd-mazes/answer-001.svg\n../work/odd-mazes/maze-001.svg\n../work/odd-proof.pdf\n../work/odd.pdf\n");
}

}  // namespace
}  // namespace mazebook::testing
