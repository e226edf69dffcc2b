#pragma once

#include <string>
#include <string_view>

#include "base/layers.hpp"

namespace mazebook::render {

/// In zlib's format, as PDF's FlateDecode and PNG take it.
std::string deflated(std::string_view bytes);

/// Finds only runs of one byte, in half the time. For under 2 GB.
std::string deflated_runs(std::string_view bytes);

}  // namespace mazebook::render
