// Format 2's answers: how many go on a page, and how the route stands out.
#include <fmt/format.h>

#include <map>

#include "pages/book_folder.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

/// How many answers each page of them holds, in order.
std::vector<int> answers_on_pages(const Pdf& book) {
  std::map<int, int> counts;
  int latest = 0;
  for (const Json& maze : book.mazes()) {
    if (maze["key_page"].is_null()) continue;
    CHECK(maze["key_page"].whole() >= latest);
    ++counts[latest = maze["key_page"].whole()];
  }
  std::vector<int> in_order;
  in_order.reserve(counts.size());
  for (const auto& page : counts) in_order.push_back(page.second);
  return in_order;
}

}  // namespace

TEST_CASE_METHOD(BookFolder, "a long ramp's answers are packed in order, and each stays legible") {
  const Pdf book = build(
      R"("format": 2, "pages": 80, "printer": "kdp", "trim": "6x9", "difficulty": {"from": "easy", "to": "expert"})");
  const std::vector<int> counts = answers_on_pages(book);
  CHECK(counts.size() <= 32);
  CHECK(counts.front() == 9);
  for (const Json& maze : book.mazes())
    CHECK(rect_of(maze["key_box"]).width / std::stoi(maze["size"].text) >= millimetres(2));
}

TEST_CASE_METHOD(BookFolder, "one dense maze takes a page, and sections choose for their own answers") {
  const Pdf book = build(R"("format": 2, "size": 6, "sections": [
    {"pages": 10}, {"pages": 1, "size": "70x90"}, {"pages": 9},
    {"pages": 3, "solutions": {"per_page": 2}}, {"pages": 2, "solutions": false}, {"pages": 1}])");
  CHECK(answers_on_pages(book) == std::vector{9, 1, 1, 9, 2, 1, 1});
  const Json unanswered = book.mazes()[23];
  CHECK(unanswered["key_page"].is_null());
  CHECK_FALSE(contains(book.text()[unanswered["page"].whole()], "Solution"));
}

TEST_CASE_METHOD(BookFolder, "in black ink the route is far darker than the walls, on every shape") {
  const Pdf book = build(R"("format": 2, "printer": "kdp", "pages": 24, "size": 12, "solutions": {"per_page": 6},
    "mix": [{}, {"shape": "hex"}, {"shape": "triangle"}, {"shape": "circle"}, {"shape": "organic"}, {"weave": 0.5}])");
  const std::vector<Json> mazes = book.mazes();
  const Image page = book.draw(mazes.front()["key_page"].whole(), 200, Viewer::mupdf);
  for (int i = 0; i < 6; ++i) {
    const Rect box = rect_of(mazes[i]["key_box"]);
    std::map<int, double> tones;
    for (int y = static_cast<int>(box.y * page.scale); y < box.bottom() * page.scale; ++y) {
      for (int x = static_cast<int>(box.x * page.scale); x < box.right() * page.scale; ++x)
        ++tones[page.pixel(x, y)[0] / 32];
    }
    CAPTURE(i, tones[0], tones[1], tones[2], tones[3], tones[4]);
    CHECK(tones[0] > 2 * (tones[1] + tones[2]));  // The route.
    CHECK(tones[4] > 2 * (tones[1] + tones[2]));  // The walls, with only their edges between the two.
  }
}

}  // namespace mazebook::testing
