#pragma once

#include "input/form.hpp"

namespace mazebook::spec {

/// A built-in picture's name or emoji, or the path of a file with one of `extensions`. A name is cleaned to the one
/// that `find_picture` gives.
Form picture_form(const std::vector<std::string>& extensions);

}  // namespace mazebook::spec
