#pragma once

// What is done to the user's own pages before they go into a book.

#include <cstdint>
#include <span>
#include <string>

#include "base/geometry.hpp"
#include "render/colour_model.hpp"

namespace mazebook::render {

/// `pdf` with its forms, patterns and plain pictures restated as they will be in a book of that ink.
std::string restated_pdf(std::string_view pdf, ColourModel ink);

/// A page as it is seen, in rows from its top left.
struct PagePicture {
  std::span<const std::uint8_t> rgb;
  int width = 0;
  int height = 0;
  double dots_per_inch = 0;
};

/// A PDF of one page that is nothing but the picture.
std::string pdf_of_picture(const PagePicture& picture, Extent page, ColourModel ink);

}  // namespace mazebook::render
