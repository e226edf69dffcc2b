#pragma once

#include "base/geometry.hpp"

namespace mazebook::book {

/// What `classic` takes from a page, both sides together and with the page number. Mazes are sized by it, so it is
/// frozen.
constexpr Extent kUsualMargins{inches(1.35), inches(1.1) + 19};

/// Whether mazes share a page in more columns than rows. The trim alone decides, since their proportions follow.
constexpr bool is_wide_page(Extent trim) {
  return trim.width - kUsualMargins.width > 0.95 * (trim.height - kUsualMargins.height);
}

}  // namespace mazebook::book
