#pragma once

#include <optional>

#include "art/import/shades.hpp"

namespace mazebook::art {

/// A photographed sheet of paper as a scanner would have seen it.
struct Scan {
  Shades picture;  ///< The paper is white in any light, and so is all round it.
  Block sheet;
  bool fills_picture = false;
};

/// Nothing unless the picture is a photo, and its lightest broad part has the four sides of a sheet.
std::optional<Scan> scan_of_sheet(const Shades& photo);

}  // namespace mazebook::art
