// Every built-in picture makes a sound maze or is refused, and gives the same maze for ever. A failure in the pins is
// never cured by changing a line. `fitted_tests "[.print]"` prints them, for a picture that is new.
#include <fmt/format.h>

#include <fstream>
#include <map>
#include <set>

#include "art/gallery.hpp"
#include "base/embedded.hpp"
#include "base/platform/parallel.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "book/format2/sizes.hpp"
#include "book/masks.hpp"
#include "fitted/judge.hpp"
#include "maze/fitted/picture_mask.hpp"
#include "maze/identity.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

struct Outcome {
  std::string name;
  std::string pin;
  std::string flaw;
};

/// A toddler's maze of squares, and a larger one in a shape that the name picks.
Outcome try_picture(const std::string& name) {
  std::shared_ptr<const Mask> mask;
  try {
    mask = std::make_shared<const Mask>(built_in_mask(name));
  } catch (const InputError& error) {
    return {name, "refused", std::string(error.what()).find("to hold a maze") == std::string::npos ? error.what() : ""};
  }
  const Shape other = Random(name, "shape").pick(std::array{Shape::hex, Shape::triangle, Shape::organic});
  std::string digests;
  for (const auto& [shape, cells] : {std::pair(Shape::square, 30), std::pair(other, 48)}) {
    Recipe recipe{.shape = shape, .mask = mask};
    recipe.size = format2::size_with(recipe, cells, 1);
    const std::string where = fmt::format("{} {}: ", name_of(shape), to_string(recipe.size));
    try {
      const Maze maze = make_maze(recipe, make_roomy_grid(recipe), name);
      if (const std::string flaw = judge_fitted(maze); !flaw.empty()) return {name, "", where + flaw};
      if (maze.grid->cell_count() < cells / 2) return {name, "", where + counted(maze.grid->cell_count(), "cell")};
      digests += digest_of(maze);
    } catch (const InputError& error) {
      return {name, "", where + error.what()};
    }
  }
  return {name, sha256(digests).substr(0, 8)};
}

std::vector<Outcome> try_every_picture() {
  std::set<std::string> names;
  for (const GalleryPicture& picture : gallery()) names.insert(picture.name);
  for (const std::string& outline : project_file_stems("templates/masks")) names.insert("classic/" + outline);
  std::vector<Outcome> outcomes;
  outcomes.reserve(names.size());
  for (const std::string& name : names) outcomes.push_back({name});
  parallel_for(outcomes.size(), [&](std::size_t i) { outcomes[i] = try_picture(outcomes[i].name); });
  return outcomes;
}

TEST_CASE("every built-in picture gives its pinned, sound mazes, or is refused with the reason", "[gallery][sweep]") {
  std::map<std::string, std::string> pins;
  std::ifstream file(MAZEBOOK_SOURCE_DIR "/tests/fitted/pictures.txt");
  for (std::string pin, name; file >> pin >> name;) pins[name] = pin;
  const std::vector<Outcome> outcomes = try_every_picture();
  std::size_t refused = 0;
  for (const Outcome& outcome : outcomes) {
    INFO(outcome.name);
    CHECK(outcome.flaw == "");
    CHECK(outcome.pin == pins[outcome.name]);
    refused += outcome.pin == "refused" ? 1 : 0;
  }
  CHECK(pins.size() == outcomes.size());
  CHECK(refused * 50 < outcomes.size());
}

TEST_CASE("print the pictures' pins", "[.print]") {
  for (const Outcome& outcome : try_every_picture())
    fmt::print("{} {}\n", outcome.flaw.empty() ? outcome.pin : "UNSOUND " + outcome.flaw, outcome.name);
}

}  // namespace
}  // namespace mazebook::testing
