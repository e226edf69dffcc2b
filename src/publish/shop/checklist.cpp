#include "publish/shop/checklist.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "art/gallery.hpp"
#include "base/text.hpp"
#include "layout/cover/barcode.hpp"
#include "layout/cover/cover.hpp"
#include "maze/mask.hpp"
#include "publish/sums.hpp"
#include "spec/values.hpp"

namespace mazebook::publish {
namespace {

/// Pictures that are built in and are not Microsoft's were drawn by a model.
bool is_own_drawing(const std::string& name) {
  const GalleryPicture* picture = find_picture(name);
  return picture == nullptr || !picture->needs_credit();
}

bool has_own_drawing(const Theme& theme) {
  const auto is_own = [](const Prop& prop) { return prop.built_in && !prop.needs_credit; };
  const auto in_scene = [&](const Scene& scene) { return is_own(scene.hero) || is_own(scene.goal); };
  const auto in_scenery = [&](const Scenery& one) {
    return std::ranges::any_of(std::array{&one.sun, &one.landmarks, &one.floating, &one.tall, &one.low},
                               [&](const std::vector<Prop>* props) { return std::ranges::any_of(*props, is_own); });
  };
  return std::ranges::any_of(theme.cast, is_own) || std::ranges::any_of(theme.scenes, in_scene) ||
         std::ranges::any_of(theme.sceneries, in_scenery);
}

bool has_own_drawing(const Contents& contents) {
  const auto is_own_mask = [](const std::shared_ptr<const Mask>& mask) {
    return mask && mask->kind == MaskKind::built_in && (!mask->subject || is_own_drawing(mask->source));
  };
  return std::ranges::any_of(contents.plan, [&](const PlannedMaze& maze) {
    const Section& section = contents.book.sections[maze.section];
    const auto is_own_mark = [&](const Asset& mark) {
      return mark.built_in && (!section.look->from_gallery || is_own_drawing(mark.name));
    };
    return is_own_mask(maze.recipe.mask) || is_own_mask(maze.recipe.settings.picture) ||
           (section.theme && has_own_drawing(*section.theme)) ||
           std::ranges::any_of(section.look->pictures, [&](const PicturePair& pair) {
             return is_own_mark(pair.start) || is_own_mark(pair.finish);
           });
  });
}

class Checklist {
 public:
  Checklist(const Contents& contents, const Pitch& pitch)
      : contents_(contents), book_(contents.book), pitch_(pitch), pages_(contents.pagination.page_count()) {}

  std::string write() && {
    if (!book_.rules().press) {
      text_ =
          "This book is set up for a home printer. To sell it on paper, set \"printer\" to kdp, lulu or ingram,\n"
          "and make the listing again.\n";
    } else {
      text_ = fmt::format(
          "{}'s form, answered for this book.\nForms and rules change: where the form differs, it is right.\n",
          book_.rules().title);
    }
    warn();
    describe();
    if (book_.rules().press) specify();
    declare();
    if (book_.rules().press) price();
    return std::move(text_);
  }

 private:
  [[nodiscard]] bool is(Printer printer) const { return book_.printer == printer; }
  void heading(std::string_view words) { text_ += fmt::format("\n{}\n", words); }

  /// Lines after the first are indented under it.
  void answer(std::string_view question, const std::string& words) {
    text_ += fmt::format("  {:<22}{}\n", question, replaced(words, "\n", '\n' + std::string(24, ' ')));
  }

  void warn() {
    if (is(Printer::lulu)) {
      heading("BEFORE YOU START");
      answer("Goal",
             "Print it for yourself, or sell it in Lulu's own bookstore or through Lulu Direct.\n"
             "Leave Global Distribution off: it does not take puzzle books.");
    } else if (is(Printer::ingram)) {
      heading("BEFORE YOU START");
      answer("Distribution",
             "IngramSpark's catalogue policy refuses content made by automated means, as these mazes are.\n"
             "It may not distribute this book. Read the policy, and ask before you pay for anything.");
    } else if (is(Printer::kdp)) {
      heading("BEFORE YOU START");
      answer("New titles", "KDP limits how many an account may create in a short time. Spread a series over weeks.");
    }
  }

  [[nodiscard]] std::string language() const {
    const Language* known = find_language(book_.language.empty() ? "en" : book_.language);
    std::string name = known != nullptr ? known->name : book_.language;
    const std::string code = split(book_.language, '-').front();
    if (!is(Printer::kdp) || code.empty() ||
        std::string_view("en de es fr it nl pt sv").find(code) != std::string_view::npos)
      return name;
    return name + (code == "tr" || code == "zh"
                       ? ". KDP does not print books in this language: use another printer."
                       : ". KDP prints only some languages: see that its list has this one, for this binding.");
  }

  void describe() {
    const auto or_else = [](const std::string& text, const std::string& otherwise) {
      return text.empty() ? otherwise : replaced(text, "\n", " ");
    };
    heading("DETAILS");
    answer("Language", language());
    answer("Title", or_else(book_.title, ""));
    answer("Subtitle", or_else(book_.subtitle, "Leave it empty, as the cover has none."));
    answer("Series", book_.in_series ? fmt::format("Number {} in its series.", book_.volume) : "None");
    answer("Edition", "Leave it empty, unless you have published this book before.");
    answer("Author",
           or_else(book_.author, "The form needs one. Set \"author\" and build again, so that the cover agrees."));
    answer("Description", std::string(is(Printer::kdp) ? "Paste description.html into the editor's Source view."
                                                       : "description.html, or the plain description.txt.") +
                              (pitch_.in_english ? "\nIt and the keywords are in English: translate them." : ""));
    answer("Rights", "Choose that you hold the rights. It is not in the public domain.");
    answer("Adult content", "No");
    answer("Audience", pitch_.ages
                           ? fmt::format("Children. Reading age {} to {}.", pitch_.ages->first, pitch_.ages->second)
                           : "General. Leave the reading age empty.");
    if (is(Printer::kdp)) answer("Marketplace", capitalised(std::string(place_name(book_.market))));
    answer("Categories",
           joined(pitch_.categories, "\n") + "\nThese are suggestions. Take the nearest that the form offers.");
    if (is(Printer::kdp))
      answer("Low-content book", "No. A puzzle book is not low-content, and ticking it loses the free ISBN.");
    answer("Large print", book_.is_large_print() ? "Yes" : "No");
    answer("Keywords", joined(pitch_.keywords, "\n"));
  }

  [[nodiscard]] std::string barcode() const {
    if (book_.rules().adds_barcode)
      return fmt::format("The cover has none of its own. {} prints one in the white space.", book_.rules().title);
    if (prints_barcode(book_)) return "It is on the cover, since Lulu adds none.";
    if (book_.format.own_barcodes)
      return "None. Lulu adds none: with an ISBN, set \"front_matter.isbn\", and the cover has it.";
    return "Lulu adds none, so the cover's white box stays empty. In format 3 the cover has\nthe ISBN's barcode, or no "
           "box.";
  }

  void specify() {
    constexpr std::array<std::string_view, 4> kInks{"Black and white, on white paper",
                                                    "Black and white, on cream paper", "Premium colour, on white paper",
                                                    "Standard colour, on white paper"};
    heading("CONTENT");
    answer("ISBN", book_.front.isbn.empty()
                       ? "Take the printer's free one or give your own. Then set \"front_matter.isbn\" and build again."
                       : book_.front.isbn);
    answer("Binding", capitalised(kBindingNames[static_cast<int>(book_.binding)]));
    answer("Ink and paper", std::string(kInks[static_cast<int>(book_.paper)]));
    answer("Trim size", Labels().page_size(book_.trim));
    answer("Bleed", book_.bleed ? "Bleed" : "No bleed");
    answer("Page count", std::to_string(pages_));
    answer("Reading direction", book_.binds_right() ? "Right to left" : "Left to right");
    answer("Cover finish", pitch_.ages ? "Either. Glossy wipes clean." : "Either");
    answer("Manuscript", "The book's PDF. Pencil a few mazes in a proof copy before you publish.");
    if (const std::optional<double> spine = spine_of(book_, pages_)) {
      const Extent sheet = frame_cover(book_, pages_).media;
      answer("Cover", fmt::format("Upload the cover's PDF: {:.3f} x {:.3f} in{}.", in_inches(sheet.width),
                                  in_inches(sheet.height),
                                  *spine > 0 ? fmt::format(", with a spine of {:.3f} in", in_inches(*spine)) : ""));
    } else {
      answer("Cover", "Copy the spine's width from their template into \"cover.spine\", and then make the cover.");
    }
    answer("Barcode", barcode());
  }

  [[nodiscard]] std::vector<std::string> model_texts() const {
    const auto any_section = [&](auto test) { return std::ranges::any_of(book_.sections, test); };
    std::vector<std::string> texts;
    if (any_section([](const Section& one) { return one.theme && !one.has(&Section::captions); }))
      texts.emplace_back("the lines of story");
    if (book_.written(&Book::title).text.empty()) texts.emplace_back("the title");
    const bool has_tasks = !std::ranges::all_of(contents_.plan, is_classic, &PlannedMaze::recipe);
    if (has_tasks || book_.front.written(&FrontMatter::how_to_play).flag) texts.emplace_back("the instructions");
    if (book_.back.written(&BackMatter::certificate).flag) texts.emplace_back("the certificate");
    return texts;
  }

  void declare() {
    const std::vector<std::string> texts = model_texts();
    const bool drawn = has_own_drawing(contents_);
    const Language* language = find_language(book_.language);
    const bool translated = language != nullptr && language != &english();
    heading("AI-GENERATED CONTENT");
    answer("Any at all", drawn || translated || !texts.empty() ? "Yes" : "No, unless your own words or pictures are.");
    answer("Mazes", "Not AI-generated: an algorithm made them.");
    answer("Text", texts.empty()
                       ? "None, beyond headings such as \"Solutions\"."
                       : fmt::format("Yes, some sections. A language model wrote {}.", joined(texts, " and ")));
    answer("Images",
           drawn ? "Yes, some. A language model drew those built-in pictures and outlines that are not\nMicrosoft's "
                   "Fluent Emoji."
                 : "None inside. If the cover shows a theme's scenery, answer yes: a language model drew some of it.");
    answer("Translations",
           translated ? "Yes. A language model translated the printed words, and no native speaker has read them."
                      : "None");
    answer("Your own", "Add any words or pictures of yours that a model made.");
  }

  void price() {
    heading("RIGHTS AND PRICE");
    answer("Territories", "All, unless you have given some to another publisher.");
    if (!is(Printer::kdp)) return answer("Price", "Take the printing cost from the printer's own calculator.");
    answer("List price", book_.price ? describe_money(static_cast<int>(std::lround(*book_.price * 100)), book_.market)
                                     : "Yours to choose. Set \"price\" to see the royalty here.");
    for (const auto& [name, words] : describe_sums(book_, pages_)) answer(name, capitalised(words));
  }

  const Contents& contents_;
  const Book& book_;
  const Pitch& pitch_;
  int pages_;
  std::string text_;
};

}  // namespace

std::string checklist_for(const Contents& contents, const Pitch& pitch) { return Checklist(contents, pitch).write(); }

}  // namespace mazebook::publish
