#pragma once

// Private to this layer.

#include <fontconfig/fontconfig.h>
#include <pango/pango.h>

#include <optional>
#include <vector>

#include "layout/page/page.hpp"
#include "render/handles.hpp"

namespace mazebook::render {

// Text is shaped at this size and scaled, so that Pango's whole-number units cost no precision and each font is loaded
// at one size.
constexpr double kShapingSize = 100;

/// The bytes of a text that one font sets, or for which room is left for a picture.
struct TextPiece {
  unsigned start = 0;
  unsigned end = 0;
  std::size_t font = 0;  ///< Among the shaper's.
  std::string picture;   ///< Its name in the gallery, or empty.
};

/// A few fonts in a font map of their own, so that nothing can fall back to another.
class Shaper {
 public:
  Shaper(const FontChoices& fonts, const FileSource& source);

  /// Whether the first font has a glyph for it.
  [[nodiscard]] bool has(char32_t character) const;
  /// In the first font, but for `pieces`.
  [[nodiscard]] GHandle<PangoLayout> shape(const TextRun& run, const std::vector<TextPiece>& pieces = {}) const;

 private:
  Handle<FcConfig, FcConfigDestroy> config_;
  std::vector<Handle<PangoFontDescription, pango_font_description_free>> descriptions_;
  GHandle<PangoContext> context_;
};

Rect rect_of(const PangoRectangle& box);

std::optional<char32_t> first_missing_character(PangoLayout* layout);

}  // namespace mazebook::render
