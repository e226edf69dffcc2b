#include "publish/listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "art/gallery.hpp"
#include "base/text.hpp"
#include "layout/cover/back.hpp"
#include "layout/cover/cover.hpp"
#include "layout/listing/listing.hpp"
#include "layout/page/walk.hpp"
#include "layout/scene/credit.hpp"
#include "publish/cover.hpp"
#include "publish/shop/checklist.hpp"
#include "render/images.hpp"
#include "render/pdf.hpp"

namespace mazebook::publish {
namespace {

constexpr double kLeastShopPixels = 2000;
constexpr std::size_t kSamplePuzzlePages = 4;

Page whole_page(const Contents& contents, int number, Painter& painter) {
  const auto art_of = [&](int index) {
    return trace_puzzle(contents.book, contents.plan[index], contents.puzzles[index]);
  };
  return compose_page(contents, number, art_of, painter.type);
}

Page trimmed_page(const Contents& contents, int number, Painter& painter) {
  Page page = whole_page(contents, number, painter);
  const Rect trim = page.sheet.trim;
  return cropped(std::move(page), trim);
}

/// One maze and its heading, cut out of their page, with a margin of blank paper.
Page cutting(const Contents& contents, const Position& position, Painter& painter) {
  const Rect part = position.slot.heading.joined_to(position.slot.maze).inset(-2);
  const Page cut = cropped(whole_page(contents, position.page, painter), part);
  std::optional<Rect> used;
  for_each_leaf(cut, [&](const Item& leaf, const Placing& placing) {
    if (const std::optional<Rect> ink = ink_bounds(leaf, placing)) used = used.value_or(*ink).joined_to(*ink);
  });
  const Rect kept = used.value_or(cut.sheet.trim);
  return cropped(cut, kept.inset(-0.06 * kept.width));
}

/// Each page that has one of the cover's mazes, and then others at even steps.
std::vector<int> pages_to_show(const Contents& contents, const Brief& brief) {
  constexpr std::size_t kSteps = 8;
  std::vector<int> mazes = brief.mazes;
  for (std::size_t step = 0; step < kSteps; ++step)
    mazes.push_back(static_cast<int>(step * contents.plan.size() / kSteps));
  std::vector<int> pages;
  for (const int maze : mazes) {
    const int page = contents.pagination.puzzle_pages[maze];
    if (pages.size() < kSteps && std::find(pages.begin(), pages.end(), page) == pages.end()) pages.push_back(page);
  }
  return pages;
}

Page puzzle_exhibit(const Contents& contents, int maze, Painter& painter) {
  const Position& position = contents.pagination.puzzles[maze].value();
  return contents.book.sections[contents.plan[maze].section].per_page == 1
             ? trimmed_page(contents, position.page, painter)
             : cutting(contents, position, painter);
}

std::vector<Exhibit> easy_and_hard(const Contents& contents, Painter& painter) {
  if (contents.plan.size() < 2) return {};
  const std::vector<int> ranked = easiest_first(contents);
  std::vector<Exhibit> pair;
  for (const int maze : {ranked.front(), ranked.back()})
    pair.push_back({puzzle_exhibit(contents, maze, painter), level_name(contents, maze)});
  return pair;
}

/// The puzzles of a few pages, and the page with the first one's answer.
std::string sample_pdf(const Contents& contents, std::vector<int> pages, int answered, Painter& painter) {
  const Book& book = contents.book;
  // A sample must not give the book away.
  const std::set<int> all(contents.pagination.puzzle_pages.begin(), contents.pagination.puzzle_pages.end());
  pages.resize(std::min({pages.size(), kSamplePuzzlePages, (all.size() + 1) / 2}));
  std::sort(pages.begin(), pages.end());
  if (const std::optional<Position>& answer = contents.pagination.answers[answered]) pages.push_back(answer->page);
  std::vector<Page> sheets;
  sheets.reserve(pages.size());
  for (const int page : pages) sheets.push_back(trimmed_page(contents, page, painter));
  if (owes_credit(sheets)) {
    const Rect foot = sheets.back().sheet.trim.inset(inches(0.25));
    Pen(sheets.back(), painter.type, book.rules(), foot)
        .block(std::string(kPictureCredit), credit_style(), foot, Align::centre, Anchor::bottom);
  }
  return render_pdf(sheets, painter,
                    {.title = book.title,
                     .author = book.author,
                     .ink = book.black_ink() ? ColourModel::grey : ColourModel::rgb,
                     .bookmarks = false});
}

/// The book of a class list as anyone might order it: each field shows its column's heading.
Project as_specimen(const Project& project) {
  Json cells = Json::object();
  for (const Json& cell : project.roster.pupils.front().cells.items) cells.set(cell.key, cell.key);
  cells.set("name", Labels({}, project.book.written(&Book::language))("name"));
  const Roster roster{{Roster::Pupil::plain(cells)}};
  const Json typed = without_whole_fields(project.typed);
  Project specimen = project.manifest.is_null() ? open_project(typed, project.book.source, {}, {}, roster)
                                                : open_edited(project.manifest, typed, project.book.source, {}, roster);
  specimen.roster = {};
  specimen.book.owner.clear();
  return specimen;
}

std::string description_of(const Contents& contents, const std::string& blurb, bool credited) {
  const Book& book = contents.book;
  std::string text;
  for (const std::string& line : {book.title, book.subtitle, book.author}) {
    if (!line.empty()) text += replaced(line, "\n", " ") + '\n';
  }
  if (!blurb.empty()) text += '\n' + blurb + '\n';
  std::vector<std::string> facts = facts_of(contents);
  facts.push_back(book.labels(
      "fact_pages", {{"count", contents.pagination.page_count()}, {"size", book.labels.page_size(book.trim)}}));
  text += "\n• " + joined(facts, "\n• ") + '\n';

  std::string sections;
  for (const Section& section : book.sections) {
    if (!section.title.empty() && book.sections.size() > 1)
      sections +=
          fmt::format("• {}: {}\n", section.title, book.labels("maze_count", {{"count", section.maze_count()}}));
  }
  if (!sections.empty()) text += '\n' + book.labels("contents") + '\n' + sections;
  if (credited) text += fmt::format("\n{}\n", kShortCredit);
  return text;
}

}  // namespace

Listing make_listing(const Project& project, const std::vector<Puzzle>& puzzles) {
  if (!project.roster.pupils.empty()) {
    const Project specimen = as_specimen(project);
    return make_listing(specimen, make_puzzles(specimen));
  }
  const Book& book = project.book;
  Listing listing;
  const Pagination pagination = checked_pagination(project, {}, listing.warnings);
  const Contents contents{book, project.plan, pagination, puzzles};
  Painter painter(book.source);
  Diagnostics diagnostics;
  CoverPanels cover = cover_panels(contents, painter, diagnostics);
  // KDP allows no web or e-mail address in a description, though a cover may have one.
  const std::string blurb =
      book.printer == Printer::kdp
          ? without_addresses(book.cover.blurb, book.cover.place_of(&CoverSpec::blurb), diagnostics)
          : book.cover.blurb;
  diagnostics.stop_if_failed();

  const Brief brief = brief_of(contents);
  const int typical = brief.mazes.front();
  const std::vector<int> pages = pages_to_show(contents, brief);
  ListingStock stock{std::move(cover.front), std::move(cover.spine)};
  for (const int page : pages) stock.pages.push_back(trimmed_page(contents, page, painter));
  stock.levels = easy_and_hard(contents, painter);
  if (book.solutions.wanted) {
    // A worksheet's answers are in a key of their own.
    const Pagination key =
        pagination.answers[typical] ? pagination : paginate(book, project.plan, {Part::key}, project.inserts);
    if (const std::optional<Position>& answer = key.answers[typical]) {
      stock.answers = {
          {puzzle_exhibit(contents, typical, painter), book.labels("maze", {{"number", project.plan[typical].number}})},
          {cutting({book, project.plan, key, puzzles}, *answer, painter), book.labels("solution")}};
    }
  }

  bool credited = false;
  const auto add_picture = [&](const std::string& name, const Page& page, double pixels_across) {
    credited = credited || owes_credit(page.items);
    listing.files.push_back(
        {name + ".png", render_png(page, painter, pixels_across / in_inches(page.sheet.media.width))});
  };
  for (const ShopPicture& picture : compose_listing(contents, stock, painter.type))
    add_picture(picture.name, picture.page, picture.pixels_across);
  add_picture("front", stock.front, std::ceil(kLeastShopPixels * std::max(book.trim.width / book.trim.height, 1.0)));
  listing.files.push_back({"sample.pdf", sample_pdf(contents, pages, typical, painter)});
  listing.files.push_back({"description.txt", description_of(contents, blurb, credited)});
  const Pitch pitch = pitch_for(contents, credited, diagnostics);
  listing.files.push_back({"description.html", pitch.description + '\n'});
  listing.files.push_back({"keywords.txt", joined(pitch.keywords, "\n") + '\n'});
  listing.files.push_back({"checklist.txt", checklist_for(contents, pitch)});
  listing.warnings.insert(listing.warnings.end(), diagnostics.all().begin(), diagnostics.all().end());
  if (credited) listing.files.push_back({kNoticeFile, picture_notice() + '\n'});
  return listing;
}

}  // namespace mazebook::publish
