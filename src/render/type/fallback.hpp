#pragma once

// Private to this layer.

#include <map>

#include "render/type/shaper.hpp"

namespace mazebook::render {

struct SetText {
  GHandle<PangoLayout> layout;
  std::vector<InlinePicture> pictures;
};

/// Finds a font for each part of a text, and loads none that it does not need.
class FontSetter {
 public:
  explicit FontSetter(Files source) : source_(std::move(source)) {}

  /// Throws an InputError that names a character which no font has.
  SetText set(const TextRun& run);
  /// The first of `fonts` that has every character, if any does.
  std::optional<Font> first_with(const FontChoices& fonts, std::u32string_view characters);

 private:
  const Shaper& shaper_of(const FontChoices& fonts);
  SetText set_piecemeal(const TextRun& run);

  Files source_;
  std::map<FontChoices, Shaper> shapers_;
};

}  // namespace mazebook::render
