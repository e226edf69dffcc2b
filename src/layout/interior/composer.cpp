#include "layout/interior/composer.hpp"

#include "layout/figure/level_mark.hpp"
#include "layout/interior/matter_pages.hpp"
#include "layout/page/direction.hpp"
#include "layout/scene/credit.hpp"
#include "layout/scene/staging.hpp"

namespace mazebook::layout {
namespace {

class MazePages {
 public:
  MazePages(const Contents& contents, const PlannedPage& planned, const PageFrame& frame, const ArtSource& art_of,
            Pen& pen)
      : contents_(contents),
        book_(contents.book),
        planned_(planned),
        look_(look_of_page(book_, planned)),
        frame_(frame),
        art_of_(art_of),
        pen_(pen) {}

  void draw_puzzles(int number) {
    const Section& section = book_.sections[planned_.section];
    const PuzzlePageFrame parts = frame_puzzles(book_, section, frame_.body, has_banner(book_, planned_));
    draw_under_puzzles(pen_, contents_, planned_, frame_, art_of_);
    if (parts.name_line.height > 0)
      draw_row(pen_, parts.name_line, from_right_, [&] { draw_name_line(parts.name_line); });
    if (parts.banner.height > 0) {
      pen_.block(section.title.empty() ? book_.title : section.title,
                 heading_style(look_).sized(1.6 * look_.type.heading),
                 parts.banner.without_bottom(0.4 * look_.type.heading), Align::centre);
    }
    if (planned_.index == 0 && !starts_with_divider())
      pen_.page().bookmarks.push_back({section_title(book_, planned_.section)});

    std::string footer_reference;
    for (const int index : planned_.mazes) {
      const Slot& slot = contents_.pagination.puzzles[index]->slot;
      draw_puzzle(section, index);
      const std::optional<Position>& answer = contents_.pagination.answers[index];
      const std::string reference = answer ? book_.labels("answer_page", {{"page", answer->page}}) : "";
      if (slot.reference.height == 0) {
        footer_reference = reference;
      } else {
        const Lettering style = small_style(look_).sized(0.9 * look_.type.small);
        pen_.line(reference, style, {slot.reference.centre().x, slot.reference.y + style.size}, Align::centre,
                  slot.reference.width);
      }
    }
    draw_footer(pen_, book_, look_, frame_, number, parts.banner.height > 0 ? "" : section.title, footer_reference);
  }

  void draw_answers(int number) {
    const Rect banner = frame_answers(look_, frame_.body, planned_.answer_grid).banner;
    const std::string title = book_.labels("solutions");
    draw_row(pen_, banner, from_right_, [&] {
      pen_.line(title, heading_style(look_).sized(0.9 * look_.type.heading),
                {banner.x, banner.y + 0.75 * look_.type.heading}, Align::left, banner.width);
    });
    draw_rule_under(banner.without_bottom(0.1 * look_.type.heading));
    if (planned_.index == 0 && !starts_with_divider()) pen_.page().bookmarks.push_back({title});
    for (const int index : planned_.mazes) draw_answer(index);
    draw_footer(pen_, book_, look_, frame_, number, book_.owner.empty() ? book_.title : book_.owner, "");
  }

 private:
  [[nodiscard]] bool starts_with_divider() const {
    const std::vector<PlannedPage>& pages = contents_.pagination.pages;
    return std::any_of(pages.begin(), pages.end(), [&](const PlannedPage& page) {
      return page.kind == PageKind::divider && page.section == planned_.section;
    });
  }

  void draw_rule_under(const Rect& box) {
    if (look_.heading_rule) pen_.rule({box.x, box.bottom()}, {box.right(), box.bottom()}, look_.accent);
  }

  void draw_name_line(const Rect& box) {
    const double baseline = box.y + 1.2 * look_.type.body;
    const auto field = [&](LabelName label, const std::string& entry, double from, double to) {
      const double width =
          pen_.line(book_.labels(label), body_style(look_), {from, baseline}, Align::left, (to - from) * 0.6);
      pen_.rule({from + width + 6, baseline + 1}, {to, baseline + 1}, kBlack);
      pen_.line(entry, heading_style(look_).sized(1.1 * look_.type.body), {from + width + 12, baseline - 2},
                Align::left, to - from - width - 12);
    };
    // A label that has the pupil's name in it needs no second.
    const bool is_named = book_.labels("name").find(book_.owner) != std::string::npos;
    field("name", is_named ? "" : book_.owner, box.x, box.x + 0.62 * box.width);
    field("date", "", box.x + 0.66 * box.width, box.right());
  }

  void draw_puzzle(const Section& section, int index) {
    const Position& position = *contents_.pagination.puzzles[index];
    const PlannedMaze& planned = contents_.plan[index];
    const Puzzle& puzzle = contents_.puzzles[index];
    const Rect& heading = position.slot.heading;
    const double size = heading.height / 1.4;
    const double baseline = heading.y + 0.85 * size;
    const std::string title = maze_title(book_, planned);
    const Staging& staging = staging_of(section, planned);
    pen_.page().bookmarks.push_back({title, true});
    if (staging.own_words) return;

    draw_row(pen_, heading, from_right_, [&] {
      const double level_width =
          draw_level(pen_, puzzle.level, look_, book_.labels, {heading.right(), baseline}, size, heading.width * 0.42);
      pen_.line(title, heading_style(look_).sized(size), {heading.x, baseline}, Align::left,
                heading.width - level_width - 4);
    });
    draw_rule_under(heading.without_bottom(0.15 * size));
    if (!section.captions.empty()) {
      pen_.block(section.captions[planned.index % section.captions.size()], body_style(look_), position.slot.caption,
                 Align::centre, Anchor::middle);
    }
    if (!staging.under_words) staging.draw(pen_, book_, planned, puzzle.maze, art_of_(index), frame_, position);
  }

  void draw_answer(int index) {
    const Position& position = *contents_.pagination.answers[index];
    const PlannedMaze& planned = contents_.plan[index];
    const Template& maze_look = *book_.sections[planned.section].answer_look;
    const Maze& maze = contents_.puzzles[index].maze;

    // The heading keeps to the maze, which may be narrower than its slot.
    const Rect& slot = position.slot.heading;
    const double width = std::clamp(position.fit.box.width, std::min(16 * look_.type.small, slot.width), slot.width);
    const Point left{slot.centre().x - width / 2, slot.y + look_.type.small};
    std::string title = book_.labels("answer", {{"number", planned.number}});
    std::string reference = book_.labels("puzzle_page", {{"page", contents_.pagination.puzzle_pages[index]}});
    const Lettering style = heading_style(look_).sized(1.1 * look_.type.small);
    const bool of_class = !book_.section_owners.empty();
    const double room = width * (of_class ? 0.6 : 0.55);
    if (of_class) {
      reference = std::exchange(title, pen_.shortened(book_.section_owners[planned.section], style, room));
      reference = pen_.shortened(reference, small_style(look_), width - room - 3);
    }
    draw_row(pen_, slot, from_right_, [&] {
      const double taken = pen_.line(title, style, left, Align::left, room);
      pen_.line(reference, small_style(look_).sized(0.9 * look_.type.small), left + Point{width, 0}, Align::right,
                width - taken - 3);
    });
    draw_marked_maze(pen_, maze, art_of_(index), maze_look, book_.labels, position.fit, 0, true);
  }

  const Contents& contents_;
  const Book& book_;
  const PlannedPage& planned_;
  const Template& look_;
  const PageFrame& frame_;
  const ArtSource& art_of_;
  Pen& pen_;
  bool from_right_ = book_.labels.right_to_left();
};

void draw_backdrop(Pen& pen, const Template& look, const Sheet& sheet) {
  const Rect media{0, 0, sheet.media.width, sheet.media.height};
  if (look.background) pen.picture(*look.background, media, true);
  if (look.frame) {
    Path band = Path::rectangle(media);
    band.append(Path::rectangle(sheet.trim.inset(kFrameBand), 16));
    pen.fill(std::move(band), *look.frame, true);
  }
}

/// A page of the book's own size, with or without bleed, keeps its scale. Any other is fitted inside the margins.
Rect place_inserted(const InsertedPage& inserted, const PageFrame& frame) {
  const auto matches = [&](Extent size) {
    return std::abs(size.width - inserted.size.width) < 1 && std::abs(size.height - inserted.size.height) < 1;
  };
  if (matches(frame.sheet.trim.extent())) return frame.sheet.trim;
  if (matches(frame.sheet.media)) return {0, 0, frame.sheet.media.width, frame.sheet.media.height};
  return frame.content;
}

/// Glue does not hold on ink.
void clear_glue_strip(Pen& pen, const PageFrame& frame, double width) {
  if (width == 0 || pen.page().items.empty()) return;
  const Sheet& sheet = frame.sheet;
  pen.fill(
      Path::rectangle({frame.right_hand ? sheet.trim.x : sheet.trim.right() - width, 0, width, sheet.media.height}),
      kWhite, true);
}

}  // namespace

std::string section_title(const Book& book, int section) {
  const std::string& title = book.sections[section].title;
  if (!title.empty()) return title;
  return book.sections.size() == 1 ? book.labels("untitled") : book.labels("section", {{"number", section + 1}});
}

std::string maze_title(const Book& book, const PlannedMaze& planned) {
  const Alteration* change = book.sections[planned.section].alteration_at(planned.index);
  return change != nullptr && change->title ? *change->title : book.labels("maze", {{"number", planned.number}});
}

MazeArt trace_puzzle(const Book& book, const PlannedMaze& planned, const Puzzle& puzzle) {
  return trace_maze(puzzle.maze, puzzle.assessment.route, *book.sections[planned.section].look);
}

Page compose_page(const Contents& contents, int number, const ArtSource& art_of, TextMeasurer& measurer) try {
  const Book& book = contents.book;
  const PlannedPage& planned = contents.pagination.pages[number - 1];
  const Template& look = look_of_page(book, planned);
  const PageFrame frame = frame_page(book, look, number, contents.pagination.page_count());
  Page page{frame.sheet};
  Pen pen(page, measurer, book.rules(), frame.safe.inset(0.5), book.draws_line_art());
  if (book.format.distinct_hues) pen.keep_hues();
  if (planned.kind == PageKind::puzzles || planned.kind == PageKind::divider) draw_backdrop(pen, look, frame.sheet);

  if (planned.kind == PageKind::puzzles) {
    MazePages(contents, planned, frame, art_of, pen).draw_puzzles(number);
  } else if (planned.kind == PageKind::answers) {
    MazePages(contents, planned, frame, art_of, pen).draw_answers(number);
  } else if (planned.inserted) {
    pen.add(Insert{*planned.inserted, place_inserted(*planned.inserted, frame)});
  } else if (planned.kind == PageKind::copyright) {
    draw_copyright_page(pen, book, frame.body, is_credited_on(number, contents, pen));
  } else {
    draw_matter_page(pen, contents, frame, number);
  }
  if (planned.kind != PageKind::copyright && is_credited_on(number, contents, pen))
    draw_credit_line(pen, frame, planned.kind);
  for (const int maze : planned.mazes) note_pictures_of(contents.plan[maze].recipe, pen);
  if (book.bleed) clear_glue_strip(pen, frame, book.rules().glue_strip);
  return page;
} catch (const InputError& error) {
  const Diagnostic& fault = error.diagnostics().front();
  throw InputError(phrase("layout.on_page", {{"page", number}, {"fault", fault.message}}), fault.hint, fault.place,
                   fault.remedies);
}

}  // namespace mazebook::layout
