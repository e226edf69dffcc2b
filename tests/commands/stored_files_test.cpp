// format-1/ and corrected/ hold files as releases saved them. They are never edited or made again.
#include "commands/shell.hpp"

namespace mazebook::testing {
namespace {

TEST_CASE("a spec, template and manifest of format 1 open whole and give their mazes") {
  const std::string stored = GENERATE("book.json", "book.manifest.json");
  CAPTURE(stored);
  const Shell shell;
  shell.ok("cp -r \"$REPO/tests/commands/format-1\" stored");
  const Outcome outcome = shell.run("mazebook build --quiet -o again stored/" + stored);
  CHECK(outcome.status == 0);
  CHECK(outcome.err.empty());
  REQUIRE(shell.column("again", "digest").size() == 13);
  for (const char* key : {"digest", "fingerprint", "seed"})
    CHECK(shell.column("again", key) == shell.column("stored/book", key));
}

TEST_CASE("a manifest gives the mazes that it records, though its spec now gives corrected ones") {
  const Shell shell;
  shell.ok("cp -r \"$REPO/tests/commands/corrected\" stored");
  // Twice, since the manifest that this release writes for them must hold them too.
  shell.ok(
      "mazebook build -q stored/book.manifest.json -o again && mazebook build -q again.manifest.json -o third "
      "--set title=Edited");
  shell.write("reuse.json",
              R"({"format": 2, "seed": 2, "sections": [{"reuse": {"manifest": "third.manifest.json"}}]})");
  shell.ok("mazebook build -q reuse.json && mazebook build -q stored/book.json --for-each stored/class.csv -o now");
  const auto recorded = shell.column("stored/book", "digest");
  REQUIRE(recorded.size() == 4);
  for (const char* name : {"again", "third", "reuse"}) CHECK(shell.column(name, "digest") == recorded);
  const auto corrected = shell.column("now/book-01", "digest");
  // Only the first was right: the others have English words, few decoys, and a header for a question.
  for (std::size_t i = 0; i < recorded.size(); ++i) CHECK((corrected.at(i) == recorded[i]) == (i == 0));
}

}  // namespace
}  // namespace mazebook::testing
