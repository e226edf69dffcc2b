#include "layout/scene/staging.hpp"

#include "layout/journey/journey_page.hpp"
#include "layout/scene/scene_page.hpp"
#include "puzzle/kind.hpp"

namespace mazebook::layout {
namespace {

constexpr double kPanelMargin = 6;

void draw_clear_panel(Pen& pen, const Rect& box) {
  if (box.height <= 0) return;
  const Rect panel = box.inset(-kPanelMargin, -kPanelMargin / 2);
  pen.fill(Path::rectangle(panel, std::min(12.0, panel.height / 2)), kWhite, true);
}

Position place_plainly(const Book& book, const PlannedMaze& planned, const PageFrame& /*frame*/, int page, Slot slot) {
  const Template& look = *book.sections[planned.section].look;
  MazeFit fit = fit_maze(planned, look, slot.maze, puzzle_marks(look, slot.maze.extent()));
  if (planned.recipe.terrain)
    fit.path = std::clamp(book.sections[planned.section].passage, fit.path, kWidestPath * fit.scale);
  return {page, slot, fit};
}

void draw_plainly(Pen& pen, const Book& book, const PlannedMaze& planned, const Maze& maze, const MazeArt& art,
                  const PageFrame& /*frame*/, const Position& position) {
  const Section& section = book.sections[planned.section];
  const int turn = (section.theme ? section.first_scene : 0) + planned.index;
  draw_marked_maze(pen, maze, art, *section.look, book.labels, position.fit, turn, false);
}

// In the order of their names.
constexpr std::array kStagings{Staging{place_in_scene, draw_scene, true}, Staging{place_plainly, draw_plainly, false}};
static_assert(kStagings.size() == kStagingNames.size());

}  // namespace

const Staging& staging_of(const Section& section, const PlannedMaze& planned) {
  static constexpr Staging kEpisode{place_episode, draw_episode, true, true};
  if (is_episode(section, planned)) return kEpisode;
  return kStagings[static_cast<int>(section.theme && !planned.recipe.terrain ? section.theme->staging
                                                                             : StagingName::plain)];
}

void draw_under_puzzles(Pen& pen, const Contents& contents, const PlannedPage& page, const PageFrame& frame,
                        const ArtSource& art_of) {
  const Book& book = contents.book;
  const Section& section = book.sections[page.section];
  const bool panelled = book.format.panels && section.look->background;
  if (panelled) {
    const double top = contents.pagination.puzzles[page.mazes.front()]->slot.heading.y;
    if (has_banner(book, page)) draw_clear_panel(pen, Rect::between(frame.body.origin(), {frame.body.right(), top}));
    draw_clear_panel(pen, frame.content.without_top(frame.body.height + kPanelMargin / 2));
  }
  for (const int index : page.mazes) {
    const Position& position = *contents.pagination.puzzles[index];
    const PlannedMaze& planned = contents.plan[index];
    const Slot& slot = position.slot;
    if (panelled) draw_clear_panel(pen, slot.reference);
    if (const Staging& staging = staging_of(section, planned); staging.under_words) {
      staging.draw(pen, book, planned, contents.puzzles[index].maze, art_of(index), frame, position);
    } else if (panelled) {
      draw_clear_panel(pen, slot.heading.including({slot.caption.right(), slot.caption.bottom() - kPanelMargin / 2}));
      const MazeFit& fit = position.fit;
      const Rect with_marks = fit.box.inset(-fit.marks.depth() - 0.3 * fit.scale).within(fit.area);
      draw_clear_panel(pen, is_classic(planned.recipe) ? with_marks : fit.area);
    }
  }
}

}  // namespace mazebook::layout
