#include "printing/cover_frame.hpp"
#include "printing/pricing.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

Product product(Printer printer, Binding binding, double width, double height, Paper paper = Paper::white) {
  return {printer, binding, paper, {inches(width), inches(height)}};
}

Product kdp_book(double width, double height, Paper paper = Paper::white) {
  return product(Printer::kdp, Binding::paperback, width, height, paper);
}

Product kdp_case(double width, double height, Paper paper = Paper::white) {
  return product(Printer::kdp, Binding::hardcover, width, height, paper);
}

CoverFrame frame_of(const Product& book, int pages) {
  return frame_cover(book, spine_width(book.printer, book.paper, pages, book.binding).value());
}

std::pair<int, int> pages_of(const Product& book) {
  const PageRange range = page_range(book.printer, book.trim, book.paper, book.binding).value();
  return {range.least, range.most};
}

TEST_CASE("KDP's hardcover has boards, a wrap and a hinge") {
  const CoverFrame frame = frame_of(kdp_case(6, 9), 120);
  CHECK(in_inches(frame.media.width) == Approx(14.034).margin(0.0005));
  CHECK(in_inches(frame.media.height) == Approx(10.417).margin(0.0005));
  CHECK(in_millimetres(frame.back.x) == Approx(15));
  CHECK(in_millimetres(frame.front_safe.x - frame.spine.right()) >= 10);
  CHECK(in_millimetres(frame.spine.x - frame.back_safe.right()) >= 10);
  CHECK(frame.spine.x - frame.barcode.right() == Approx(millimetres(10) + inches(0.25)));
  CHECK(in_inches(frame.back.bottom() - frame.barcode.bottom()) == Approx(0.375));
}

TEST_CASE("Lulu's casewrap has a spine in bands, and its coil none") {
  const Product cased = product(Printer::lulu, Binding::hardcover, 8.5, 8.5);
  CHECK(frame_of(cased, 60).media == Extent{inches(19), inches(10.25)});
  const auto [pages, spine] = GENERATE(table<int, double>({{24, 0.25},
                                                           {84, 0.25},
                                                           {86, 0.5},
                                                           {140, 0.5},
                                                           {142, 0.625},
                                                           {168, 0.625},
                                                           {170, 0.6875},
                                                           {444, 1.25},
                                                           {446, 1.3125},
                                                           {798, 2.0625},
                                                           {800, 2.125}}));
  CHECK(in_inches(frame_of(cased, pages).spine.width) == spine);
  CHECK(frame_of(product(Printer::lulu, Binding::coil, 6, 9), pages).media == Extent{inches(12.25), inches(9.25)});
}

TEST_CASE("each binding has its page limits and gutter") {
  CHECK(pages_of(kdp_case(7, 10)) == std::pair{76, 550});
  CHECK(pages_of(kdp_book(8.5, 11, Paper::standard_colour)) == std::pair{72, 600});
  CHECK(pages_of(product(Printer::lulu, Binding::hardcover, 6, 9)) == std::pair{24, 800});
  CHECK(pages_of(product(Printer::lulu, Binding::coil, 6, 9)) == std::pair{2, 470});
  CHECK(in_inches(rules_of(Printer::lulu, Binding::coil).gutter_for(400)) == 0.5);
  CHECK(in_inches(rules_of(Printer::kdp, Binding::hardcover).gutter_for(400)) == 0.625);
}

TEST_CASE("what a printer does not make is refused, with what it does") {
  const auto refusal = [](const Product& book) {
    const std::optional<Refusal> found = find_refusal(book);
    return found ? found->key + ": " + found->hint.english() : "";
  };
  CHECK(refusal(product(Printer::kdp, Binding::coil, 6, 9)) == "binding: its bindings are: paperback, hardcover.");
  CHECK(refusal(product(Printer::ingram, Binding::hardcover, 6, 9)) == "binding: its bindings are: paperback.");
  CHECK(refusal(kdp_case(8.5, 11)) == "trim: its trims are: 5.5x8.5, 6x9, 6.14x9.21, 7x10, 8.25x11.");
  CHECK(refusal(kdp_case(6, 9, Paper::standard_colour)).starts_with("paper"));
  CHECK(refusal(kdp_book(8.268, 11.693, Paper::standard_colour)).starts_with("paper"));
  CHECK(refusal(product(Printer::lulu, Binding::paperback, 8, 10)).starts_with("trim: its trims are: 4.25x6.875, 5x8"));
  CHECK(refusal(kdp_case(8.25, 11, Paper::colour)).empty());
  CHECK(refusal(product(Printer::lulu, Binding::coil, 210 / 25.4, 297 / 25.4)).empty());
  CHECK(refusal(product(Printer::lulu, Binding::paperback, 148 / 25.4, 210 / 25.4)).empty());
}

TEST_CASE("KDP's cost is flat up to 108 pages") {
  CHECK(printing_cost(kdp_book(8.5, 11), 108, Market::us) == 284);
  CHECK(printing_cost(kdp_book(8.5, 11), 110, Market::us) == 287);
  CHECK(printing_cost(kdp_book(6.12, 9, Paper::cream), 24, Market::us) == 230);
  CHECK(printing_cost(kdp_book(6.14, 9), 108, Market::us) == 284);
  CHECK(printing_cost(kdp_book(6, 9.21), 108, Market::us) == 284);
  CHECK(printing_cost(kdp_book(6, 9), 106, Market::au) == 474);
  CHECK(printing_cost(kdp_book(6, 9), 108, Market::au) == 480);
}

TEST_CASE("KDP's cost is known for every paper and binding that a market has") {
  const auto costs = [](const Product& book, int pages) {
    std::vector<int> cents;
    cents.reserve(kMarkets.size());
    for (const Market market : kMarkets) cents.push_back(printing_cost(book, pages, market).value_or(0));
    return cents;
  };
  CHECK(costs(kdp_book(6, 9), 200) == std::vector{340, 285, 315, 446, 682});
  CHECK(costs(kdp_book(8.5, 11), 200) == std::vector{440, 325, 395, 546, 782});
  CHECK(costs(kdp_book(8.5, 11, Paper::colour), 40) == std::vector{420, 324, 361, 526, 642});
  CHECK(costs(kdp_book(6, 9, Paper::colour), 100) == std::vector{750, 520, 600, 976, 1092});
  CHECK(costs(kdp_book(8.5, 11, Paper::standard_colour), 100) == std::vector{502, 355, 425, 646, 0});
  CHECK(costs(kdp_case(6, 9), 108) == std::vector{680, 523, 595, 0, 0});
  CHECK(costs(kdp_case(7, 10), 200) == std::vector{905, 655, 785, 0, 0});
  CHECK(costs(kdp_case(6, 9, Paper::colour), 100) == std::vector{1215, 865, 1035, 0, 0});
  CHECK(costs(product(Printer::lulu, Binding::paperback, 6, 9), 100) == std::vector{0, 0, 0, 0, 0});
}

TEST_CASE("the royalty is a share of the price, less the cost") {
  CHECK(royalty(999, 284, Market::us) == 315);
  CHECK(royalty(998, 284, Market::us) == 215);
  CHECK(royalty(699, 285, Market::uk) == 65);
  CHECK(least_price(284, Market::us) == 568);
  CHECK(least_price(550, Market::us) == 999);
  CHECK(least_price(680, Market::us) == 1134);
  for (const Market market : kMarkets) {
    for (int cost = 190; cost < 2000; cost += 7) {
      const int least = least_price(cost, market);
      CHECK(least * royalty_per_cent(least, market) >= 100 * cost);
      CHECK((least - 1) * royalty_per_cent(least - 1, market) < 100 * cost);
    }
  }
}

}  // namespace
}  // namespace mazebook::testing
