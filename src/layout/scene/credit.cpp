#include "layout/scene/credit.hpp"

#include "art/gallery.hpp"
#include "base/embedded.hpp"
#include "base/text.hpp"
#include "maze/mask.hpp"

namespace mazebook::layout {
namespace {

constexpr double kCreditType = 7;
constexpr std::string_view kShortCredit = "Pictures: Fluent Emoji © Microsoft, MIT License";

bool is_credited(const std::string& name) {
  const GalleryPicture* picture = find_picture(name);
  return picture != nullptr && picture->needs_credit();
}

bool is_credited(const std::shared_ptr<const Mask>& mask) {
  return mask && mask->kind == MaskKind::built_in && is_credited(mask->source);
}

/// The licence's own words, as running text.
std::string whole_notice() {
  const std::string_view licence = find_embedded(project_files(), "licences/fluent-emoji.txt").value_or("");
  const std::string terms(licence.substr(licence.find("Permission")));
  return std::string(kPictureCredit) + "\n" + trimmed(replaced(replaced(terms, "\n\n", " "), "\n", " "));
}

/// In any of its texts, and of a kind that no font sets.
bool has_emoji(const Json& value, Pen& pen, const Lettering& style) {
  for (const char32_t character : characters_of(value.text)) {
    if (character > 0x2000 && is_credited(utf8(character)) && pen.shows_pictures(utf8(character), style)) return true;
  }
  return std::ranges::any_of(value.items, [&](const Json& item) { return has_emoji(item, pen, style); });
}

int credit_page(const std::vector<PlannedPage>& pages) {
  for (const PageKind kind : {PageKind::copyright, PageKind::title, PageKind::puzzles, PageKind::answers}) {
    const auto found = std::ranges::find(pages, kind, &PlannedPage::kind);
    if (found != pages.end()) return static_cast<int>(found - pages.begin()) + 1;
  }
  return 0;
}

}  // namespace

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
         std::ranges::any_of(plan, [](const PlannedMaze& maze) {
           return is_credited(maze.recipe.mask) || is_credited(maze.recipe.settings.picture);
         });
}

void draw_picture_credit(Pen& pen, const Contents& contents, const PageFrame& frame, int number) {
  const std::vector<PlannedPage>& pages = contents.pagination.pages;
  if (number != credit_page(pages)) return;
  const Book& book = contents.book;
  const Lettering body_text = body_style(*book.look);
  if (!needs_picture_credit(book, contents.plan) && !has_emoji(book.keys, pen, body_text) &&
      !has_emoji(book.owner, pen, body_text))
    return;
  static const FontChoices font{"lato"};
  const Lettering style{&font, kCreditType, kBlack, 0, 1.2};
  const Rect& body = frame.body;
  const PageKind kind = pages[number - 1].kind;
  if (kind == PageKind::copyright) {
    const bool roomy = body.width * body.height > inches(3.5) * inches(6.5);
    pen.block(roomy ? whole_notice() : std::string(kPictureCredit), style,
              {body.x, body.y, body.width, 0.3 * body.height}, Align::left);
    return;
  }
  // The upper half of the footer's room is empty.
  const std::string line(kind == PageKind::title && body.width > inches(6.2) ? kPictureCredit : kShortCredit);
  const double drop = kind == PageKind::title ? 0.65 * (frame.content.bottom() - body.bottom()) : 0.9 * kCreditType;
  if (pen.fits(line, style, body.width)) {
    pen.line(line, style, {body.centre().x, body.bottom() + drop}, Align::centre, body.width);
  } else {
    pen.block(line, style, frame.content.without_top(body.height - 2.5 * kCreditType));
  }
}

}  // namespace mazebook::layout
