#include "spec/cover.hpp"

#include "spec/limits.hpp"
#include "spec/values.hpp"

namespace mazebook::spec {
namespace {

constexpr std::array<std::string_view, 3> kTitleAtNames{"top", "middle", "bottom"};
constexpr std::array<std::string_view, 3> kPicturePlaceNames{"front", "wrap", "inset"};
constexpr std::array<std::string_view, 5> kFocusNames{"centre", "top", "bottom", "left", "right"};
constexpr std::array<Point, 5> kFocusPoints{{{0.5, 0.5}, {0.5, 0}, {0.5, 1}, {0, 0.5}, {1, 0.5}}};
constexpr int kLongestBadge = 40;

Point focus_of(const Json& clean) { return kFocusPoints[chosen<int>(kFocusNames, clean)]; }

}  // namespace

bool CoverSpec::is_styled() const {
  return palette || has(&CoverSpec::badges) || !mazes.empty() || title_at || picture_place ||
         has(&CoverSpec::picture_focus) || numbered.value_or(false) ||
         design.value_or(CoverDesign::classic) != CoverDesign::classic;
}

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
      {{"design", choice_form(names_in(kCoverDesignNames)), "The default suits the book's theme and level"},
       &CoverSpec::design,
       0,
       from_name<CoverDesign>(kCoverDesignNames)},
      {{"palette", whole_form(1, kCoverPalettes), "One of the design's sets of colours; by default the seed chooses"},
       &CoverSpec::palette},
      {{"badges", either_form({list_form(text_form(kLongestBadge), 6, true), text_form(kLongestBadge)}),
        "Short texts for the front, the chief first; by default, facts about the book"},
       &CoverSpec::badges},
      {{"mazes", cycle_form(whole_form(0, kHighestFirstNumber + kMostMazesInBook), 9),
        "The numbers of the mazes to show, the chief first"},
       &CoverSpec::mazes},
      {{"title_at", choice_form(names_in(kTitleAtNames), {{"centre", "middle"}, {"center", "middle"}}),
        "Where the title lies on the front"},
       &CoverSpec::title_at,
       0,
       from_name<TitleAt>(kTitleAtNames)},
      {{"picture_place", choice_form(names_in(kPicturePlaceNames)),
        "The picture fills the front, wraps round the book, or is shown whole beside the title"},
       &CoverSpec::picture_place,
       0,
       from_name<PicturePlace>(kPicturePlaceNames)},
      {{"picture_focus", choice_form(names_in(kFocusNames), {{"center", "centre"}, {"middle", "centre"}}),
        "The part of the picture that cropping keeps"},
       &CoverSpec::picture_focus,
       0,
       focus_of},
      {{"numbered", flag_form(), "Shows the volume on the front and the spine; by default, if the spec gives one"},
       &CoverSpec::numbered},
  };
  return table;
}

}  // namespace mazebook::spec
