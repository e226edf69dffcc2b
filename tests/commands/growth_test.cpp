// A published book can be made again, grow, and join others.
#include <set>

#include "base/text.hpp"
#include "commands/shell.hpp"

namespace mazebook::testing {
namespace {

Words slice(const Words& words, int first, int count) { return {words.begin() + first, words.begin() + first + count}; }

constexpr std::string_view kFirstBook = R"({{"format": {}, "seed": "first", "sections": [
  {{"pages": 5, "difficulty": {{"from": 2, "to": 4}}}},
  {{"pages": 3, "size": 12, "mask": ["cat", "art/shape.svg", {{"text": "A"}}], "shape": "hex"}},
  {{"pages": 2, "size": 7, "weave": 0.5}}]}})";

TEST_CASE_METHOD(Shell, "a second edition reuses a book of either format, and needs none of its files afterward") {
  ok("mkdir -p one/art");
  write("one/art/shape.svg", svg_of(kDisc));
  write("one/first.json", fmt::format(kFirstBook, GENERATE(1, 2)));
  ok("mazebook build one/first.json -o one/out/first.pdf && rm -r one/art");
  const Words first = column("one/out/first", "digest");

  write("second.json", R"({"format": 2, "seed": "first", "sections": [
    {"reuse": {"manifest": "one/out/first.manifest.json", "mazes": "1-5"}, "per_page": 2},
    {"seed": "new", "pages": 2, "difficulty": 3},
    {"reuse": {"manifest": "one/out/first.manifest.json", "mazes": [6, "7 – 10"]}}]})");
  answers("mazebook build second.json", 0, "12 mazes");
  const Words second = column("second", "digest");
  CHECK(slice(second, 0, 5) == slice(first, 0, 5));
  CHECK(slice(second, 7, 5) == slice(first, 5, 5));

  const Json counts = parse_json({}, run("mazebook verify second.json one/out/first.pdf --json").out);
  CHECK(std::array{counts["kept"].whole(), counts["moved"].whole(), counts["added"].whole(),
                   counts["removed"].whole()} == std::array{5, 5, 2, 0});

  ok("rm -r one && mazebook build second.manifest.json -o again.pdf");
  CHECK(same("second.pdf", "again.pdf"));
  write("third.json", R"({"format": 2, "seed": 3, "sections": [{"reuse": {"manifest": "second.manifest.json"}}]})");
  ok("mazebook build third.json");
  CHECK(column("third", "digest") == second);
}

TEST_CASE_METHOD(Shell, "no new maze repeats a reused one, and a mistake in reuse is named") {
  write("tiny.json", R"({"format": 2, "seed": 1, "pages": 8, "size": "3x3", "algorithm": "wilson"})");
  ok("mazebook build tiny.json");
  const auto with = [&](const std::string& keys, int format = 2) {
    write(
        "more.json",
        fmt::format(
            R"({{"format": {}, "seed": 1, "sections": [{{"pages": 8, "size": "3x3", "algorithm": "wilson"}}, {{{}}}]}})",
            format, keys));
    return "mazebook build more.json";
  };
  refuses(with(R"("reuse": {"manifest": "tiny.manifest.json", "mazes": "7-9"})"), "has no maze 9");
  refuses(with(R"("reuse": {"manifest": "tiny.json"})"), "is not a manifest");
  refuses(with(R"("reuse": {"manifest": "tiny.manifest.json"}, "reroll": 1)"), "cannot be rerolled");
  refuses(with(R"("reuse": {"manifest": "tiny.manifest.json"})", 1), R"(needs "format": 2)");
  CHECK(contains(run(with(R"("reuse": {"manifest": "tiny.manifest.json", "mazes": "2,2"})")).err,
                 "maze 10 repeats maze 9"));

  ok(with(R"("reuse": {"manifest": "tiny.manifest.json"})"));
  const Words fingerprints = column("more", "fingerprint");
  CHECK(std::set(fingerprints.begin(), fingerprints.end()).size() == 16);
}

TEST_CASE_METHOD(Shell, "a manifest's mazes are made from their seeds and held to their digests") {
  write("ramp.json", fmt::format(R"({{"format": {}, "seed": 1, "pages": 6, "difficulty": {{"from": 2, "to": 5}}}})",
                                 GENERATE(1, 2)));
  ok("mazebook build ramp.json");
  const Words digests = column("ramp", "digest");
  const Json manifest = json("ramp.manifest.json");

  write("damaged.manifest.json", replaced(to_text(manifest), digests[2], std::string(32, '0')));
  refuses("mazebook build damaged.manifest.json -o out.pdf", "maze 3 is not the one that this manifest's digest names");
  refuses("mazebook cover damaged.manifest.json", "maze 3 is not the one");

  // Keys that decide mazes, whether they are set or edited by hand, bring the search back.
  ok("mazebook build ramp.json --seed 2 -o other.pdf && mazebook build ramp.manifest.json --seed 2 -o set.pdf");
  CHECK(same("other.pdf", "set.pdf"));
  Json edited = manifest;
  edited.member("spec").set("seed", "2");
  if (GENERATE(false, true)) edited.erase("decided_by");
  write("edited.manifest.json", to_text(edited));
  ok("mazebook build edited.manifest.json -o by-hand.pdf");
  CHECK(same("other.pdf", "by-hand.pdf"));
}

TEST_CASE_METHOD(Shell, "a build says what became of the mazes of the manifest that it replaces") {
  ok("mazebook init grown.json --preset large-print && mazebook init parts.json --preset kdp-110");
  const Json parts = json("parts.json");
  std::set<std::string> seeds;
  for (const Json& section : parts["sections"].items) seeds.insert(section["seed"].text);
  CHECK(seeds.size() == parts["sections"].items.size());

  const auto book = [&](const std::string& keys, const std::string& first) {
    write("b.json",
          fmt::format(R"({{"format": 2, "seed": 1, "difficulty": 4, {} "sections": [{} {{"seed": "1", "pages": 3}}]}})",
                      keys, first));
    return run("mazebook build b.json");
  };
  write("b.json", R"({"format": 2, "seed": 1, "difficulty": 4, "pages": 3})");
  CHECK_FALSE(contains(ok("mazebook build b.json"), "replaces"));
  CHECK(contains(book("", "").out, "3 mazes kept, none changed"));
  CHECK(contains(book("", R"({"seed": "new", "pages": 2},)").out, "0 mazes kept, 3 moved, 2 added."));
  book("", "");
  const Words digests = column("b", "digest");
  CHECK(contains(book(R"("trim": "8.25x6",)", "").err, R"(write "made_for": "letter")"));
  book(R"("trim": "8.25x6", "made_for": "letter",)", "");
  CHECK(column("b", "digest") == digests);
}

TEST_CASE_METHOD(Shell, "an output that cannot be written is reported before the work") {
  // Carving would find that there are too few such mazes.
  write("few.json", R"({"seed": 1, "pages": 30, "size": 2})");
  for (const std::string command : {"build", "cover", "preview", "proof", "export"}) {
    refuses("mazebook " + command + " few.json -o out/x", "different maze");
    refuses("mazebook " + command + " few.json -o book.json/x", "cannot write book.json/x", 1);
  }
}

TEST_CASE_METHOD(Shell, "plan refuses a separate key that build would") {
  write(
      "sheets.json",
      R"({"seed": 1, "pages": 24, "size": "50x50", "template": "worksheet", "printer": "kdp", "solutions": {"per_page": 9}})");
  refuses("mazebook build sheets.json", "too small to read");
  refuses("mazebook plan sheets.json", "too small to read");
}

TEST_CASE_METHOD(Shell, "export writes each maze's JSON, as maze would") {
  ok("mazebook build book.json && mazebook export book.json --format json -o out");
  CHECK(ok("ls out") == "maze-001.json\nmaze-002.json\nmaze-003.json\nmaze-004.json\n");
  ok("mazebook maze --size 6x7 -o third.json --seed " + column("book", "seed")[2]);
  CHECK(same("third.json", "out/maze-003.json"));
}

}  // namespace
}  // namespace mazebook::testing
