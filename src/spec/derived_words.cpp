#include "spec/derived_words.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

namespace mazebook::spec {
namespace {

bool has_several_themes(const Book& book) {
  return std::ranges::any_of(book.sections,
                             [&](const Section& section) { return section.theme != book.sections.front().theme; });
}

/// Nothing for a book of plain mazes.
std::string title_by_contents(const Book& book) {
  bool all_arithmetic = true;
  std::set<std::string> kinds;
  for (const Section& section : book.sections) {
    for (const Section& variant : section.variants()) {
      const Recipe& recipe = variant.common;
      kinds.insert(recipe.kind);
      all_arithmetic = all_arithmetic && (recipe.settings.count_by > 0 || !recipe.settings.operations.empty());
    }
  }
  if (all_arithmetic) return book.labels("title_maths");
  if (book.is_large_print()) return book.labels("title_large_print");
  return kinds.size() > 1 ? book.labels("title_puzzles") : "";
}

/// "Easy", or "Easy to Medium". Nothing where a given size makes the levels relative.
std::string heading_by_levels(const Section& section, const Labels& labels) {
  if (!section.difficulty || !section.sizes.empty()) return {};
  std::string_view first = kLevelNames[tier_of(section.difficulty->lowest)];
  std::string_view last = kLevelNames[tier_of(section.difficulty->highest)];
  if (section.difficulty->course == Difficulty::Course::falling) std::swap(first, last);
  return labels.levels(first, last);
}

void derive_headings(Book& book) {
  const bool by_theme = has_several_themes(book);
  std::vector<std::string> headings;
  for (const Section& section : book.sections) {
    if (by_theme && section.theme && !section.theme->title.empty()) {
      headings.push_back(section.theme->title);
    } else {
      // A worksheet is headed by its book's title, which says more than a level does.
      headings.push_back(section.look->name_line || !book.show_levels ? "" : heading_by_levels(section, book.labels));
    }
  }
  for (std::size_t i = 0; i < headings.size(); ++i) {
    Section& section = book.sections[i];
    if (!section.has(&Section::title) && std::ranges::count(headings, headings[i]) == 1) section.title = headings[i];
  }
}

}  // namespace

void derive_words(Book& book) {
  if (book.sections.size() > 1) derive_headings(book);
  if (!book.written(&Book::title).text.empty()) return;
  if (has_several_themes(book)) {
    book.title = book.labels("title_adventures");
    if (!book.has(&Book::subtitle)) book.subtitle.clear();
  } else if (book.title.empty()) {
    book.title = title_by_contents(book);
  }
}

}  // namespace mazebook::spec
