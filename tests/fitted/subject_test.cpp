#include "art/subject.hpp"

#include "art/gallery.hpp"
#include "base/random.hpp"
#include "book/masks.hpp"
#include "maze/fitted/picture_mask.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

constexpr Colour kLeafGreen{0.2, 0.8, 0.4};

/// Whether the point that lies these shares of the way across and down the picture is floor.
bool is_floor_at(const Subject& subject, double across, double down) {
  const Rect& box = subject.bounds;
  return encloses(flattened(path_of(subject.floor)), true, {box.x + across * box.width, box.y + down * box.height});
}

Stencil stencil_of(const Path& path, int side) {
  Stencil stencil(side, side);
  for_each_span(flattened(path, 64), true, side, side,
                [&](int y, int left, int right) { stencil.fill(y, left, right); });
  return stencil;
}

}  // namespace

TEST_CASE("the rasteriser paints the pixels whose middles are inside, by either rule") {
  constexpr int kSide = 24;
  Random random("spans", "");
  for (int round = 0; round < 60; ++round) {
    Polygons polygons(2);
    for (std::vector<Point>& polygon : polygons) {
      for (int corner = 0; corner < 5; ++corner) {
        const double x = random.fraction() * 32 - 4;
        polygon.push_back({x, random.fraction() * 32 - 4});
      }
    }
    const bool even_odd = round % 2 == 0;
    Stencil painted(kSide, kSide);
    for_each_span(polygons, even_odd, kSide, kSide, [&](int y, int left, int right) { painted.fill(y, left, right); });
    int wrong = 0;
    for (int y = 0; y < kSide; ++y) {
      for (int x = 0; x < kSide; ++x) {
        // An edge that passes within the rounding of a pixel's middle may go either way.
        const auto agrees = [&](Point nudge) {
          return encloses(polygons, even_odd, Point{x + 0.5, y + 0.5} + nudge * 0.01) == painted.inside(x, y);
        };
        if (!agrees({}) && !agrees({1, 0}) && !agrees({-1, 0}) && !agrees({0, 1}) && !agrees({0, -1})) ++wrong;
      }
    }
    CHECK(wrong == 0);
  }
}

TEST_CASE("shading that is floor on one side of a picture is floor on the other") {
  for (const char* name : {"red-heart", "blue-heart", "green-heart"}) {
    INFO(name);
    CHECK(built_in_mask(name).subject->art.empty());
  }
}

TEST_CASE("a silhouette is the drawing in the middle of its pixels, strokes included") {
  const Drawing bar{{{Path::polyline({{0, 0}, {16, 0}}), {}, false, kBlack, 4}}};
  const Bitmap bitmap = silhouette_of(bar, 20, 20);
  CHECK(cropped(bitmap).width == 20);
  CHECK(cropped(bitmap).height == 4);
  CHECK(bitmap.inside(10, 8));
  CHECK_FALSE(bitmap.inside(10, 7));
}

TEST_CASE("closing fills a crack and opening takes off a hair, across a word's edge too") {
  Stencil cracked(140, 30);
  for (int y = 5; y < 25; ++y) {
    cracked.fill(y, 40, 62);
    cracked.fill(y, 66, 100);
  }
  CHECK(cracked.closed(2).area() == 60 * 20);
  CHECK(cracked.closed(1).area() == cracked.area());
  Stencil hairy = cracked;
  for (int y = 10; y < 14; ++y) hairy.fill(y, 100, 135);
  CHECK(hairy.opened(2).area() == cracked.area());
  CHECK(hairy.opened(1).area() == hairy.area());
}

TEST_CASE("a traced circle is a few curves within a pixel of the true one, and a square keeps its corners") {
  const std::vector<Contour> circle = trace_contours(stencil_of(Path::circle({310.3, 305.7}, 300), 620));
  REQUIRE(circle.size() == 1);
  CHECK(circle[0].size() <= 16);
  double worst = 0;
  for (const Curve& curve : circle[0]) {
    for (int step = 0; step <= 20; ++step)
      worst = std::max(worst, std::abs(distance(curve.at(step / 20.0), {310.3, 305.7}) - 300));
  }
  CHECK(worst < 1);

  const std::vector<Contour> square = trace_contours(stencil_of(Path::rectangle({10, 10, 200, 200}), 220));
  REQUIRE(square.size() == 1);
  CHECK(square[0].size() == 4);
}

TEST_CASE("eyes, mouths, windows and wheels stay art, and bodies are floor") {
  const auto pumpkin = built_in_mask("jack-o-lantern").subject;
  CHECK_FALSE(is_floor_at(*pumpkin, 0.5, 0.65));
  CHECK(is_floor_at(*pumpkin, 0.5, 0.25));
  CHECK(is_floor_at(*pumpkin, 0.1, 0.6));

  // The eye is close under the top of the head, whose outline goes on unbroken above it.
  const auto dinosaur = built_in_mask("t-rex").subject;
  CHECK_FALSE(is_floor_at(*dinosaur, 0.253, 0.078));
  CHECK(is_floor_at(*dinosaur, 0.253, 0.015));

  const auto rocket = built_in_mask("rocket").subject;
  CHECK_FALSE(is_floor_at(*rocket, 0.68, 0.33));
  CHECK(is_floor_at(*rocket, 0.52, 0.47));
}

TEST_CASE("the caller may say which layers are floor") {
  const Drawing drawing{{{Path::rectangle({0, 0, 100, 100}), kLeafGreen}, {Path::circle({50, 50}, 20), kLeafGreen}}};
  CHECK(is_floor_at(*picture_mask(MaskKind::picture, "tile", drawing).subject, 0.5, 0.5));
  const SubjectCutter told(drawing, {true, false});
  CHECK_FALSE(is_floor_at(told.cut(told.floor_patches(0)), 0.5, 0.5));
}

TEST_CASE("a picture that can hold no maze is refused with the reason") {
  const auto refusal = [](const Drawing& drawing) { return picture_mask(MaskKind::picture, "mine.svg", drawing); };
  Drawing dots;
  for (int i = 0; i < 9; ++i) dots.layers.push_back({Path::circle({i * 10.0, i % 3 * 10.0}, 3), kLeafGreen});
  CHECK_THROWS_WITH(refusal(dots), "the picture mine.svg is too thin, or in too many pieces, to hold a maze");
  const Drawing hair{{{Path::polyline({{0, 0}, {100, 100}}), {}, false, kBlack, 0.3}}};
  CHECK_THROWS_WITH(refusal(hair), "the picture mine.svg is too thin, or in too many pieces, to hold a maze");
  CHECK_THROWS_WITH(refusal({{{Path::polyline({{0, 0}, {9, 9}}), kBlack}}}), "the picture mine.svg is blank");
}

}  // namespace mazebook::testing
