#include "terminal/scene.hpp"

#include "base/diagnostic.hpp"

namespace mazebook::terminal {

Glyph Scene::mark_in(int cell) const {
  constexpr TerminalColour kGreen = 40;
  constexpr TerminalColour kRed = 197;
  const CellLook look = look_of(cell);
  if (cell == maze.start.cell) return {U'S', kGreen, look.glow};
  if (cell == maze.finish.cell) return {U'F', kRed, look.glow};
  if (look.spark) return {ascii ? U'o' : U'●'};
  if (!look.reached) return {ascii ? U'.' : U'·', kFaintGrey, look.glow};
  return {U' ', kOwnColour, look.glow};
}

void require_square_cells(Shape shape, bool fitted, bool on_terrain) {
  if (on_terrain) throw InputError(phrase("terminal.terrain_as_text"), {}, {}, {{Remedy::Action::write_picture}});
  if (traits_of(shape).right_angles && !fitted) return;
  if (traits_of(shape).right_angles) {
    throw InputError(phrase("terminal.fitted_as_text"), phrase("terminal.leave_out_mask"), {},
                     {{Remedy::Action::write_picture}});
  }
  throw InputError(phrase("terminal.shape_as_text", {{"shape", as_choice(name_of(shape))}}),
                   phrase("terminal.use_square"), {}, {{Remedy::Action::write_picture}});
}

}  // namespace mazebook::terminal
