#include <fmt/format.h>

#include <iterator>

#include "art/import/own_art.hpp"

namespace mazebook::art {
namespace {

// On a Letter page, a unit is a fortieth of a millimetre.
constexpr double kStoredSide = 9000;

std::string paint_text(const std::optional<Colour>& colour) {
  if (!colour) return "none";
  const auto byte = [](double share) { return std::lround(share * 255); };
  return fmt::format("#{:02x}{:02x}{:02x}", byte(colour->red), byte(colour->green), byte(colour->blue));
}

std::string path_text(const Path& path) {
  std::string text;
  const Point* next = path.points.data();
  for (const Path::Verb verb : path.verbs) {
    text += "MLCZ"[static_cast<int>(verb)];
    for (int i = 0; i < Path::point_count(verb); ++i, ++next)
      fmt::format_to(std::back_inserter(text), "{}{} {}", i == 0 ? "" : " ", std::lround(next->x),
                     std::lround(next->y));
  }
  return text;
}

}  // namespace

std::string stored_form(const Drawing& drawing) {
  std::string text = fmt::format("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {0} {0}'>", kStoredSide);
  for (const Layer& layer : drawing.fitted({0, 0, kStoredSide, kStoredSide}).layers) {
    text += fmt::format("<path fill='{}'", paint_text(layer.fill));
    if (layer.even_odd) text += " fill-rule='evenodd'";
    if (layer.stroke) {
      text += fmt::format(" stroke='{}' stroke-width='{}' stroke-linecap='round' stroke-linejoin='round'",
                          paint_text(layer.stroke), std::max(std::lround(layer.stroke_width), 1L));
    }
    text += fmt::format(" d='{}'/>", path_text(layer.path));
  }
  return text + "</svg>";
}

}  // namespace mazebook::art
