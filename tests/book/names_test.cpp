#include <fmt/format.h>

#include <set>

#include "art/lettering/setting.hpp"
#include "base/text.hpp"
#include "maze/fitted/name_mask.hpp"
#include "support/catch.hpp"
#include "support/chosen_book.hpp"

namespace mazebook::testing {
namespace {

ChosenBook book_of_names(const std::vector<std::string>& names, const std::string& keys,
                         const std::string& style = "") {
  std::vector<std::string> masks;
  masks.reserve(names.size());
  for (const std::string& name : names) masks.push_back(fmt::format(R"({{"text": "{}"{}}})", name, style));
  return ChosenBook(
      fmt::format(R"({{"format": 2, "seed": 1, "pages": {}, "mask": [{}], {}}})", names.size(), joined(masks), keys));
}

std::string complaint_about(std::string_view text) {
  try {
    set_text(text, {20, 5}, {1, 1});
  } catch (const InputError& error) {
    return error.diagnostics().front().message.english();
  }
  return "";
}

int lines_of(std::string_view text) { return set_text(text, {20, 5}, {5, 4}).back().line + 1; }

std::vector<Point> points_of(std::string_view text) {
  std::vector<Point> points;
  for (const Glyph& glyph : spell(text)) {
    for (const PenStroke& stroke : glyph) points.insert(points.end(), stroke.points.begin(), stroke.points.end());
  }
  return points;
}

/// Whether the maze has cells on both sides of the plaque's middle, in both directions.
bool surrounds_name(const Grid& grid) {
  std::set<int> ninths;
  for (const Point centre : grid.centres)
    ninths.insert(static_cast<int>(3 * centre.x / grid.bounds.width) +
                  3 * static_cast<int>(3 * centre.y / grid.bounds.height));
  ninths.erase(4);
  return ninths.size() == 8;
}

}  // namespace

TEST_CASE("the alphabet has the letters of Europe's and Vietnam's names, each unlike the others") {
  const std::string letters = GENERATE(
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-'.,!?&+♥"
      "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿ"
      "ĀāĂăĄąĆćČčĎďđĒēĖėĘęĚěĞğģĦħĪīİıĶķĽľŁłŃńŇňŐőŒœŘřŚśŞşŠšȘșȚțŤťŪūŮůŰűŹźŻżŽžƏəơưễệặỳả",
      "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩαβγδεζηθικλμνξοπρςστυφχψωΆΈάέήίόύώϊΐ",
      "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдеёжзийклмнопрстуфхцчшщъыьэюяҐґЄєІіЇїЎўЂђЈјЉљЊњЋћЏџЃѓЌќЅѕ");
  std::vector<std::vector<Point>> seen;
  for (const char32_t letter : characters_of(letters)) {
    INFO(utf8(letter));
    REQUIRE(spell(utf8(letter)).size() == 1);
    const std::vector<Point> points = points_of(utf8(letter));
    CHECK(std::find(seen.begin(), seen.end(), points) == seen.end());
    seen.push_back(points);
  }
}

TEST_CASE("a name is the same however its characters are typed") {
  CHECK(points_of("Zoe\u0308") == points_of("Zo\u00eb"));
  CHECK(points_of("O’Neil") == points_of("O'Neil"));
  CHECK(points_of("Ann\u00a0Marie") == points_of("Ann Marie"));
  CHECK(points_of("\ufeffＭｉａ\u200b") == points_of("Mia"));
  CHECK(points_of("\u2764\ufe0f") == points_of("♥"));
  CHECK(bounds_of(set_text(" Mia \r\n\n", {20, 5}, {1, 1})).width == bounds_of(set_text("Mia", {20, 5}, {1, 1})).width);
}

TEST_CASE("a text that cannot be drawn is refused with the cause") {
  CHECK(complaint_about("Li 明") == R"(a text mask cannot draw "明" (U+660E))");
  CHECK(complaint_about(" \n ") == "this text mask has no letters");
  CHECK_THAT(complaint_about("\u0301"), Catch::Matchers::StartsWith("a text mask cannot draw"));
  CHECK_THROWS_AS(ChosenBook(R"({"seed": 1, "pages": 1, "mask": {"text": "A", "style": "plaque"}})"), InputError);
}

TEST_CASE("a name takes another line only between words, and only to be larger") {
  CHECK(lines_of("Christopher") == 1);
  CHECK(lines_of("Mary-Kate") == 2);
  CHECK(lines_of("Anna Sofia") == 2);
  CHECK(lines_of("A J") == 1);
  CHECK(lines_of("A\nJ") == 2);
}

TEST_CASE("a class of names gets mazes of one size and one level") {
  const int level = GENERATE(1, 4, 8);
  const ChosenBook book = book_of_names({"EMMA", "LEO", "Oliver", "Charlotte", "Mary-Kate", "Zoë", "Ян", "Li", "10",
                                         "WWWWWWWWWWWW", "Nguyễn", "Anna\\nSofia", "Αλέξανδρος", "D'Arcy"},
                                        fmt::format(R"("difficulty": {})", level));
  for (std::size_t i = 0; i < book.plan.size(); ++i) {
    INFO(book.plan[i].recipe.mask->source << " at level " << level);
    CHECK(book.puzzles[i].level == level);
    CHECK(book.plan[i].recipe.size == book.plan[0].recipe.size);
    CHECK(surrounds_name(*book.plan[i].grid));
  }
}

TEST_CASE("a plaque works on every shape of cell") {
  const std::string shape = GENERATE("hex", "triangle", "organic");
  const int level = GENERATE(1, 4);
  const ChosenBook book =
      book_of_names({"LEO", "Charlotte", "Mary-Kate"}, fmt::format(R"("shape": "{}", "difficulty": {})", shape, level));
  for (const Puzzle& puzzle : book.puzzles) {
    INFO(shape << " at level " << level);
    CHECK(puzzle.level == level);
    CHECK(surrounds_name(*puzzle.maze.grid));
  }
}

TEST_CASE("at no size does a name cut its plaque in two") {
  const auto mask = std::make_shared<const Mask>(name_mask(GENERATE("EMMA", "Oliver"), {}));
  for (int columns = 7; columns <= 21; ++columns) {
    INFO(mask->source << " in " << columns << " columns");
    CHECK(surrounds_name(*make_grid({.size = {columns, columns * 7 / 6}, .mask = mask})));
  }
}

TEST_CASE("a size at which the maze cannot cross its letters is refused") {
  CHECK_THROWS_WITH(book_of_names({"Charlotte"}, R"("size": 20)", R"(, "style": "letters")"),
                    "at size 20x20, Charlotte has no room for a maze");
}

TEST_CASE("a maze inside letters reaches every one of them") {
  const int level = GENERATE(2, 5);
  const ChosenBook book = book_of_names({"LEO", "Mia", "Ян", "Ы", "A\\nB"}, fmt::format(R"("difficulty": {})", level),
                                        R"(, "style": "letters")");
  for (const Puzzle& puzzle : book.puzzles) {
    const Grid& grid = *puzzle.maze.grid;
    Rect reach = Rect::around(grid.centres.front(), {});
    for (const Point centre : grid.centres) reach = reach.including(centre);
    CHECK(reach.width > grid.bounds.width - 3);
    CHECK(reach.height > grid.bounds.height - 3);
  }
}

}  // namespace mazebook::testing
