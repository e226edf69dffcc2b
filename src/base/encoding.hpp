#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/layers.hpp"

namespace mazebook::base {

/// As UTF-8. Nothing if iconv knows no such encoding, or the bytes are not in it.
std::optional<std::string> converted_from(const std::string& encoding, std::string_view bytes);

}  // namespace mazebook::base
