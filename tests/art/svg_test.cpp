#include "art/svg.hpp"

#include <numbers>

#include "art/gallery.hpp"
#include "base/diagnostic.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

SvgReading read_body(const std::string& body) { return read_svg("<svg viewBox='0 0 100 100'>" + body + "</svg>"); }

double area_of_path(const std::string& data) {
  double twice = 0;
  for (const auto& part : flattened(read_body("<path d='" + data + "'/>").drawing.layers.at(0).path, 64)) {
    for (std::size_t i = 0; i < part.size(); ++i) twice += cross(part[i], part[(i + 1) % part.size()]);
  }
  return twice / 2;
}

}  // namespace

TEST_CASE("each choice of an arc's flags encloses the area that geometry gives", "[svg]") {
  constexpr double kDisc = 100 * std::numbers::pi;
  constexpr double kSegment = kDisc / 4 - 50;
  CHECK(std::abs(area_of_path("M10 0A10 10 0 0 1 0 10z") - kSegment) < 0.2);
  CHECK(std::abs(area_of_path("M10 0A10 10 0 0 0 0 10z") + kSegment) < 0.2);
  CHECK(std::abs(area_of_path("M10 0A10 10 0 1 1 0 10z") - (kDisc - kSegment)) < 0.2);
  CHECK(std::abs(area_of_path("M10 0a10 10 0 10-10 10z") + (kDisc - kSegment)) < 0.2);
  // Radii that are too small grow, and a turned ellipse keeps its area.
  CHECK(std::abs(area_of_path("M0 0A1 1 0 0 1 20 0z") - kDisc / 2) < 0.2);
  CHECK(std::abs(area_of_path("M0 0A20 10 90 0 1 0 40A20 10 90 0 1 0 0") - 2 * kDisc) < 0.4);
}

TEST_CASE("path data may be relative, repeated and packed", "[svg]") {
  CHECK(area_of_path("m1 1 10 0 0 10-10 0z") == 100);
  CHECK(area_of_path("M.5.5h1e1v10H.5zm20 0h2v2h-2z") == 104);
  CHECK(area_of_path("M0 0h10v10h-10 oops h50") == 100);
}

TEST_CASE("styles, classes, transforms and uses reach a shape, and hidden ones are left out", "[svg]") {
  const SvgReading reading = read_body(R"svg(<style>.a, .b { fill: #f00 }</style>
    <defs><rect id="r" class="b" width="10" height="20"/></defs>
    <g transform="translate(50) rotate(90)" fill="blue"><use href="#r" x="5"/></g>
    <g style="display:none"><circle r="90"/></g>)svg");
  REQUIRE(reading.drawing.layers.size() == 1);
  CHECK(reading.beyond_plain.empty());
  CHECK(reading.drawing.layers[0].fill == Colour{1, 0, 0});
  CHECK(reading.drawing.bounds().origin() == Point{30, 5});
  CHECK(reading.drawing.bounds().extent() == Extent{20, 10});
}

TEST_CASE("an SVG that is more than plain paths says what else it has", "[svg]") {
  CHECK(read_body("<text>a</text>").beyond_plain.english() == "text");
  CHECK(read_body("<circle r='5' fill='url(#g)'/>").beyond_plain.english() == "a gradient or pattern");
  const SvgReading veiled = read_body("<circle r='9' fill='#fff'/><circle r='5' opacity='.5'/>");
  CHECK(veiled.beyond_plain.english() == "transparency");
  CHECK(veiled.drawing.layers.at(1).fill == Colour::grey(0.5));
  CHECK_THROWS_AS(read_body("<g id='g'><use href='#g'/></g>"), InputError);
  CHECK_THROWS_AS(read_body("<g>"), InputError);
}

TEST_CASE("pictures are found as people type them", "[gallery]") {
  for (const char* typed : {"t-rex", "T Rex", " 🦖 "}) CHECK(find_picture(typed)->name == "t-rex");
  CHECK(find_picture("❤️")->name == "red-heart");
  CHECK(find_picture("cat")->needs_credit());
  CHECK_FALSE(find_picture("classic/cat")->needs_credit());
  CHECK(find_picture("treasure", newest_format())->name == "classic/treasure");
  CHECK(find_picture("trex") == nullptr);
  CHECK(suggest_pictures("trex").english() == "did you mean \"t-rex\"?");
  CHECK(suggest_pictures("👸🏿").english().ends_with("use \"princess\"."));
}

TEST_CASE("every picture reads, fills its square, and is found by its emoji", "[gallery]") {
  CHECK(gallery().size() == 1615 + project_file_stems("templates/drawings").size());
  for (const GalleryPicture& picture : gallery()) {
    INFO(picture.name);
    const Rect bounds = drawing_of(picture).bounds();
    const double side = picture.name.starts_with("classic/") ? 100 : 32;
    CHECK(std::max(bounds.width, bounds.height) > side / 5);
    CHECK(Rect{0, 0, side, side}.inset(-side / 8).contains(bounds.origin()));
    CHECK(Rect{0, 0, side, side}.inset(-side / 8).contains({bounds.right(), bounds.bottom()}));
    if (picture.needs_credit()) CHECK(find_picture(std::string(picture.emoji)) == &picture);
  }
}

}  // namespace mazebook::testing
