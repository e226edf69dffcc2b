// A spec of a released format gives these mazes for ever. A failure here is never cured by changing a line: a better
// carver or difficulty model needs a new name or a new format. New kinds of maze add lines, which print/ writes.
#include <filesystem>
#include <fstream>

#include "digests/book_digest.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

constexpr const char* kFolder = MAZEBOOK_SOURCE_DIR "/tests/digests";

/// Each line is a digest and a spec. Returns how many there are.
int check_pins(const std::filesystem::path& file) {
  std::ifstream pinned(file);
  int count = 0;
  for (std::string digest, spec; pinned >> digest >> std::ws && std::getline(pinned, spec); ++count) {
    CAPTURE(file, spec);
    CHECK(digest_of_book(ChosenBook(spec)) == digest);
  }
  return count;
}

TEST_CASE("format 1 gives the pinned mazes", "[sweep]") {
  CHECK(check_pins(std::filesystem::path(kFolder) / "pinned.txt") > 100);
}

TEST_CASE("format 2 gives the pinned mazes") {
  for (const std::filesystem::directory_entry& file : std::filesystem::directory_iterator(kFolder)) {
    const std::string name = file.path().filename();
    if (name.starts_with("format2-") && name.ends_with(".txt")) CHECK(check_pins(file) > 0);
  }
}

// Format 3 may still change. These lines hold every compiler, and the browser, to the same mazes.
TEST_CASE("format 3 gives the pinned mazes") { CHECK(check_pins(std::filesystem::path(kFolder) / "format3.txt") > 0); }

}  // namespace
}  // namespace mazebook::testing
