#include "printing/pricing.hpp"

#include <fmt/format.h>

namespace mazebook::printing {
namespace {

/// A flat price up to a number of pages, and past it a fixed part and a rate.
struct Tariff {
  int flat_pages = 0;
  std::array<int, 2> flat{};  // For a regular trim and a large one, as is the rate.
  int fixed = 0;
  std::array<int, 2> rate{};  // For a hundred pages.
};

struct MarketRates {
  std::string_view place;
  std::string_view currency;
  std::string_view symbol;
  int higher_royalty_from = 0;
  Tariff black;
  Tariff premium;
  std::optional<Tariff> standard;
  std::optional<Tariff> cased_black;
  std::optional<Tariff> cased_premium;
};

// From transcriptions of KDP's help topic G201834340 and its calculator, read on 2026-12-26.
// clang-format off
constexpr std::array<MarketRates, 5> kMarketRates{{
    {"the United States", "USD", "$", 999,
     {108, {230, 284}, 100, {120, 170}}, {40, {360, 420}, 100, {650, 800}}, Tariff{0, {}, 100, {255, 402}},
     Tariff{108, {680, 749}, 565, {120, 170}}, Tariff{0, {}, 565, {650, 800}}},
    {"the United Kingdom", "GBP", "£", 799,
     {108, {193, 215}, 85, {100, 120}}, {40, {259, 324}, 85, {435, 598}}, Tariff{0, {}, 85, {200, 270}},
     Tariff{108, {523, 545}, 415, {100, 120}}, Tariff{0, {}, 415, {450, 600}}},
    {"the euro area", "EUR", "€", 999,
     {108, {205, 248}, 75, {120, 160}}, {40, {285, 361}, 75, {525, 715}}, Tariff{0, {}, 75, {240, 350}},
     Tariff{108, {595, 635}, 465, {120, 160}}, Tariff{0, {}, 465, {570, 720}}},
    {"Canada", "CAD", "CA$", 1399,
     {108, {299, 353}, 126, {160, 210}}, {40, {466, 526}, 126, {850, 1000}}, Tariff{0, {}, 126, {370, 520}}, {}, {}},
    {"Australia", "AUD", "A$", 1399,
     {106, {474, 528}, 242, {220, 270}}, {40, {582, 642}, 242, {850, 1000}}, {}, {}, {}},
}};
// clang-format on

constexpr int kLowerShare = 50;
constexpr int kHigherShare = 60;

const MarketRates& rates_in(Market market) { return kMarketRates[static_cast<int>(market)]; }

std::optional<Tariff> tariff_of(const Product& product, Market market) {
  if (product.printer != Printer::kdp || find_refusal(product)) return std::nullopt;
  const MarketRates& rates = rates_in(market);
  const bool cased = product.binding == Binding::hardcover;
  if (product.paper == Paper::standard_colour) return rates.standard;
  if (product.paper == Paper::colour) return cased ? rates.cased_premium : rates.premium;
  return cased ? rates.cased_black : rates.black;
}

}  // namespace

std::string_view place_name(Market market) { return rates_in(market).place; }

std::string_view currency_code(Market market) { return rates_in(market).currency; }

std::string describe_money(int cents, Market market) {
  return fmt::format("{}{}{:.2f}", cents < 0 ? "-" : "", rates_in(market).symbol, std::abs(cents) / 100.0);
}

std::optional<int> printing_cost(const Product& product, int pages, Market market) {
  const std::optional<Tariff> tariff = tariff_of(product, market);
  if (!tariff) return std::nullopt;
  const int size = product.trim.width > inches(6.12) + 1e-6 || product.trim.height > inches(9) + 1e-6 ? 1 : 0;
  if (pages <= tariff->flat_pages) return tariff->flat[size];
  return tariff->fixed + (pages * tariff->rate[size] + 50) / 100;
}

std::optional<int> flat_rate_pages(const Product& product, Market market) {
  const std::optional<Tariff> tariff = tariff_of(product, market);
  if (!tariff || tariff->flat_pages == 0) return std::nullopt;
  return tariff->flat_pages;
}

int higher_royalty_from(Market market) { return rates_in(market).higher_royalty_from; }

int royalty_per_cent(int price, Market market) {
  return price >= higher_royalty_from(market) ? kHigherShare : kLowerShare;
}

int royalty(int price, int cost, Market market) { return (price * royalty_per_cent(price, market) + 50) / 100 - cost; }

int least_price(int cost, Market market) {
  const auto paying_at = [&](int share) { return (100 * cost + share - 1) / share; };
  return std::min(paying_at(kLowerShare), std::max(paying_at(kHigherShare), higher_royalty_from(market)));
}

}  // namespace mazebook::printing
