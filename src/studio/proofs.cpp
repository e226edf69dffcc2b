#include "studio/proofs.hpp"

#include <algorithm>
#include <set>

#include "layout/interior/checks.hpp"
#include "publish/cover.hpp"
#include "publish/picture_checks.hpp"

namespace mazebook::studio {
namespace {

void find_texts_with(std::string_view character, const Json& value, std::vector<Place>& places) {
  if (value.is(Json::Kind::text) && !value.is_path && !value.place.key.ends_with(Book::name_of(&Book::seed)) &&
      value.text.find(character) != std::string::npos)
    places.push_back(value.place);
  for (const Json& item : value.items) find_texts_with(character, item, places);
}

/// A title is on many pages, and its fault is worth saying once.
std::string without_page(const Message& message) {
  const Argument& fault = message["fault"];
  return (message.id == "layout.on_page" ? phrase(fault.text, fault.items) : message).english();
}

/// The key that asks for the font which gives this fault, if one does.
Place asking_for_font(const Diagnostic& fault, const Book& book, TextMeasurer& type) {
  for (const Section& section : book.sections) {
    for (const FontChoices* fonts : {&section.look->heading_font, &section.look->body_font}) {
      for (const Font& font : *fonts) {
        Diagnostics of_font;
        of_font.attempt({}, [&] { type.has_every_character(font, " "); });
        if (!of_font.failed() || of_font.all().front().message.english() != without_page(fault.message)) continue;
        if (!font.built_in) return section.place_of(&Section::look);
        return book.place_of(std::ranges::count(book.scripts, font.name) > 0 ? Member(&Book::scripts)
                                                                             : &Book::language);
      }
    }
  }
  return fault.place;
}

/// The typesetter knows the character that it lacks, but not whose words it is in.
std::vector<Diagnostic> at_their_keys(const Diagnostics& found, const Book& book, TextMeasurer& type) {
  std::vector<Diagnostic> faults;
  std::set<std::pair<std::string, std::string>> said;
  for (const Diagnostic& fault : found.all()) {
    std::vector<Place> places;
    for (const Remedy& remedy : fault.remedies) {
      if (remedy.action == Remedy::Action::remove_text) find_texts_with(remedy.value, book.keys, places);
    }
    const bool is_lost = fault.severity == Severity::error && fault.place.key.empty();
    if (places.empty()) places.push_back(is_lost ? asking_for_font(fault, book, type) : fault.place);
    for (const Place& place : places) {
      if (said.emplace(place.key, without_page(fault.message)).second) faults.emplace_back(fault).place = place;
    }
  }
  return faults;
}

}  // namespace

std::vector<Diagnostic> proof_interior(const Contents& contents, Painter& painter, const Tick& tick) {
  const Book& book = contents.book;
  const auto art_of = [&](int i) { return trace_puzzle(book, contents.plan[i], contents.puzzles[i]); };
  const int count = contents.pagination.page_count();
  Diagnostics diagnostics;
  for (int number = 1; number <= count && !diagnostics.full(); ++number) {
    tick();
    diagnostics.attempt({}, [&] {
      const Page page = compose_page(contents, number, art_of, painter.type);
      check_page(book, page, number, count, diagnostics);
      judge_pictures(book, page, book.rules().press, painter.pictures, diagnostics);
    });
  }
  book.labels.warn_of_english(diagnostics);
  return at_their_keys(diagnostics, book, painter.type);
}

std::vector<Diagnostic> proof_cover(const Contents& contents, Painter& painter) {
  Diagnostics diagnostics;
  diagnostics.attempt({}, [&] { cover_page(contents, painter, false, diagnostics); });
  return at_their_keys(diagnostics, contents.book, painter.type);
}

}  // namespace mazebook::studio
