#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "base/colour.hpp"
#include "input/file_source.hpp"
#include "input/form.hpp"

namespace mazebook::spec {

/// What a stroke follows. A style has the first two, and draws walls, or the rest, and draws corridors.
enum class Along : std::uint8_t { walls, outline, ground, paths, bridges };

struct StyleStroke {
  /// One of the template's colours, or the white of a corridor's floor.
  enum class Ink : std::uint8_t { walls, fill, accent, floor };

  /// The sum of so many of each.
  struct Width {
    double wall = 0;
    double floor = 0;  ///< The clear width of a passage.
    double cell = 0;
    double points = 0;
  };

  Along along = Along::walls;
  std::variant<Ink, Colour> colour;
  Width width{.wall = 1};
  std::optional<Width> most;
  std::optional<Width> least;
  std::optional<int> ends;  ///< Numbered as in PDF. By default they suit the maze's corners.
};

/// A way of drawing walls or paths: a stack of strokes, each painted over those before it.
struct WallStyle {
  std::vector<StyleStroke> strokes;

  [[nodiscard]] bool has(Along along) const {
    return std::ranges::find(strokes, along, &StyleStroke::along) != strokes.end();
  }
};

const Form& wall_style_form();

/// `name` is that of a file in templates/strokes.
WallStyle built_in_wall_style(std::string_view name);

/// From a clean name or path. Mistakes go to `diagnostics`.
WallStyle load_wall_style(const Json& name, const FileSource& source, Diagnostics& diagnostics);

}  // namespace mazebook::spec
