#include <fmt/format.h>

#include "commands/shell.hpp"

namespace mazebook::testing {

TEST_CASE_METHOD(Shell, "plan gives a fitted maze's true number of cells") {
  write("fit.json", R"({"format": 2, "seed": 1, "pages": 1, "mask": "red-heart", "size": 12})");
  ok("mazebook export fit.json --format json -o m");
  answers("mazebook plan fit.json", 0, fmt::format(", {} cells,", json("m/maze-001.json")["cells"].items.size()));
  answers("mazebook maze --help", 0, "mazebook list pictures");
}

TEST_CASE_METHOD(Shell, "volumes of different lengths share no tiny maze") {
  const auto repeats_in = [&](int format) {
    write("s.json",
          fmt::format(R"({{"format": {}, "seed": 1, "size": "4x4", "algorithm": "wilson", "solutions": false}})",
                      format));
    ok("rm -f *.manifest.json && mazebook build s.json --set volume=1 --set pages=90 --set per_page=6 -o one.pdf");
    return contains(run("mazebook build s.json --set volume=2 --set pages=40 --set per_page=4 -o two.pdf").err,
                    "one.manifest.json");
  };
  REQUIRE(repeats_in(2));
  CHECK(!repeats_in(3));
}

TEST_CASE_METHOD(Shell, "a volume that repeats a maze of a longer one beside it says so, and how to avoid it") {
  write("s.json", R"({"format": 3, "seed": 1, "size": "3x3", "openings": "corners", "algorithm": "wilson"})");
  ok("mazebook build s.json --set volume=1 --set pages=14 -o one.pdf");
  const std::string second = "mazebook build s.json --set volume=2 --set pages=5 -o two.pdf";
  const std::string warning = run(second).err;
  CHECK((contains(warning, "one.manifest.json") && contains(warning, "avoid")));
  CHECK(run(second + " --set avoid=one.manifest.json").err.empty());
}

}  // namespace mazebook::testing
