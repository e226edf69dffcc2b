#pragma once

#include <optional>
#include <string>

#include "printing/product.hpp"

namespace mazebook::printing {

// KDP's printing costs and royalties. Money is in hundredths of the market's currency.

enum class Market : std::uint8_t { us, uk, eu, ca, au };
constexpr std::array<std::string_view, 5> kMarketNames{"us", "uk", "eu", "ca", "au"};
constexpr std::array<Market, 5> kMarkets{Market::us, Market::uk, Market::eu, Market::ca, Market::au};

/// As in "the United States".
std::string_view place_name(Market market);
/// As in "USD".
std::string_view currency_code(Market market);
/// As in "$2.84" and "-£0.10".
std::string describe_money(int cents, Market market);

/// Nothing for another printer, or for a book that KDP does not print in that market.
std::optional<int> printing_cost(const Product& product, int pages, Market market);

/// The most pages that cost no more than the fewest. Nothing where every page is charged for.
std::optional<int> flat_rate_pages(const Product& product, Market market);

/// The least list price that earns the higher share.
int higher_royalty_from(Market market);
int royalty_per_cent(int price, Market market);
/// What a sale earns, at a list price before tax. It is negative below the least price.
int royalty(int price, int cost, Market market);
/// The lowest list price whose share pays for the printing.
int least_price(int cost, Market market);

}  // namespace mazebook::printing
