#include "publish/sums.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace mazebook::publish {
namespace {

// Dropping more pages than this makes another book.
constexpr int kFewPages = 12;

Json amount(std::optional<int> cents) { return cents ? Json(*cents / 100.0) : Json(); }

int price_in_cents(const Book& book) { return static_cast<int>(std::lround(book.price.value() * 100)); }

/// The page count, a few fewer than `pages`, at which the flat rate ends.
std::optional<int> cheaper_count(const Book& book, int pages) {
  const std::optional<int> flat = flat_rate_pages(book.product(), book.market);
  return flat && pages > *flat && pages - *flat <= kFewPages ? flat : std::nullopt;
}

}  // namespace

void add_sums(Json& report, const Book& book, int pages) {
  const auto cost_in = [&](Market market) { return printing_cost(book.product(), pages, market); };
  const std::optional<int> cost = cost_in(book.market);
  const std::optional<int> fewer = cheaper_count(book, pages);
  Json costs = Json::object({});
  for (const Market market : kMarkets) costs.set(kMarketNames[static_cast<int>(market)], amount(cost_in(market)));
  report.set("kdp_cost_usd", amount(cost_in(Market::us)));
  report.set("market", kMarketNames[static_cast<int>(book.market)]);
  report.set("currency", currency_code(book.market));
  report.set("cost", amount(cost));
  report.set("costs", book.printer == Printer::kdp ? costs : Json());
  report.set("royalty", cost && book.price ? amount(royalty(price_in_cents(book), *cost, book.market)) : Json());
  report.set("least_price", cost ? amount(least_price(*cost, book.market)) : Json());
  report.set("cheaper", fewer ? Json::object({{"pages", *fewer},
                                              {"cost", amount(printing_cost(book.product(), *fewer, book.market))}})
                              : Json());
}

std::vector<std::pair<std::string, std::string>> describe_sums(const Book& book, int pages) {
  if (book.printer != Printer::kdp) return {};
  const Market market = book.market;
  const auto money = [&](int cents) { return describe_money(cents, market); };
  std::vector<std::string> elsewhere;
  for (const Market other : kMarkets) {
    const std::optional<int> there = printing_cost(book.product(), pages, other);
    if (there && other != market) elsewhere.push_back(describe_money(*there, other));
  }
  const std::optional<int> cost = printing_cost(book.product(), pages, market);
  if (!cost)
    return {{"Cost",
             fmt::format("KDP does not print this book in {}; elsewhere {}", place_name(market), joined(elsewhere))}};

  std::vector<std::pair<std::string, std::string>> lines{
      {"Cost", fmt::format("{} to print a copy at KDP in {}; elsewhere {}", money(*cost), place_name(market),
                           joined(elsewhere))},
      {"Price", fmt::format("at least {}; the royalty is 60% from {}, and 50% below", money(least_price(*cost, market)),
                            money(higher_royalty_from(market)))}};
  if (book.price) {
    const int price = price_in_cents(book);
    lines.emplace_back("Royalty",
                       fmt::format("{} a copy: {}% of {}, less the cost", money(royalty(price, *cost, market)),
                                   royalty_per_cent(price, market), money(price)));
  }
  if (const std::optional<int> fewer = cheaper_count(book, pages)) {
    lines.emplace_back("Hint",
                       fmt::format("{} fewer would cost less: {} for {} pages, where the flat rate is sure to hold",
                                   counted(pages - *fewer, "page"),
                                   money(printing_cost(book.product(), *fewer, market).value()), *fewer));
  }
  return lines;
}

}  // namespace mazebook::publish
