#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "base/geometry.hpp"

namespace mazebook::layout {

/// How many sheets make a poster.
struct Tiles {
  int across = 0;
  int down = 0;

  [[nodiscard]] int count() const { return across * down; }
};

constexpr int kMostTilesEachWay = 12;

/// Another form of the same book, with the same mazes.
struct Edition {
  enum class Kind : std::uint8_t { ordinary, booklet, poster, tablet };
  enum class Paper : std::uint8_t { letter, a4 };

  Kind kind = Kind::ordinary;
  std::optional<Paper> paper;  ///< In the printer. By default it goes by the book's trim.
  std::optional<Tiles> tiles;  ///< By default, enough for a marker pen.

  /// Upright.
  [[nodiscard]] Extent sheet(Extent trim) const;
};

constexpr std::array<std::string_view, 4> kEditionNames{"ordinary", "booklet", "poster", "tablet"};
constexpr std::array<std::string_view, 2> kSheetNames{"letter", "a4"};

}  // namespace mazebook::layout
