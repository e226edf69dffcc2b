#include "maze/fitted/name_mask.hpp"

#include "art/lettering/alphabet.hpp"
#include "art/lettering/formal_plaque.hpp"
#include "art/lettering/name_art.hpp"
#include "base/text.hpp"

namespace mazebook::maze {
namespace {

// These are the same for every name, so that a class gets mazes of one size.
constexpr double kPlaqueCellShare = 0.75;
constexpr int kLeastPlaqueColumns = 7;

// In cells. A narrower stroke has too narrow a bridge.
constexpr double kLeastLetterStroke = 1.6;
// Whole cells never fill a shape.
constexpr double kLetterCellShare = 0.9;

}  // namespace

Mask name_mask(std::string text, std::optional<TextStyle> style) {
  LetterFloor letters = letter_floor_of(text);
  const bool is_single = text.find('\n') == std::string::npos && spell(trimmed(text)).size() == 1;
  Mask mask{MaskKind::text, text, std::move(letters.bare)};
  if (style.value_or(is_single ? TextStyle::letters : TextStyle::plaque) != TextStyle::letters) {
    mask.formal = style == TextStyle::formal;
    mask.subject_in = [name = std::move(text), draw = mask.formal ? formal_plaque_of : plaque_of](
                          Extent box, double step) { return draw(name, box, step); };
    mask.cell_share = kPlaqueCellShare;
    mask.least_columns = kLeastPlaqueColumns;
  } else {
    const Rect& bounds = letters.subject.bounds;
    const auto area = static_cast<double>(letters.subject.silhouette.area());
    mask.cell_share = kLetterCellShare * area / (bounds.width * bounds.height);
    mask.least_columns = static_cast<int>(std::ceil(kLeastLetterStroke * bounds.width / letters.stroke));
  }
  mask.subject = std::make_shared<const Subject>(std::move(letters.subject));
  return mask;
}

}  // namespace mazebook::maze
