#pragma once

#include <array>
#include <optional>
#include <string>

#include "maze/mask.hpp"

namespace mazebook::maze {

enum class TextStyle : std::uint8_t {
  plaque,   ///< The text is art in the middle of a maze, which has any proportions and any level.
  letters,  ///< The maze runs inside the letters.
  formal    ///< A plaque for adults.
};

constexpr std::array<std::string_view, 3> kTextStyleNames{"plaque", "letters", "formal"};

/// Format 2's mask of a text. By default one character is a letter, since that fills a page, and more go on a plaque.
/// Throws an InputError if it cannot be drawn.
Mask name_mask(std::string text, std::optional<TextStyle> style);

inline TextStyle style_of(const Mask& mask) {
  if (mask.formal) return TextStyle::formal;
  return mask.subject_in ? TextStyle::plaque : TextStyle::letters;
}

}  // namespace mazebook::maze
