#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "art/gallery.hpp"

namespace mazebook::art {

// What people call pictures and colours.

struct FoundPicture {
  const GalleryPicture* picture = nullptr;
  std::string label;  ///< Its name in the language, if Unicode gives it one.
};

/// The pictures that have every one of `words` in their name, group or Unicode keywords, in `language` or in English,
/// the best first. Case, accents and plurals do not matter, and a word may be unfinished. No words find them all.
std::vector<FoundPicture> search_pictures(std::string_view words, std::string_view language);

/// CSS's, in lower case.
std::vector<std::string> colour_names();

/// "#000080" for "Navy": any of CSS's names, with or without spaces.
std::optional<std::string> code_of_colour(std::string_view name);

}  // namespace mazebook::art
