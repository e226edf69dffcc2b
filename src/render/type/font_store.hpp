#pragma once

#include <string>

#include "input/file_source.hpp"
#include "spec/template.hpp"

namespace mazebook::render {

/// The path of a static font file that lasts as long as the program. Pango 1.50 reads fonts by path alone, and Cairo
/// remembers them by it. Call it under the glyph cache's lock.
std::string path_of_font(const Font& font, const FileSource& source);

InputError not_a_font(const Font& font);

/// The copyright and licence that each compiled-in font states.
std::string notices_of_built_in_fonts();

}  // namespace mazebook::render
