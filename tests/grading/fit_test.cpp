// Format 2 sizes its mazes by a frozen picture of the page. These hold the real layouts to that picture.
#include <regex>

#include "grading/books.hpp"
#include "layout/interior/page_frame.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

constexpr int kThickestBook = 800;

Book read_spec_text(const std::string& spec) {
  Diagnostics diagnostics;
  return read_book(parse_json("book.json", spec), folder_source(), diagnostics);
}

MazePlan plan_for(const std::string& keys) {
  Diagnostics diagnostics;
  const Book book = read_spec_text(spec_with(keys));
  MaskLibrary masks({}, {}, book.format);
  return model_of(book.format).plan(book, masks, diagnostics, {});
}

MazeFit fit_on_page(const Book& book, const PlannedMaze& maze, int page_count, bool with_banner) {
  const Section& section = book.sections.front();
  const Rect body = frame_page(book, *section.look, 1, page_count).body;
  const Rect area = frame_puzzles(book, section, body, with_banner).slots.front().maze;
  return with_room_for_pencil(book, maze,
                              fit_maze(maze, *section.look, area, puzzle_marks(*section.look, area.extent())));
}

/// The smallest cell of a puzzle, and of an answer alone on its page, at any printer in any built-in template.
std::pair<double, double> smallest_cells(const std::string& page_keys, const MazePlan& plan) {
  std::pair<double, double> least{inches(10), inches(10)};
  for (const std::string& name : built_in_templates()) {
    for (const char* captions : {"", R"(, "captions": "Go!")"}) {
      Book book = read_spec_text(spec_with(fmt::format(R"({}, "template": "{}"{})", page_keys, name, captions)));
      for (const Printer printer : {Printer::home, Printer::kdp, Printer::ingram, Printer::lulu}) {
        book.printer = printer;
        const Rect answer =
            frame_answers(*book.look, frame_page(book, *book.look, 1, kThickestBook).body, {.slots = 1}).slots[0].maze;
        for (const PlannedMaze& maze : plan) {
          for (const bool with_banner : {false, true})
            least.first = std::min(least.first, fit_on_page(book, maze, kThickestBook, with_banner).cell);
          least.second = std::min(least.second, fit_maze(maze, *book.look, answer, kAnswerMarks).cell);
        }
      }
    }
  }
  return least;
}

/// The level that a refusal offers, or 0.
int level_offered(const InputError& error) {
  std::cmatch match;
  return std::regex_search(error.what(), match, std::regex("the highest is level (\\d+)")) ? std::stoi(match[1]) : 0;
}

TEST_CASE("whatever difficulty chooses for a press's trim prints legally, and a refusal names a level that does",
          "[sweep]") {
  const std::array looks{R"("shape": "square")",         R"("shape": "hex")",  R"("shape": "triangle")",
                         R"("shape": "circle")",         R"("mask": "heart")", R"("openings": "random")",
                         R"("algorithm": "pathfinder")", R"("weave": 0.5)",    R"("aspect": "1:1")"};
  std::size_t turn = 0;
  int refused = 0;
  for (const char* trim :
       {"5x8", "5.5x8.5", "6x9", "7x10", "7.5x9.25", "8x10", "8.25x6", "8.25x8.25", "8.5x8.5", "letter", "a4"}) {
    for (const int per_page : {1, 2, 4, 6}) {
      const std::string page = fmt::format(R"("pages": 2, "trim": "{}", "per_page": {})", trim, per_page);
      const std::string keys = fmt::format("{}, {}", page, looks[turn++ % looks.size()]);
      CAPTURE(keys);
      MazePlan plan;
      try {
        plan = plan_for(keys + R"(, "difficulty": {"from": 1, "to": "expert"})");
      } catch (const InputError& error) {
        CHECK(per_page > 1);
        ++refused;
        const int level = level_offered(error);
        if (level == 0) {
          CHECK(contains(error.what(), "no room"));
          continue;
        }
        const ChosenBook offered = book_with(fmt::format(R"({}, "difficulty": {})", keys, level));
        CHECK(offered.puzzles.front().level == level);
        plan = offered.plan;
      }
      const std::pair<double, double> cells = smallest_cells(page, plan);
      CHECK(cells.first >= kSmallestPuzzleCell);
      CHECK(cells.second >= kSmallestAnswerCell);
    }
  }
  CHECK(refused > 0);
}

TEST_CASE("books that format 1 refuses for their cells get harder mazes instead") {
  const auto [keys, lowest] =
      GENERATE(std::pair(R"("trim": "6x9", "per_page": 2, "difficulty": "hard")", 7),
               std::pair(R"("trim": "6x9", "shape": "circle", "difficulty": {"from": "easy", "to": "expert"})", 9),
               std::pair(R"("trim": "8.25x6", "difficulty": "expert")", 9));
  const std::string page = fmt::format(R"("pages": 8, {})", keys);
  const ChosenBook book = book_with(page);
  CAPTURE(page);
  CHECK(book.puzzles.back().level >= lowest);
  CHECK(smallest_cells(page, book.plan).first >= kSmallestPuzzleCell);
}

TEST_CASE("a maze fills its slot, unless it is given proportions of its own") {
  for (const char* trim : {"6x9", "8.25x6", "8.5x8.5", "letter"}) {
    for (const int per_page : {1, 2, 4}) {
      const std::string keys =
          fmt::format(R"("pages": 1, "trim": "{}", "per_page": {}, "difficulty": 4)", trim, per_page);
      const MazeFit fit = fit_on_page(read_spec_text(spec_with(keys)), plan_for(keys).front(), 100, false);
      CAPTURE(keys);
      const double marks =
          2 * fit.marks.depth() * (fit.box.width > 1.3 * fit.box.height ? fit.area.height : fit.area.width);
      CHECK(fit.box.width * fit.box.height > 0.75 * (fit.area.width * fit.area.height - marks));
    }
  }
  const Size size = plan_for(R"("pages": 1, "trim": "8.25x6", "aspect": "3:4")").front().recipe.size;
  CHECK(1.0 * size.columns / size.rows == Approx(0.75).margin(0.03));
}

}  // namespace
}  // namespace mazebook::testing
