#include "layout/scene/credit.hpp"

#include "art/gallery.hpp"
#include "base/embedded.hpp"
#include "base/text.hpp"
#include "maze/mask.hpp"

namespace mazebook::layout {
namespace {

constexpr double kCreditType = 7;

Lettering credit_lettering() {
  static const FontChoices font{"lato"};
  return {&font, kCreditType, kBlack, 0, 1.2};
}

bool is_credited(const std::string& name) {
  const GalleryPicture* picture = find_picture(name);
  return picture != nullptr && picture->needs_credit();
}

bool is_credited(const std::shared_ptr<const Mask>& mask) {
  return mask && mask->kind == MaskKind::built_in && is_credited(mask->source);
}

bool is_credited(const Recipe& recipe) { return is_credited(recipe.mask) || is_credited(recipe.settings.picture); }

/// In any of its texts, and of a kind that no font sets.
bool has_emoji(const Json& value, Pen& pen, const Lettering& style) {
  for (const char32_t character : characters_of(value.text)) {
    if (character > 0x2000 && is_credited(utf8(character)) && pen.shows_pictures(utf8(character), style)) return true;
  }
  return std::ranges::any_of(value.items, [&](const Json& item) { return has_emoji(item, pen, style); });
}

}  // namespace

std::string picture_notice() {
  const std::string_view licence = find_embedded(project_files(), "licences/fluent-emoji.txt").value_or("");
  const std::string terms(licence.substr(licence.find("Permission")));
  return std::string(kPictureCredit) + "\n" + trimmed(replaced(replaced(terms, "\n\n", " "), "\n", " "));
}

bool owes_credit(const std::vector<Item>& drawn) {
  return std::ranges::any_of(drawn, [](const Item& item) {
    const auto* group = std::get_if<Group>(&item);
    return group != nullptr && (group->needs_credit || owes_credit(group->items));
  });
}

bool owes_credit(const std::vector<Page>& drawn) {
  return std::ranges::any_of(drawn, [](const Page& page) { return owes_credit(page.items); });
}

void note_pictures_of(const Recipe& recipe, Pen& pen) {
  // An outline that is not fitted is a classic one, though an emoji may have its name.
  if (is_credited(recipe) && (!recipe.mask || recipe.mask->subject)) pen.add(Group{.needs_credit = true});
}

bool needs_picture_credit(const Book& book, const MazePlan& plan) {
  if (!book.format.gallery) return false;
  const auto shows_any = [](const std::shared_ptr<const Theme>& theme, const Template& look) {
    return (theme && theme->needs_credit()) || std::ranges::any_of(look.pictures, [](const PicturePair& pair) {
             return (pair.start.built_in && is_credited(pair.start.name)) ||
                    (pair.finish.built_in && is_credited(pair.finish.name));
           });
  };
  return shows_any(book.theme, *book.look) ||
         std::ranges::any_of(book.sections, [&](const Section& one) { return shows_any(one.theme, *one.look); }) ||
         std::ranges::any_of(plan, [](const PlannedMaze& maze) { return is_credited(maze.recipe); });
}

int credit_page(const Pagination& pagination) {
  const std::vector<PlannedPage>& pages = pagination.pages;
  for (const PageKind kind : {PageKind::copyright, PageKind::title, PageKind::puzzles, PageKind::answers}) {
    const auto found = std::ranges::find(pages, kind, &PlannedPage::kind);
    if (found != pages.end()) return static_cast<int>(found - pages.begin()) + 1;
  }
  return 0;
}

bool is_credited_on(int number, const Contents& contents, Pen& pen) {
  if (number != credit_page(contents.pagination)) return false;
  const Book& book = contents.book;
  const Lettering body_text = body_style(*book.look);
  return contents.owes_credit || owes_credit(pen.page().items) || needs_picture_credit(book, contents.plan) ||
         has_emoji(book.keys, pen, body_text) || has_emoji(book.owner, pen, body_text);
}

void draw_copyright_page(Pen& pen, const Book& book, const Rect& body, bool credited) {
  Rect own = body.without_top(0.3 * body.height);
  if (credited && book.format.full_copyright_page) {
    const Rect notice = pen.block(picture_notice(), credit_lettering(), body, Align::centre, Anchor::bottom);
    own = body.without_bottom(notice.height + 2 * kCreditType);
  }
  pen.block(book.front.copyright, small_style(*book.look), own, Align::centre, Anchor::bottom);
  if (!credited || book.format.full_copyright_page) return;
  const bool roomy = body.width * body.height > inches(3.5) * inches(6.5);
  pen.block(roomy ? picture_notice() : std::string(kPictureCredit), credit_lettering(),
            {body.x, body.y, body.width, 0.3 * body.height}, Align::left);
}

void draw_credit_line(Pen& pen, const PageFrame& frame, PageKind kind) {
  const Lettering style = credit_lettering();
  const Rect& body = frame.body;
  // The upper half of the footer's room is empty.
  const std::string line(kind == PageKind::title && body.width > inches(6.2) ? kPictureCredit : kShortCredit);
  const double drop = kind == PageKind::title ? 0.65 * (frame.content.bottom() - body.bottom()) : 0.9 * kCreditType;
  if (pen.fits(line, style, body.width)) {
    pen.line(line, style, {body.centre().x, body.bottom() + drop}, Align::centre, body.width);
  } else {
    pen.block(line, style, frame.content.without_top(body.height - 2.5 * kCreditType));
  }
}

Page with_credit(Page page, TextMeasurer& measurer) {
  if (!owes_credit(page.items)) return page;
  const Rect room = page.sheet.trim.inset(3);
  Pen pen(page, measurer, rules_of(Printer::home), room);
  Rect taken;
  Group line = pen.record(
      [&] { taken = pen.block(std::string(kShortCredit), credit_lettering(), room, Align::centre, Anchor::bottom); });
  pen.fill(Path::rectangle(taken.inset(-3, -0.5), 3), kWhite);
  pen.add(std::move(line));
  return page;
}

}  // namespace mazebook::layout
