#include "book/manifest.hpp"

#include <charconv>
#include <set>

#include "base/text.hpp"
#include "book/alterations.hpp"
#include "book/photos.hpp"
#include "book/reuse.hpp"
#include "maze/fitted/picture_mask.hpp"
#include "spec/maze_keys.hpp"

namespace mazebook::book {
namespace {

constexpr int kLongestStoredSide = 4096;

double rounded(double number) { return std::round(number * 1e4) / 1e4; }

Json page_of(const std::optional<Spot>& spot) { return spot ? Json(spot->page) : Json(); }

Json box_of(const std::optional<Spot>& spot) {
  if (!spot) return {};
  return Json::list({rounded(spot->box.x), rounded(spot->box.y), rounded(spot->box.width), rounded(spot->box.height)});
}

int forks_of(const Puzzle& puzzle) {
  const Maze& maze = puzzle.maze;
  const std::set<int> cells(puzzle.assessment.route.begin(), puzzle.assessment.route.end());
  return static_cast<int>(std::ranges::count_if(cells, [&](int cell) {
    return cell != maze.finish.cell && maze.passage_count(cell) > (cell == maze.start.cell ? 1 : 2);
  }));
}

/// The lengths of the runs in reading order, outside first.
std::string run_lengths(const Bitmap& bitmap) {
  std::vector<std::string> runs;
  std::uint8_t value = 0;
  for (auto start = bitmap.pixels.begin(); start != bitmap.pixels.end(); value ^= 1) {
    const auto end = std::find(start, bitmap.pixels.end(), value ^ 1);
    runs.push_back(std::to_string(end - start));
    start = end;
  }
  return joined(runs, " ");
}

InputError damaged_mask(const Json& stored) {
  return InputError(phrase("book.damaged_mask"), phrase("book.build_from_spec"), stored.place);
}

Bitmap restore_bitmap(const Json& stored) {
  const auto side = [&](std::string_view key) {
    if (stored[key].number < 1 || stored[key].number > kLongestStoredSide) throw damaged_mask(stored);
    return stored[key].whole();
  };
  Bitmap bitmap{side("width"), side("height"), {}};
  const auto total = static_cast<std::size_t>(bitmap.width) * bitmap.height;
  const std::string& runs = stored["cells"].text;
  const char* const end = runs.data() + runs.size();
  std::uint8_t value = 0;
  for (const char* at = runs.data(); at < end; value ^= 1) {
    std::size_t count = 0;
    const auto parsed = std::from_chars(at, end, count);
    if (parsed.ec != std::errc() || count > total - bitmap.pixels.size()) throw damaged_mask(stored);
    bitmap.pixels.insert(bitmap.pixels.end(), count, value);
    at = parsed.ptr + 1;
  }
  if (bitmap.pixels.size() != total || cropped(bitmap) != bitmap) throw damaged_mask(stored);
  return bitmap;
}

}  // namespace

Json recipe_to_json(const Recipe& recipe, const std::string& seed) {
  Json keys = keys_of(recipe);
  keys.set(Book::name_of(&Book::seed), seed);
  return keys;
}

Json manifest_entry(const PlannedMaze& planned, const Puzzle& puzzle, const Placement& placement,
                    const FormatRules& format) {
  const Recipe& recipe = planned.recipe;
  Json entry = Json::object({{"number", planned.number},
                             {"section", planned.section + 1},
                             {"kind", recipe.kind},
                             {"algorithm", name_of(recipe.algorithm)},
                             {"shape", name_of(recipe.shape)},
                             {"size", to_string(recipe.size)},
                             {"seed", puzzle.seed},
                             {"recipe", recipe_to_json(recipe, puzzle.seed)},
                             {"digest", puzzle.digest},
                             {"fingerprint", to_hex(puzzle.fingerprint)},
                             {"difficulty", in_steps(puzzle.assessment.score)},
                             {"level", puzzle.level},
                             {"page", page_of(placement.puzzle)},
                             {"key_page", page_of(placement.answer)},
                             {"box", box_of(placement.puzzle)},
                             {"key_box", box_of(placement.answer)}});
  if (format.terrains) {
    entry.set("terrain", recipe.terrain ? entry["recipe"]["terrain"] : Json(kWalls));
    entry.set("story", placement.story);
    entry.set("forks", forks_of(puzzle));
    entry.set("passage_mm", placement.puzzle
                                ? Json(std::floor(100 * in_millimetres(placement.puzzle->passage) + 1e-6) / 100)
                                : Json());
  }
  if (planned.altered && planned.altered->kept) {
    // It may have been made in another format, and for another trim, than its book.
    const Book& alone = planned.altered->alone;
    entry.member("recipe").set(Book::name_of(&Book::format), alone.format.number);
    if (alone.has(&Book::made_for))
      entry.member("recipe").set(Book::name_of(&Book::made_for), alone.written(&Book::made_for));
  }
  if (const ReusedMaze* reused = planned.reused.get()) {
    entry.set("reused", Json::object({{"manifest", Json::path(reused->manifest)},
                                      {"number", reused->number},
                                      {"format", reused->format}}));
  }
  return entry;
}

Json store_masks(const MazePlan& plan, const MaskLibrary& masks) {
  std::vector<const Mask*> wanted;
  for (const PlannedMaze& maze : plan) {
    if (maze.reused) continue;  // Its outline is kept with its own manifest.
    if (maze.altered && !maze.altered->alone.format.fitted_masks)
      continue;  // It would hide the book's own of that file.
    wanted.push_back(maze.recipe.mask ? maze.recipe.mask.get() : maze.recipe.settings.picture.get());
  }
  // A picture whose turn never comes is read all the same.
  std::ranges::copy(masks.all(), std::back_inserter(wanted));

  Json stored = Json::list();
  std::set<const Mask*> seen;
  for (const Mask* mask : wanted) {
    if (mask == nullptr || mask->kind != MaskKind::picture || !seen.insert(mask).second) continue;
    Json& entry = stored.items.emplace_back(Json::object({{"path", to_json(*mask)}, {"sha256", mask->sha256}}));
    if (mask->subject) {
      entry.set("drawing", mask->drawing);
      entry.set("drawing_sha256", sha256(mask->drawing));
    } else {
      entry.set("width", mask->bitmap.width);
      entry.set("height", mask->bitmap.height);
      entry.set("cells", run_lengths(mask->bitmap));
    }
  }
  for (const Mask* mask : wanted) {
    if (mask != nullptr && mask->photo && seen.insert(mask).second) store_photo(*mask, stored);
  }
  return stored;
}

Mask restore_mask(const Json& stored, const std::string& path) {
  if (!stored.has("drawing")) return {MaskKind::picture, path, restore_bitmap(stored), stored["sha256"].text};
  if (sha256(stored["drawing"].text) != stored["drawing_sha256"].text) throw damaged_mask(stored);
  return own_art_mask(path, stored["drawing"].text, stored["sha256"].text);
}

Fingerprint parse_fingerprint(const Json& text) {
  Fingerprint fingerprint = 0;
  const char* const end = text.text.data() + text.text.size();
  if (text.text.size() != 16 || std::from_chars(text.text.data(), end, fingerprint, 16).ptr != end) {
    throw InputError(phrase("book.damaged_fingerprint"), phrase("book.build_that_from_spec"), text.place);
  }
  return fingerprint;
}

}  // namespace mazebook::book
