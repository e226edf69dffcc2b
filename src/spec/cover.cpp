#include "spec/cover.hpp"

#include "spec/values.hpp"

namespace mazebook::spec {

const KeyTable<CoverSpec>& CoverSpec::table() {
  static const KeyTable<CoverSpec> table{
      {{"blurb", text_form(kLongestText), "The words on the back"}, &CoverSpec::blurb},
      {{"picture", path_form(),
        "A PNG, JPEG, WebP or SVG for the front; one wider than it is tall wraps round an upright book"},
       &CoverSpec::picture,
       0,
       asset_of},
      {{"text", flag_form(), "False leaves the title and author off the front, for a picture that has its own"},
       &CoverSpec::text},
      {{"colour", colour_form(), "The main colour"}, &CoverSpec::colour, 0, from_text(parse_colour)},
      {{"spine", length_form(4), "The spine's width, from the printer's template. IngramSpark needs it"},
       &CoverSpec::spine,
       0,
       from_text(parse_length)},
  };
  return table;
}

}  // namespace mazebook::spec
