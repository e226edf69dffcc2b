#include "layout/interior/matter_pages.hpp"

#include <numeric>

#include "base/random.hpp"
#include "layout/figure/illustration.hpp"
#include "layout/interior/examples.hpp"
#include "layout/journey/map_page.hpp"
#include "layout/page/direction.hpp"
#include "layout/scene/themed_matter.hpp"
#include "maze/solve.hpp"

namespace mazebook::layout {
namespace {

class MatterPage {
 public:
  MatterPage(Pen& pen, const Contents& contents, const PageFrame& frame, int number)
      : pen_(pen),
        contents_(contents),
        book_(contents.book),
        planned_(contents.pagination.pages[number - 1]),
        look_(look_of_page(book_, planned_)),
        frame_(frame),
        body_(frame.body),
        number_(number) {}

  void draw() {
    switch (planned_.kind) {
      case PageKind::title: return draw_title();
      case PageKind::dedication:
        pen_.block(book_.front.dedication, heading_style(look_).sized(1.3 * look_.type.body),
                   body_.strip(0.25, 0.9).inset(0.12 * body_.width, 0));
        return;
      case PageKind::belongs_to: return draw_belongs_to();
      case PageKind::how_to_play: return draw_how_to_play();
      case PageKind::contents: return draw_contents();
      case PageKind::map: return draw_journey_map(pen_, contents_, frame_);
      case PageKind::divider: return draw_divider();
      case PageKind::doodle: return draw_doodle();
      case PageKind::notes: return draw_notes();
      case PageKind::certificate: return draw_certificate(pen_, book_, frame_);
      case PageKind::closing: return draw_closing();
      default: return;
    }
  }

 private:
  [[nodiscard]] Lettering title_style(double share) const {
    const double trim_scale = scale_to_fit({inches(8.5), inches(9)}, book_.trim);
    return heading_style(look_).sized(look_.type.title * share * trim_scale);
  }

  void draw_page_number() { draw_footer(pen_, book_, look_, frame_, number_, "", ""); }

  void draw_heading(const std::string& title) {
    pen_.block(title, title_style(0.6), body_.strip(0.04, 0.16), Align::centre, Anchor::middle);
    if (!title.empty() && planned_.index == 0) pen_.page().bookmarks.push_back({title});
  }

  /// A small solved maze that is none of the book's puzzles.
  void draw_sample(const Recipe& recipe, const Rect& area, MarkSizes marks) {
    const PlannedMaze planned{.recipe = recipe, .grid = make_grid(recipe)};
    // The hardest of a few has a route worth looking at.
    const Random seeds = Random(book_.seed, "ornament").branch(book_.volume).branch(planned_.section + 1);
    Maze best;
    std::vector<int> longest;
    for (int attempt = 0; attempt < 12; ++attempt) {
      Maze maze = make_maze(recipe, planned.grid, to_hex(seeds.branch(attempt).next()));
      std::vector<int> route = solve(maze);
      if (route.size() <= longest.size()) continue;
      best = std::move(maze);
      longest = std::move(route);
    }
    const MazeFit fit = fit_maze(planned, look_, area, marks);
    if (fit.cell < kSmallestAnswerCell) return;
    draw_marked_maze(pen_, best, trace_maze(best, longest, look_), look_, book_.labels, fit, 0, true);
  }

  void draw_emblem(int rings, const Rect& area) {
    draw_sample({.shape = Shape::circle, .size = {rings, rings}, .twistiness = 0.3, .openings = Openings::centre},
                area.inset(0.18 * area.width, 0), kAnswerMarks);
  }

  /// Draws the page in its theme, if it has one.
  bool draw_in_theme(const PosterWords& words, int turn) {
    const std::shared_ptr<const Theme>& theme =
        planned_.section == kNone ? book_.theme : book_.sections[planned_.section].theme;
    if (theme) draw_poster(pen_, book_, look_, *theme, frame_, words, turn);
    return theme != nullptr;
  }

  void draw_title() {
    pen_.page().bookmarks.push_back({book_.title});
    if (draw_in_theme({book_.title, book_.subtitle, book_.author}, 0)) return;
    const double rule = body_.strip(0, 0.3).bottom();
    pen_.block(book_.title, title_style(1), body_.strip(0.02, 0.275), Align::centre, Anchor::bottom);
    pen_.rule({body_.centre().x - 0.07 * body_.width, rule}, {body_.centre().x + 0.07 * body_.width, rule},
              look_.accent, 1.5);
    pen_.block(book_.subtitle, body_style(look_).sized(title_style(0.36).size),
               body_.strip(0.325, 0.43).inset(0.05 * body_.width, 0));
    draw_emblem(look_.pictures.empty() ? 8 : 5, body_.strip(0.45, 0.84));
    pen_.block(book_.author, title_style(0.4), body_.strip(0.88, 1), Align::centre, Anchor::middle);
  }

  void draw_belongs_to() {
    // Words that have the pupil's name in them need no second.
    const std::string owner = book_.front.belongs_to.find(book_.owner) == std::string::npos ? book_.owner : "";
    if (draw_in_theme({.title = book_.front.belongs_to, .subtitle = owner, .name_line = true}, 1)) return;
    pen_.block(book_.front.belongs_to, title_style(0.6), body_.strip(0.15, 0.4), Align::centre, Anchor::bottom);
    const Rect line = body_.strip(0.53, 0.53).inset(0.12 * body_.width, 0);
    pen_.rule(line.origin(), {line.right(), line.y}, kBlack, 1);
    pen_.line(owner, title_style(0.7), line.centre() - Point{0, 10}, Align::centre, line.width);
    const double size = std::max(0.13 * std::min(body_.width, body_.height), 25.0);
    const int count =
        std::min<int>({static_cast<int>(look_.pictures.size()), 4, static_cast<int>(body_.width / (1.4 * size))});
    for (int i = 0; i < count; ++i) {
      const Point middle = body_.strip(0.7, 0.7).centre();
      draw_mark_picture(pen_, look_, look_.pictures[i].start,
                        Rect::around(middle + Point{(i - (count - 1) / 2.0) * 1.4 * size, 0}, {size, size}), middle);
    }
  }

  void draw_how_to_play() {
    if (example_page_count(book_, contents_.plan) > 0) return draw_example_page();
    draw_heading(book_.labels("how_to_play"));
    const Rect text = pen_.block(book_.front.how_to_play, body_style(look_).sized(1.15 * look_.type.body),
                                 body_.strip(0.19, 0.7).inset(0.09 * body_.width, 0), Align::left);
    const Rect rest =
        body_.strip(0, 0.96).without_top(text.bottom() - body_.y + 0.05 * body_.height).inset(0.22 * body_.width, 0);
    draw_sample({.size = {6, 6}}, rest, puzzle_marks(look_, rest.extent()));
    draw_page_number();
  }

  void draw_example_page() {
    const std::string title = book_.labels("how_to_play");
    pen_.block(title, title_style(0.55), body_.strip(0, 0.08), Align::centre, Anchor::middle);
    if (planned_.index == 0) pen_.page().bookmarks.push_back({title});
    draw_examples(pen_, book_, contents_.plan, planned_.index, body_.strip(0.09, 1));
    draw_page_number();
  }

  void draw_contents() {
    draw_heading(book_.labels("contents"));
    std::vector<std::pair<std::string, int>> entries;
    int last_section = kNone - 1;
    for (int i = 0; i < contents_.pagination.page_count(); ++i) {
      const PlannedPage& page = contents_.pagination.pages[i];
      if ((page.mazes.empty() && page.kind != PageKind::divider) || page.section == last_section) continue;
      last_section = page.section;
      entries.emplace_back(page.section == kNone ? book_.labels("solutions") : section_title(book_, page.section),
                           i + 1);
    }

    const auto right_to_left = [](const Section& section) { return starts_right_to_left(section.title); };
    const bool from_right = book_.labels.right_to_left() ||
                            2 * std::ranges::count_if(book_.sections, right_to_left) > std::ssize(book_.sections);
    const int per_page = contents_lines_per_page(book_);
    const Rect list = body_.strip(0.2, 1).inset(0.09 * body_.width, 0);
    const double pitch = std::min(2.6 * look_.type.body, list.height / per_page);
    const Lettering style = body_style(look_).sized(1.15 * look_.type.body);
    for (int line = 0; line < per_page && planned_.index * per_page + line < std::ssize(entries); ++line) {
      const auto& entry = entries[planned_.index * per_page + line];
      const Rect row{list.x, list.y + line * pitch, list.width, pitch};
      const double baseline = row.centre().y + 0.35 * style.size;
      const double number_width =
          pen_.line(book_.labels("page", {{"page", entry.second}}), style, {from_right ? row.x : row.right(), baseline},
                    from_right ? Align::left : Align::right, row.width / 3);
      const double taken = number_width + 12;
      pen_.block(entry.first, style, {row.x + (from_right ? taken : 0), row.y, row.width - taken, row.height},
                 flush(from_right ? Align::right : Align::left, entry.first), Anchor::middle);
      pen_.page().links.push_back({row, entry.second});
      pen_.rule({row.x, row.bottom()}, {row.right(), row.bottom()}, Colour::grey(0.7));
    }
    draw_page_number();
  }

  void draw_divider() {
    const bool solutions = planned_.section == kNone;
    const std::string title = solutions ? book_.labels("solutions") : section_title(book_, planned_.section);
    std::string range;
    if (!solutions) {
      const auto before = book_.sections.begin() + planned_.section;
      const int first = std::accumulate(book_.sections.begin(), before, book_.first_number,
                                        [](int sum, const Section& section) { return sum + section.maze_count(); });
      range = before->maze_count() == 1
                  ? book_.labels("maze", {{"number", first}})
                  : book_.labels("section_mazes", {{"first", first}, {"last", first + before->maze_count() - 1}});
    }
    pen_.page().bookmarks.push_back({title});
    if (draw_in_theme({title, range}, 2 + (solutions ? static_cast<int>(book_.sections.size()) : planned_.section)))
      return;
    if (book_.format.panels && look_.background) pen_.fill(Path::rectangle(body_.strip(0.08, 0.84), 14), kWhite);
    pen_.block(title, title_style(0.85), body_.strip(0.1, 0.38), Align::centre, Anchor::bottom);
    pen_.block(range, body_style(look_).sized(1.3 * look_.type.body), body_.strip(0.4, 0.5));
    draw_emblem(5, body_.strip(0.52, 0.8));
  }

  void draw_doodle() {
    // It takes the theme of the puzzles that it backs, if there are any.
    const int before = number_ > 1 ? contents_.pagination.pages[number_ - 2].section : kNone;
    const Section& section = book_.sections[before == kNone ? 0 : before];
    if (section.theme) {
      draw_themed_doodle(pen_, book_, section, frame_, number_ / 2);
      return draw_page_number();
    }
    pen_.stroke(Path::rectangle(body_.inset(1), 14), {Colour::grey(0.65), 1});
    pen_.block(book_.labels("doodle"), body_style(look_).coloured(Colour::grey(0.4)),
               body_.strip(0.02, 0.14).inset(14, 0));
    draw_page_number();
  }

  void draw_notes() {
    draw_row(pen_, body_, book_.labels.right_to_left(), [&] {
      pen_.line(book_.labels("notes"), heading_style(look_), body_.origin() + Point{0, 0.85 * look_.type.heading},
                Align::left, body_.width);
    });
    const double pitch = 2.2 * look_.type.body;
    const double first = body_.y + 1.4 * look_.type.heading + pitch;
    for (int line = 0; first + line * pitch < body_.bottom(); ++line) {
      pen_.rule({body_.x, first + line * pitch}, {body_.right(), first + line * pitch}, Colour::grey(0.7));
    }
    draw_page_number();
  }

  void draw_closing() {
    draw_heading(book_.back.title);
    pen_.block(book_.back.text, body_style(look_).sized(1.15 * look_.type.body),
               body_.strip(0.2, 1).inset(0.09 * body_.width, 0));
  }

  Pen& pen_;
  const Contents& contents_;
  const Book& book_;
  const PlannedPage& planned_;
  const Template& look_;
  const PageFrame& frame_;
  Rect body_;
  int number_;
};

}  // namespace

void draw_matter_page(Pen& pen, const Contents& contents, const PageFrame& frame, int number) {
  MatterPage(pen, contents, frame, number).draw();
}

void draw_footer(Pen& pen, const Book& book, const Template& look, const PageFrame& frame, int number,
                 const std::string& running_title, const std::string& reference) {
  const Rect& box = frame.content;
  const Lettering style = small_style(look);
  const double baseline = box.bottom() - 0.3 * style.size;
  const double inward = frame.right_hand ? -1 : 1;
  const Align outer_align = frame.right_hand ? Align::right : Align::left;
  const Point outer{frame.right_hand ? box.right() : box.x, baseline};

  const double gap = 1.3 * style.size;
  const double used = pen.line(book.labels("page", {{"page", number}}), style, outer, outer_align, box.width / 3) + gap;
  const double left = box.width - used - gap -
                      pen.line(reference, style, outer + Point{inward * box.width, 0},
                               frame.right_hand ? Align::left : Align::right, box.width - used);
  // Loose pages find their way back to a pupil.
  const std::string title =
      book.owner.empty() || look.name_line ? running_title : pen.shortened(book.owner, style, left);
  if (pen.fits(title, style, left)) pen.line(title, style, outer + Point{inward * used, 0}, outer_align, left);
}

}  // namespace mazebook::layout
