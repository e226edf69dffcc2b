#include "printing/printer.hpp"

#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

constexpr Extent trim(double width, double height) { return {inches(width), inches(height)}; }
constexpr Extent kLetter = trim(8.5, 11);
constexpr Extent kSixByNine = trim(6, 9);

double cover_width(Printer printer, Extent size, Paper paper, int pages) {
  return 2 * size.width + *spine_width(printer, paper, pages) + 2 * kBleed;
}

std::pair<int, int> limits(Printer printer, Extent size, Paper paper) {
  const PageRange range = page_range(printer, size, paper).value();
  return {range.least, range.most};
}

TEST_CASE("spines give the published cover widths") {
  CHECK(in_inches(cover_width(Printer::kdp, kLetter, Paper::white, 120)) == Approx(17.520).margin(0.0005));
  CHECK(in_inches(cover_width(Printer::kdp, kSixByNine, Paper::white, 200)) == Approx(12.700).margin(0.0005));
  CHECK(in_inches(cover_width(Printer::kdp, kSixByNine, Paper::cream, 200)) == Approx(12.750).margin(0.0005));
  CHECK(in_inches(*spine_width(Printer::kdp, Paper::colour, 200)) == Approx(0.4694));
  CHECK(cover_width(Printer::lulu, kSixByNine, Paper::white, 210) == Approx(920).margin(0.5));
  CHECK_FALSE(spine_width(Printer::ingram, Paper::white, 200));
}

TEST_CASE("bleed is added at the spine by Lulu alone") {
  for (const Printer printer : {Printer::kdp, Printer::ingram}) {
    CHECK(sheet_of(printer, kLetter, true, 1).media == Extent{621, 810});
    CHECK(sheet_of(printer, kLetter, true, 1).trim.origin() == Point{0, 9});
    CHECK(sheet_of(printer, kLetter, true, 2).trim.origin() == Point{9, 9});
  }
  CHECK(sheet_of(Printer::lulu, kLetter, true, 1).media == Extent{630, 810});
  CHECK(sheet_of(Printer::lulu, kLetter, true, 1).trim.origin() == Point{9, 9});
  CHECK(sheet_of(Printer::lulu, kLetter, false, 2).media == kLetter);
}

TEST_CASE("gutters step at the published page counts") {
  const auto steps = [](Printer printer, std::initializer_list<std::pair<int, double>> cases) {
    for (const auto& one : cases) {
      CAPTURE(one.first);
      CHECK(in_inches(rules_of(printer).gutter_for(one.first)) == one.second);
    }
  };
  steps(Printer::kdp, {{24, 0.375},
                       {150, 0.375},
                       {151, 0.5},
                       {300, 0.5},
                       {301, 0.625},
                       {500, 0.625},
                       {501, 0.75},
                       {700, 0.75},
                       {701, 0.875},
                       {828, 0.875}});
  steps(Printer::lulu,
        {{59, 0.5}, {60, 0.625}, {150, 0.625}, {151, 1}, {400, 1}, {401, 1.125}, {600, 1.125}, {601, 1.25}});
  steps(Printer::ingram, {{18, 0.5}, {1200, 0.5}});
}

TEST_CASE("the safe area has its gutter on the left of odd pages") {
  const auto corners = [](Printer printer, bool bleed, int page, int pages) {
    const Rect safe = safe_area(printer, sheet_of(printer, kLetter, bleed, page), page, pages);
    return std::vector{safe.x, safe.y, safe.right(), safe.bottom()};
  };
  CHECK(corners(Printer::kdp, false, 1, 150) == std::vector<double>{27, 18, 594, 774});
  CHECK(corners(Printer::kdp, false, 1, 152) == std::vector<double>{36, 18, 594, 774});
  CHECK(corners(Printer::kdp, false, 2, 152) == std::vector<double>{18, 18, 576, 774});
  CHECK(corners(Printer::kdp, true, 2, 152) == std::vector<double>{36, 36, 585, 774});
  CHECK(corners(Printer::ingram, true, 1, 152) == std::vector<double>{36, 45, 576, 765});
  CHECK(corners(Printer::lulu, true, 1, 152) == std::vector<double>{81, 45, 585, 765});
}

TEST_CASE("page limits follow the trim and the paper") {
  const auto kdp = [](std::initializer_list<Extent> sizes, int white, int cream, int colour) {
    for (const Extent size : sizes) {
      CAPTURE(size.width, size.height);
      CHECK(limits(Printer::kdp, size, Paper::white) == std::pair{24, white});
      CHECK(limits(Printer::kdp, size, Paper::cream) == std::pair{24, cream});
      CHECK(limits(Printer::kdp, size, Paper::colour) == std::pair{24, colour});
    }
  };
  kdp({trim(5, 8), trim(5.06, 7.81), trim(5.25, 8), trim(5.5, 8.5), kSixByNine, trim(6.14, 9.21), trim(6.69, 9.61),
       trim(7, 10), trim(7.44, 9.69), trim(7.5, 9.25), trim(8, 10)},
      828, 776, 828);
  kdp({trim(8.25, 6), trim(8.25, 8.25)}, 800, 750, 800);
  kdp({trim(8.5, 8.5), kLetter}, 590, 550, 590);
  kdp({trim(8.27, 11.69), {millimetres(210), millimetres(297)}}, 780, 730, 590);
  CHECK(limits(Printer::ingram, kLetter, Paper::white) == std::pair{18, 1200});
  CHECK(limits(Printer::ingram, kLetter, Paper::cream) == std::pair{18, 1050});
  CHECK(limits(Printer::lulu, kLetter, Paper::white) == std::pair{32, 800});
}

TEST_CASE("KDP's custom trims run from 4x6 to 8.5x11.69") {
  for (const Extent size : {trim(4, 6), trim(8.5, 11.69)}) CHECK(page_range(Printer::kdp, size, Paper::white));
  for (const Extent size : {trim(3.95, 6), trim(4, 5.95), trim(8.55, 11), trim(8.5, 11.75), trim(11, 8.5)}) {
    CHECK_FALSE(page_range(Printer::kdp, size, Paper::white));
  }
}

TEST_CASE("spine text starts at the published page counts") {
  CHECK(rules_of(Printer::kdp).spine_text_from_pages == 80);
  CHECK(rules_of(Printer::ingram).spine_text_from_pages == 48);
  CHECK(rules_of(Printer::lulu).spine_text_from_pages == 81);
}

}  // namespace
}  // namespace mazebook::testing
