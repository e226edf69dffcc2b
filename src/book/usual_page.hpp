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

/// How large a scene is, to that on a Letter page.
inline double scene_scale(Extent stage) { return std::sqrt(stage.width * stage.height / (540.0 * 700)); }

// What a scene's title and story take above its paths, and a task's rule below them, on a Letter page.
constexpr double kSceneHeading = 158;
constexpr double kSceneTask = 46;

/// The usual room for a terrain's paths.
inline Extent usual_field(Extent trim, int per_page, bool with_task) {
  int columns = per_page < 4 ? 1 : 2;
  int rows = per_page / columns;
  if (is_wide_page(trim)) std::swap(columns, rows);
  const Extent stage{std::max((trim.width - 61) / columns - (columns > 1 ? 14 : 0), 36.0),
                     std::max((trim.height - 83) / rows - (per_page > 1 ? 30 : 0), 36.0)};
  const double scale = std::max(scene_scale(stage), 0.4);
  return {std::max(stage.width - 16 * scale, 18.0),
          std::max(stage.height - (kSceneHeading + 8 + (with_task ? kSceneTask : 0)) * scale, 18.0)};
}

}  // namespace mazebook::book
