#pragma once

#include <functional>

#include "spec/book.hpp"

namespace mazebook::spec {

/// Of the key `theme`: a built-in name, "none", or a JSON file.
Form theme_name_form();

using LookLoader = std::function<std::shared_ptr<const Template>(const Json& name)>;

/// Loads the themes and terrains that the book and its sections name. Where the spec is silent, a theme gives the
/// template, its colours, the captions and the title. Without a theme, an age gives the template.
void apply_themes(Book& book, const LookLoader& look_of, Diagnostics& diagnostics);

}  // namespace mazebook::spec
