#pragma once

#include <optional>

#include "input/form.hpp"

namespace mazebook::spec {

/// A mask's name, or the path of a file with one of `extensions`. In format 1 a name is one of templates/masks. In
/// format 2 it is a picture's name or emoji, and those outlines are "classic/cat" and so on.
Form outline_form(const std::vector<std::string>& extensions);

/// Which of templates/masks a clean format 2 name means, if any.
std::optional<std::string> classic_outline(std::string_view name);

}  // namespace mazebook::spec
