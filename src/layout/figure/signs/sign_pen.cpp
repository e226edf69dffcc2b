#include "layout/figure/signs/sign_pen.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/words.hpp"

namespace mazebook::layout::signs {
namespace {

/// Andika was drawn for new readers: its I, l and 1 differ, and its a and g are those of handwriting. Scripts that it
/// lacks are left to the template's own fonts.
const FontChoices* font_for(Pen& pen, const Maze& maze, const Template& look) {
  static const FontChoices plain{Font{"andika-bold"}};
  static const FontChoices wider{Font{"lato"}};
  std::string letters;
  for (const Sign& sign : maze.signs) {
    if (has_letter(sign.text) && maze.task.board != Board::boxes) letters += sign.text;
    for (const char32_t character : characters_of(sign.text)) {
      if (character >= 0x530 && (character < 0x2000 || character >= 0x2300)) return &look.body_font;
    }
  }
  // It has a few Greek letters. Each sign is set alone, so those would stand out among the rest.
  const bool is_partial = !letters.empty() && !pen.has_every_character(plain.front(), letters);
  return is_partial && pen.has_every_character(wider.front(), letters) ? &wider : &plain;
}

/// The colour thinned with white, to that luma.
Colour thinned(Colour colour, double luma) {
  return colour.luma() >= luma ? colour : colour.mixed(kWhite, (luma - colour.luma()) / (1 - colour.luma()));
}

}  // namespace

SignPen::SignPen(Pen& page_pen, const Maze& signed_maze, const Template& page_look, const MazeFit& maze_fit)
    : pen(page_pen),
      maze(signed_maze),
      grid(*signed_maze.grid),
      look(page_look),
      fit(maze_fit),
      font(font_for(page_pen, signed_maze, page_look)),
      cell(maze_fit.cell),
      ink(page_look.walls.colour.luma() < 0.45 ? page_look.walls.colour : kBlack),
      tint(thinned(page_look.walls.fill, 0.88)),
      highlight(thinned(page_look.answer.colour, 0.76)) {}

void SignPen::write(const std::string& text, Point centre, double size, double width, Colour colour) const {
  constexpr double kSmallest = 7;
  const bool small_letter = text.size() == 1 && text[0] >= 'a' && text[0] <= 'z';
  size = std::max(size, kSmallest);
  pen.line(text, {font, size, colour}, centre + Point{0, (small_letter ? 0.27 : 0.36) * size}, Align::centre,
           std::max(width, kSmallest * static_cast<double>(text.size()) * 1.1));
}

void SignPen::paint(const std::shared_ptr<const Path>& path, std::variant<Stroke, Colour> how) const {
  pen.line_art({path, at({}), fit.scale, how});
}

}  // namespace mazebook::layout::signs
