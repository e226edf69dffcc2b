#pragma once

#include <string_view>

#include "art/subject.hpp"

namespace mazebook::art {

/// As `plaque_of`, but for a wedding or a birthday: a broad pen's italic, on a ruled panel in a plain frame.
Subject formal_plaque_of(std::string_view text, Extent box, double step);

}  // namespace mazebook::art
