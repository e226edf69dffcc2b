#include "support/catch.hpp"
#include "support/workspace.hpp"

namespace mazebook::testing {
namespace {

std::string complaint_about(const std::string& spec) {
  const Workspace folder;
  folder.write("book.json", spec);
  const Outcome outcome = folder.run("mazebook plan book.json");
  CHECK(outcome.status == 2);
  return outcome.err;
}

}  // namespace

TEST_CASE("a misplaced key is told where it belongs") {
  const std::string in_section = complaint_about(R"({"seed": 1, "sections": [{"pages": 2, "printer": "kdp"}]})");
  CHECK(contains(in_section, R"("printer" belongs at the top of the file, outside "sections".)"));
  CHECK_FALSE(contains(in_section, "did you mean"));
  CHECK(contains(complaint_about(R"({"seed": 1, "pages": 2, "blurb": "Fun"})"), R"(it belongs inside "cover")"));
  CHECK(contains(complaint_about(R"({"seed": 1, "pages": 2, "cover": {"dedication": "Mia"}})"),
                 R"(inside "front_matter")"));
  CHECK(contains(complaint_about(R"({"seed": 1, "sections": [{"pagse": 2}]})"), R"(hint: did you mean "pages"?)"));
}

TEST_CASE("a line break in a quoted text is spelt as it was typed") {
  CHECK(contains(complaint_about(R"({"seed": 1, "pages": 2, "shape": "one\ntwo"})"), R"(unknown shape "one\ntwo")"));
}

TEST_CASE("a limit on the size of files is called that, with the file") {
  const Workspace folder;
  folder.write("book.json", R"({"seed": 1, "pages": 2, "size": 5})");
  folder.ok("mazebook build book.json");
  for (const auto& [command, file] :
       {std::pair{"build book.json", "the font "}, {"check book.pdf --printer home", "book.pdf"}}) {
    const Outcome outcome = folder.run(std::string("ulimit -f 2; mazebook ") + command);
    CAPTURE(outcome.err);
    CHECK(outcome.status == 1);
    CHECK(contains(outcome.err, "File too large"));
    CHECK(contains(outcome.err, file));
  }
}

}  // namespace mazebook::testing
