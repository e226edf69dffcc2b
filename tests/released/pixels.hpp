#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace mazebook::testing {

std::string bytes_of(const std::filesystem::path& file);

/// Says where two PNGs of a page differ by more than antialiasing would make them, if they do.
std::optional<std::string> visible_difference(const std::filesystem::path& pinned, const std::filesystem::path& made);

}  // namespace mazebook::testing
