#pragma once

#include <string>
#include <string_view>

#include "spec/template.hpp"

namespace mazebook::render {

/// An ordinary font file for what `font` asks of `bytes`: one face of a collection, or a variable font at one weight.
/// Any other font comes back as it is. Throws an InputError if the file has no such face or weight.
std::string static_font(std::string_view bytes, const Font& font);

/// Whether that face's licence, as the file states it, lets a PDF hold it.
bool may_be_embedded(std::string_view bytes, const Font& font);

/// A font's own words on who owns it and how it is licensed.
std::string notice_of_font(std::string_view bytes);

}  // namespace mazebook::render
