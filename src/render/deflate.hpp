#pragma once

#include <string>
#include <string_view>

#include "base/layers.hpp"

namespace mazebook::render {

/// In zlib's format, as PDF's FlateDecode and PNG take it.
std::string deflated(std::string_view bytes);

/// For megabytes that are mostly zeros.
std::string deflated_quickly(std::string_view bytes);

}  // namespace mazebook::render
