// The check that a build makes of its own pages. The layout keeps to the rules, so the faults are planted.
#include "input/folder_source.hpp"
#include "input/json.hpp"
#include "layout/interior/checks.hpp"
#include "support/catch.hpp"
#include "support/workspace.hpp"

namespace mazebook::testing {

TEST_CASE("ink that breaks a rule is an error with the page, the rule and the remedy") {
  Diagnostics ignored;
  const Book book =
      read_book(parse_json({}, R"({"printer": "kdp", "trim": "6x9", "pages": 24})"), folder_source(), ignored);
  const auto complaint = [&](Page page, int number = 3, int page_count = 24) -> std::string {
    page.sheet = plain_page(book.trim).sheet;
    Diagnostics diagnostics;
    check_page(book, page, number, page_count, diagnostics);
    return diagnostics.failed() ? to_text(diagnostics.all().front()) : "";
  };
  // An odd page's gutter ends 27 pt from its left edge.
  const auto upright = [](double x, double width) {
    const auto line = std::make_shared<const Path>(Path::polyline({{0, 0}, {0, 9}}));
    return Page{.items = {LineArt{line, {x, 99}, 1, Stroke{kBlack, width}}}};
  };
  CHECK(complaint(upright(28, 2)) == "");
  const std::string half_a_stroke = complaint(upright(27.9, 2));
  CHECK(contains(half_a_stroke, "page 3: a maze reaches into the margin that KDP keeps clear"));
  CHECK(contains(half_a_stroke, "widen the template's margins"));
  CHECK(complaint(upright(20, 2), 4) == "");
  CHECK(contains(complaint(upright(28, 2), 3, 152), "margin"));
  CHECK(contains(complaint(upright(99, 0.7)), "thinnest, 0.75 pt"));
  const auto grouped = [&](const Transform& transform, std::optional<Path> clip = {}) {
    return Page{.items = {Group{upright(99, 1).items, transform, std::move(clip)}}};
  };
  CHECK(complaint(grouped(Transform::placing({0, 9}))) == "");
  CHECK(contains(complaint(grouped(Transform::placing({0, 530}))), "margin"));
  CHECK(complaint(grouped(Transform::placing({0, 530}), Path::rectangle({90, 90, 20, 9.5}))) == "");
  CHECK(contains(complaint(grouped(Transform::placing({}, 0.7))), "thinnest"));

  const auto lettered = [](double ink_x, double size) {
    return Page{.items = {Text{.run = {.text = "f", .size = size}, .origin = {28, 99}, .ink = {ink_x, 99, 9, 9}}}};
  };
  CHECK(complaint(lettered(27, 7)) == "");
  CHECK(contains(complaint(lettered(26.5, 7)), "margin"));
  CHECK(contains(complaint(lettered(27, 6.9)), "smallest type, 7 pt"));
  CHECK(contains(complaint({.items = {Picture{{}, {99, 622, 9, 9}}}}), "a picture reaches into the margin"));
}

}  // namespace mazebook::testing
