#include "spec/keys.hpp"

#include "spec/book.hpp"
#include "spec/language.hpp"
#include "spec/picture_form.hpp"
#include "spec/scripts.hpp"
#include "spec/values.hpp"

namespace mazebook::spec {
namespace {

/// A section has no fallbacks of its own: it takes the top of the spec's.
Row<Book> sections_row() {
  std::vector<Key> keys = Section::table().keys();
  for (Key& key : keys) key.fallback = {};
  Row<Book> row({"sections", list_form(object_form(std::move(keys)), 1000),
                 "The parts of the book. Without it the book is one section"},
                &Book::sections, 0, Afterward());
  row.inner = Section::table().rows();
  return row;
}

Form format_form() {
  std::vector<int> numbers;
  for (const FormatRules& format : all_formats()) numbers.push_back(format.number);
  return whole_choice_form(std::move(numbers));
}

std::vector<Row<Book>> book_rows() {
  std::vector<Row<Book>> rows{
      Key{"$schema", text_form(), "Where editors find the schema"},
      {{"format", format_form(), "The version of the spec's format. It fixes the mazes for good",
        oldest_format().number},
       &Book::format,
       kDecidesPlan,
       [](const Json& clean) { return *find_format(clean.whole()); }},
      {{"title", text_form(), "The book's title"}, &Book::title},
      {{"subtitle", text_form(), "A line under the title"}, &Book::subtitle},
      {{"author", text_form(), "The author or publisher"}, &Book::author},
      {{"year", whole_form(1900, 2999), "The year of publication, for the copyright line"}, &Book::year},
      {{"seed", seed_form(), "A whole number or text. Another seed gives other mazes", "0"},
       &Book::seed,
       kDecidesChoice},
      {{"trim", trim_form(), "The page size: letter, a4, a5, 6x9 (inches) or 170x240mm", "letter"},
       &Book::trim,
       0,
       from_text(parse_trim)},
      {{"made_for", trim_form(),
        "The trim that difficulty chooses sizes for. Set it to keep the mazes in another trim"},
       &Book::made_for,
       kDecidesPlan | kFormat2,
       from_text(parse_trim)},
      {{"printer", printer_form(), "Whose rules the PDF meets", "home"},
       &Book::printer,
       0,
       from_name<Printer>(kPrinterNames)},
      {{"paper", paper_form(), "White and cream take black ink", "white"},
       &Book::paper,
       0,
       from_name<Paper>(kPaperNames)},
      {{"binding", binding_form(), "Paperback by default. KDP and Lulu make hardcovers, and Lulu coil-bound books"},
       &Book::binding,
       0,
       from_name<Binding>(kBindingNames)},
      {{"market",
        choice_form(names_in(kMarketNames),
                    {{"usa", "us"}, {"gb", "uk"}, {"europe", "eu"}, {"canada", "ca"}, {"australia", "au"}}),
        "Where KDP's cost and royalty are reckoned; us by default"},
       &Book::market,
       0,
       from_name<Market>(kMarketNames)},
      {{"price", advising(number_form(0, 10'000), phrase("spec.give_amount_alone")),
        "The list price before tax, for the royalty"},
       &Book::price},
      {{"bleed", flag_form(), "Pages larger than the trim, for art that runs to the edge", false}, &Book::bleed},
      {{"one_sided", flag_form(), "No maze on the back of a puzzle page", false}, &Book::one_sided},
      {{"line_art", flag_form(), "Pictures as outlines to colour, as they always are in black ink"},
       &Book::line_art,
       kFormat2},
      {{"show_levels", flag_form(), "Prints how hard the mazes are. Not by default where a class list sets that"},
       &Book::show_levels},
      {{"solutions", Solutions::form(), "The answers at the back, or false for none", true},
       &Book::solutions,
       0,
       Solutions::of},
      {{"first_number", whole_form(0, kHighestFirstNumber), "The first maze's number", 1},
       &Book::first_number,
       kDecidesPlan},
      {{"volume", whole_form(1, kMostVolumes),
        "The place in a series, printed for {volume} in titles. No maze of an earlier volume appears", 1},
       &Book::volume,
       kDecidesChoice},
      {{"avoid", either_form({path_form(), list_form(path_form(), kMostVolumes, true)}),
        "Manifests of books whose mazes must not appear"},
       &Book::avoid,
       kDecidesPlan},
      {{"total_pages", whole_form(1, 5 * kMostMazesInBook), "Pads with a few notes pages to this count"},
       &Book::total_pages},
      {{"hero", Hero::table().form(), "The child whom the book is for"}, &Book::hero, kFormat3},
      {{"front_matter", FrontMatter::table().form(), "Pages before the puzzles"}, &Book::front},
      {{"back_matter", BackMatter::table().form(), "Pages after the solutions"}, &Book::back},
      {{"labels", labels_form(), "Replaces the words that the program prints"}, &Book::labels, 0, Afterward()},
      {{"language", language_form(), "The language of the printed words, as a tag such as de or pt-BR"},
       &Book::language},
      {{"word_language", choice_form(language_codes()),
        "The language of the built-in secret words; by default the book's"},
       &Book::word_language,
       kDecidesPlan | kFormat2},
      {{"scripts", cycle_form(choice_form(script_names()), 8), "Scripts to take from Noto's font packages, as chinese"},
       &Book::scripts},
      {{"cover", CoverSpec::table().form(), "The wraparound cover"}, &Book::cover},
      {{"accept_changes", flag_form(), "Goes on as a new book where a manifest's font, picture or PDF has changed"},
       &Book::accept_changes},
  };
  for (const AnyRow& shared : Section::table().rows()) {
    if (!shared.is(kInherited)) continue;
    Row<Book>& row = rows.emplace_back(shared.key, shared.traits);
    row.members = shared.members;
    row.inner = shared.inner;
  }
  rows.push_back(sections_row());
  return rows;
}

Form make_spec_form() {
  Form form = Book::table().form();
  // Without "pages" at the top, every section needs its own, or else "reuse".
  const std::string& sections = Book::name_of(&Book::sections);
  const Json has_pages = Json::object({{"required", Json::list({Section::name_of(&Section::pages)})}});
  const Json has_reuse = Json::object({{"required", Json::list({Section::name_of(&Section::reuse)})}});
  form.schema.set("if", has_pages);
  form.schema.set(
      "else",
      Json::object(
          {{"required", Json::list({sections})},
           {"properties",
            Json::object(
                {{sections,
                  Json::object({{"items", Json::object({{"anyOf", Json::list({has_pages, has_reuse})}})}})}})}}));
  return form;
}

}  // namespace

const KeyTable<Book>& Book::table() {
  static const KeyTable<Book> table(book_rows());
  return table;
}

const KeyTable<Hero>& Hero::table() {
  static const KeyTable<Hero> table{
      {{"name", text_form(), "It goes into the stories, and into the title if none is given"}, &Hero::name},
      {{"picture", picture_form({"svg"}), "The hero of every scene"}, &Hero::picture}};
  return table;
}

Form printer_form() {
  return choice_form(names_in(kPrinterNames), {{"ingramspark", "ingram"}, {"amazon", "kdp"}, {"amazon kdp", "kdp"}});
}

Form paper_form() {
  return choice_form(names_in(kPaperNames), {{"color", "colour"},
                                             {"creme", "cream"},
                                             {"premium colour", "colour"},
                                             {"premium color", "colour"},
                                             {"standard color", "standard-colour"}});
}

Form binding_form() {
  return choice_form(
      names_in(kBindingNames),
      {{"casewrap", "hardcover"}, {"hardback", "hardcover"}, {"softcover", "paperback"}, {"spiral", "coil"}});
}

const Form& spec_form() {
  static const Form form = make_spec_form();
  return form;
}

Json schema_of(const Form& form, std::string_view title) {
  Json schema = Json::object({{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}});
  for (const Json& member : form.schema.items) schema.set(member.key, member);
  return schema;
}

}  // namespace mazebook::spec
