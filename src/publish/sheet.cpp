#include "publish/sheet.hpp"

#include <algorithm>
#include <cmath>

#include "layout/cover/cover.hpp"
#include "layout/edition/restyle.hpp"
#include "layout/interior/checks.hpp"
#include "layout/journey/episode.hpp"
#include "publish/picture_checks.hpp"
#include "publish/printing.hpp"
#include "render/images.hpp"

namespace mazebook::publish {
namespace {

/// The user's own title comes first. With none, a sheet is headed by its kind, or by a question.
std::string sheet_title(const Book& book, const Section& section) {
  if (section.has(&Section::title)) return section.title;
  if (book.title != book.labels("untitled") || !section.mix.empty()) return book.title;
  if (!is_classic(section.common)) return book.labels(section.common.kind + "_name");
  return section.captions.empty() ? book.labels("story") : book.title;
}

/// The book as it must be for a page of one of its sections to stand alone.
Book sheet_book(const Book& whole, int section_index) {
  const bool levels_asked = whole.written(&Book::show_levels).flag;
  // Templates are made for Letter and A4, and a sheet may be a postcard or a placemat.
  const double scale = std::clamp(std::sqrt(whole.trim.width * whole.trim.height) / inches(9.7), 0.5, 2.0);
  Book book = restyled(whole, whole.trim, [&](Template& look) {
    const auto scaled = [&](double& length, double least) {
      length = std::max(length * scale, std::min(length, least));
    };
    look.margins.inside = look.margins.outside = std::min(look.margins.inside, look.margins.outside);
    look.margins.bottom = std::min(look.margins.bottom, inches(0.3));  // No footer stands there.
    for (double* margin : {&look.margins.top, &look.margins.inside, &look.margins.outside}) scaled(*margin, 0);
    scaled(look.type.heading, 14);
    scaled(look.type.body, 10);
    scaled(look.type.small, 8);
    if (!levels_asked) look.level = LevelMark::none;
  });
  book.bleed = whole.bleed;
  book.line_art = whole.draws_line_art();
  book.one_sided = book.facing_pages = book.front.dividers = false;
  book.show_levels = levels_asked;

  Section& section = book.sections[section_index];
  const std::string title = sheet_title(whole, section);
  const bool has_own_banner = section.look->name_line || section.per_page > 1;
  section.title = has_own_banner ? title : "";
  book.labels = book.labels.with("page", "");
  const std::string& own_heading = book.written(&Book::labels)["maze"].text;
  if (own_heading.empty() || !fields_in(own_heading).empty())
    book.labels = book.labels.with("maze", has_own_banner ? "" : title);
  return book;
}

/// A page of a journey has a title of its own, in large letters. The user's takes its place, and no chapter is named.
void title_episodes(Book& book, int section_index, Pagination& pagination) {
  const Section& section = book.sections[section_index];
  const std::string heading = book.labels("maze");
  const bool is_users = section.has(&Section::title) || !book.written(&Book::title).text.empty() ||
                        !book.written(&Book::labels)["maze"].text.empty();
  for (std::optional<Position>& position : pagination.puzzles) {
    if (!position || !position->episode) continue;
    Episode episode = *position->episode;
    if (!heading.empty() && (is_users || episode.title.empty())) episode.title = heading;
    episode.opens_chapter = false;
    position->episode = std::make_shared<const Episode>(std::move(episode));
    book.labels = book.labels.with("maze", "");
  }
}

}  // namespace

LooseSheet make_sheet(const Project& project, const std::vector<Puzzle>& puzzles, std::optional<int> number,
                      ImageFormat format, double dots_per_inch) {
  Extract extract{Part::puzzles, {number.value_or(project.plan.front().number)}};
  check_maze_numbers(project, extract);
  const PlannedMaze& chosen = project.plan[*extract.numbers.begin() - project.plan.front().number];
  Book book = sheet_book(project.book, chosen.section);
  const int per_page = book.sections[chosen.section].per_page;
  for (const PlannedMaze& maze : project.plan) {
    if (maze.section == chosen.section && maze.index / per_page == chosen.index / per_page)
      extract.numbers.insert(maze.number);
  }

  Pagination pagination = paginate(book, project.plan, extract, {});
  title_episodes(book, chosen.section, pagination);
  Diagnostics diagnostics;
  check_pagination(book, project.plan, extract, {}, pagination, diagnostics);
  diagnostics.stop_if_failed();
  Painter painter(book.source);
  const auto file_of = [&](bool solved) {
    const ArtSource art_of = [&](int index) {
      MazeArt art = trace_puzzle(book, project.plan[index], puzzles[index]);
      art.solved = solved;
      return art;
    };
    Page page = compose_page({book, project.plan, pagination, puzzles}, 1, art_of, painter.type);
    judge_pictures(book, page, false, painter.pictures, diagnostics);
    page.bookmarks.clear();
    if (const Rect trim = page.sheet.trim; book.bleed) page = cropped(std::move(page), trim);
    if (format == ImageFormat::svg) return render_layered_svg(page, painter);
    if (format == ImageFormat::png) return render_png(page, painter, dots_per_inch, project.book.black_ink());
    return render_pdf(
        {std::move(page)}, painter,
        {.title = book.title, .author = book.author, .ink = colour_model_of(project.book), .bookmarks = false});
  };
  LooseSheet sheet{file_of(false), file_of(true)};
  book.labels.warn_of_english(diagnostics);
  diagnostics.stop_if_failed();
  sheet.warnings = diagnostics.all();
  return sheet;
}

}  // namespace mazebook::publish
