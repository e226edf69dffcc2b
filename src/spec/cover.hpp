#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "spec/template.hpp"

namespace mazebook::spec {

enum class CoverDesign : std::uint8_t {
  classic,
  scene,
  letters,
  route,
  fan,
  calm,
  midnight,
  mosaic,
  adventure,
  postcards,
  porthole,
  banner
};
constexpr std::array<std::string_view, 12> kCoverDesignNames{"classic",   "scene",     "letters",  "route",
                                                             "fan",       "calm",      "midnight", "mosaic",
                                                             "adventure", "postcards", "porthole", "banner"};
constexpr int kCoverPalettes = 5;  ///< Of each design.

enum class TitleAt : std::uint8_t { top, middle, bottom };
enum class PicturePlace : std::uint8_t { front, wrap, inset };

struct CoverSpec : Keyed<CoverSpec> {
  static const KeyTable<CoverSpec>& table();

  std::string blurb;
  std::optional<Asset> picture;
  bool text = true;
  std::optional<Colour> colour;
  std::optional<double> spine;

  std::optional<CoverDesign> design;
  std::optional<int> palette;  ///< From 1.
  std::vector<std::string> badges;
  std::vector<int> mazes;  ///< By printed number.
  std::optional<TitleAt> title_at;
  std::optional<PicturePlace> picture_place;
  Point picture_focus{0.5, 0.5};  ///< What cropping keeps, as shares of the picture's width and height.
  std::optional<bool> numbered;

  /// Whether it has a key that format 1's own cover knows nothing of.
  [[nodiscard]] bool is_styled() const;
};

}  // namespace mazebook::spec
