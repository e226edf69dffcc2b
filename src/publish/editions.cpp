#include "publish/editions.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "layout/edition/booklet.hpp"
#include "layout/edition/poster.hpp"
#include "layout/edition/restyle.hpp"
#include "layout/edition/tablet.hpp"
#include "layout/interior/checks.hpp"
#include "layout/scene/credit.hpp"
#include "publish/cover.hpp"

namespace mazebook::publish {
namespace {

using EditionKind = Edition::Kind;

class Editor {
 public:
  Editor(const Project& project, const std::vector<Puzzle>& puzzles, const Extract& extract, Painter& painter,
         Diagnostics& diagnostics)
      : project_(project),
        puzzles_(puzzles),
        extract_(extract),
        sheet_(extract.edition.sheet(project.book.trim)),
        painter_(painter),
        diagnostics_(diagnostics) {}

  Composition booklet() {
    const Book book = booklet_book(project_.book, sheet_);
    if (extract_.part == Part::key)
      return key_of(restyled(project_.book, sheet_), paginate(book, project_.plan, {Part::puzzles}, project_.inserts));
    Pagination pagination = checked(book, extract_);
    pad_booklet(pagination);
    Composition booklet = composed(book, pagination, extract_);
    const Contents contents{book, project_.plan, pagination, puzzles_};
    CoverPanels cover = cover_panels(contents, painter_, diagnostics_);
    wrap_in_cover(contents, booklet.pages, std::move(cover.front), std::move(cover.back), painter_.type);
    booklet.pages = fold(std::move(booklet.pages), 2, book, booklet.pagination);
    return booklet;
  }

  Composition tablet() {
    const Book book = tablet_book(project_.book);
    if (extract_.part == Part::key) {
      Pagination puzzles = paginate(book, project_.plan, {Part::puzzles}, project_.inserts);
      order_for_tablet(book, project_.plan, puzzles);
      return key_of(book, puzzles);
    }
    Pagination pagination = checked(book, extract_);
    const int index_page = order_for_tablet(book, project_.plan, pagination);
    Composition tablet = composed(book, pagination, extract_);
    const Contents contents{book, project_.plan, pagination, puzzles_};
    // The title page may have had the credit for all the others.
    Page front = cover_panels(contents, painter_, diagnostics_).front;
    if (owes_credit(tablet.pages)) front.items.emplace_back(Group{.needs_credit = true});
    tablet.pages.front() = with_credit(std::move(front), painter_.type);
    add_navigation(contents, index_page, tablet.pages, painter_.type);
    return tablet;
  }

  Composition poster() {
    const int number = extract_.numbers.empty() ? project_.plan.front().number : *extract_.numbers.begin();
    const auto index = static_cast<std::size_t>(number - project_.plan.front().number);
    Composition answer;
    if (extract_.part == Part::key ||
        (extract_.part == Part::book && project_.book.solutions_of(project_.plan[index].section).wanted)) {
      const Book book = poster_answer_book(project_.book, sheet_);
      const Extract key{Part::key, {number}};
      answer = composed(book, checked(book, key), key);
      if (extract_.part == Part::key) return answer;
    }

    const Extract puzzle{Part::puzzles, {number}, extract_.edition};
    const PosterPlan plan = plan_poster(project_.book, project_.plan, puzzle);
    if (plan.cell < kSmallestPuzzleCell) {
      diagnostics_.warn({},
                        phrase("publish.poster_cells_too_small", {{"sheets", plan.tiles.count()},
                                                                  {"cell", in_millimetres(plan.cell)},
                                                                  {"least", in_millimetres(kSmallestPuzzleCell)}}),
                        phrase("publish.more_tiles"));
    }
    Composition poster = composed(plan.book, paginate(plan.book, project_.plan, puzzle, {}), puzzle);
    poster.pages = tile_poster(plan, poster.pages.front(), painter_.type);
    poster.pagination.pages.assign(poster.pages.size(), {});
    Position& position = poster.pagination.puzzles[index].value();
    position.page = 2;
    position.fit.box = onto_first_tile(plan).bounds_of(position.fit.box);
    if (answer.pages.empty()) return poster;

    Position solved = answer.pagination.answers[index].value();
    solved.page = poster.pagination.page_count() + 1;
    poster.pagination.answers[index] = solved;
    poster.add_pages(std::move(answer));
    return poster;
  }

 private:
  Pagination checked(const Book& book, const Extract& extract) {
    Pagination pagination = paginate(book, project_.plan, extract, project_.inserts);
    Diagnostics faults;
    check_pagination(book, project_.plan, extract, project_.inserts, pagination, faults);
    for (Diagnostic fault : faults.all()) {
      fault.message = phrase(
          "publish.in_edition",
          {{"edition", as_choice(kEditionNames[static_cast<int>(extract_.edition.kind)])}, {"fault", fault.message}});
      diagnostics_.add(std::move(fault));
    }
    diagnostics_.stop_if_failed();
    return pagination;
  }

  Composition composed(const Book& book, const Pagination& pagination, const Extract& extract) {
    return compose_interior({book, project_.plan, pagination, puzzles_}, extract, painter_, diagnostics_);
  }

  /// A separate key is plain sheets, which name the pages of the edition.
  Composition key_of(const Book& book, const Pagination& edition) {
    Pagination pagination = checked(book, extract_);
    pagination.puzzle_pages = edition.puzzle_pages;
    return composed(book, pagination, extract_);
  }

  const Project& project_;
  const std::vector<Puzzle>& puzzles_;
  const Extract& extract_;
  Extent sheet_;
  Painter& painter_;
  Diagnostics& diagnostics_;
};

}  // namespace

void check_edition(const Project& project, const Extract& extract) {
  check_maze_numbers(project, extract);
  const std::size_t count = extract.numbers.empty() ? project.plan.size() : extract.numbers.size();
  if (extract.edition.kind == EditionKind::poster && count != 1) {
    throw InputError(phrase("publish.poster_is_one_maze", {{"count", count}}), {}, {},
                     {{Remedy::Action::choose_maze, {}, std::to_string(project.plan.back().number)}});
  }
}

Composition compose_edition(const Project& project, const std::vector<Puzzle>& puzzles, const Extract& extract,
                            Painter& painter, Diagnostics& diagnostics) {
  check_edition(project, extract);
  Editor editor(project, puzzles, extract, painter, diagnostics);
  switch (extract.edition.kind) {
    case EditionKind::booklet: return editor.booklet();
    case EditionKind::poster: return editor.poster();
    case EditionKind::tablet: return editor.tablet();
    case EditionKind::ordinary: break;
  }
  std::vector<Diagnostic> warnings;
  const Pagination pagination = checked_pagination(project, extract, warnings);
  for (Diagnostic& warning : warnings) diagnostics.add(std::move(warning));
  return compose_interior({project.book, project.plan, pagination, puzzles}, extract, painter, diagnostics);
}

std::string printing_advice(const Extract& extract) {
  if (extract.part == Part::key) return {};
  if (extract.edition.kind == EditionKind::booklet)
    return "Print it on both sides, at actual size, and flip on the short edge. Then fold the pile and staple the "
           "fold.";
  if (extract.edition.kind == EditionKind::poster)
    return "Print it on one side, at actual size. The first sheet shows how the others join.";
  return {};
}

Form edition_form() { return choice_form(names_in(kEditionNames)); }
Form sheet_form() { return choice_form(names_in(kSheetNames), {{"us letter", "letter"}}); }

Form tiles_form() {
  const auto clean = [](const Json& typed, const Reading& reading) {
    const std::string text = replaced(ascii_lowercase(scalar_text(typed, phrase("publish.tiles"))), "×", "x");
    const std::vector<std::string> counts = split(text, 'x');
    if (counts.size() != 2)
      throw InputError(phrase("publish.not_tiles", {{"text", text}}), phrase("publish.write_tiles"));
    const auto count = [&](const std::string& digits) {
      return whole_form(1, kMostTilesEachWay).clean(digits, reading).whole();
    };
    return Json(fmt::format("{}x{}", count(counts[0]), count(counts[1])));
  };
  return {clean};
}

Edition edition_of(const Json& kind, const Json& sheet, const Json& tiles) {
  Edition edition{chosen<EditionKind>(kEditionNames, kind)};
  const bool is_poster = edition.kind == EditionKind::poster;
  if (!sheet.is_null() && !is_poster && edition.kind != EditionKind::booklet)
    throw InputError(phrase("publish.idle_sheet"), phrase("publish.change_trim"), sheet.place);
  if (!tiles.is_null() && !is_poster) throw InputError(phrase("publish.idle_tiles"), {}, tiles.place);
  if (!sheet.is_null()) edition.paper = chosen<Edition::Paper>(kSheetNames, sheet);
  if (!tiles.is_null()) edition.tiles = {std::stoi(tiles.text), std::stoi(split(tiles.text, 'x')[1])};
  return edition;
}

void store_edition(const Edition& edition, Json& manifest) {
  if (edition.kind != EditionKind::ordinary) manifest.set("edition", kEditionNames[static_cast<int>(edition.kind)]);
  if (edition.paper) manifest.set("sheet", kSheetNames[static_cast<int>(*edition.paper)]);
  if (edition.tiles) manifest.set("tiles", fmt::format("{}x{}", edition.tiles->across, edition.tiles->down));
}

Edition restore_edition(const Json& manifest) {
  Diagnostics diagnostics;
  const auto read = [&](const char* key, const Form& form) {
    return manifest.has(key) ? form.read(manifest[key], {diagnostics, {}, key}) : Json();
  };
  const Json kind = read("edition", edition_form());
  const Json sheet = read("sheet", sheet_form());
  const Json tiles = read("tiles", tiles_form());
  diagnostics.stop_if_failed();
  return edition_of(kind, sheet, tiles);
}

}  // namespace mazebook::publish
