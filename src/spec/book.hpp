#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "base/geometry.hpp"
#include "printing/pricing.hpp"
#include "spec/cover.hpp"
#include "spec/labels.hpp"
#include "spec/matter.hpp"
#include "spec/section.hpp"

namespace mazebook::spec {

/// The child whom a book is for.
struct Hero : Keyed<Hero> {
  static const KeyTable<Hero>& table();

  std::string name;
  Json picture;              ///< A clean name or path, or null.
  std::optional<Prop> prop;  ///< That picture.
};

/// A spec, read and checked. Its table also has the keys that sections inherit, under their members of Section.
struct Book : Keyed<Book> {
  static const KeyTable<Book>& table();

  Files source;
  /// The text of each file that decides mazes, as a theme does. A manifest stores them.
  std::map<std::filesystem::path, std::string> kept;

  FormatRules format = oldest_format();
  std::string title;
  std::string subtitle;
  std::string author;
  std::optional<int> year;
  std::string seed;
  Extent trim;
  Extent made_for;  ///< The trim that difficulty chooses sizes for.
  Printer printer = Printer::home;
  Binding binding = Binding::paperback;
  Paper paper = Paper::white;
  Market market = Market::us;
  std::optional<double> price;  ///< In the market's currency, before tax.
  bool bleed = false;
  bool one_sided = false;
  bool line_art = false;
  bool show_levels = true;
  Solutions solutions;
  int first_number = 1;
  int volume = 1;
  bool in_series = false;  ///< The spec gives a volume, or prints it.
  std::vector<Json> avoid;
  std::optional<int> total_pages;
  std::shared_ptr<const Template> look;
  std::shared_ptr<const Theme> theme;  ///< Or null.
  Hero hero;
  FrontMatter front;
  BackMatter back;
  std::string language;
  std::string word_language;  ///< Of the secret words that a section does not list.
  std::vector<std::string> scripts;
  Labels labels;
  CoverSpec cover;
  std::vector<Section> sections;
  bool accept_changes = false;

  // No key sets these: editions and class lists do.
  bool facing_pages = true;
  std::string owner;                        ///< The pupil whose book it is.
  std::vector<std::string> section_owners;  ///< In a whole class's key.

  [[nodiscard]] int maze_count() const;
  [[nodiscard]] const Solutions& solutions_of(int section) const {
    return sections[section].solutions ? *sections[section].solutions : solutions;
  }
  [[nodiscard]] bool has_answers() const {
    return std::any_of(sections.begin(), sections.end(), [&](const Section& section) {
      return section.solutions ? section.solutions->wanted : solutions.wanted;
    });
  }
  [[nodiscard]] const PrinterRules& rules() const { return rules_of(printer, binding); }
  [[nodiscard]] Product product() const { return {printer, binding, paper, trim}; }
  [[nodiscard]] bool binds_right() const { return format.binds_by_language && facing_pages && labels.right_to_left(); }

  /// Whether all ink must be grey. A home printer makes its own greys.
  [[nodiscard]] bool black_ink() const { return rules().press && !is_colour(paper); }
  /// Whether pictures and scenery are outlines to colour.
  [[nodiscard]] bool draws_line_art() const { return line_art || black_ink(); }
  [[nodiscard]] bool is_large_print() const { return look->type.small >= 16; }
  /// What a rule does that a book of an earlier release may break. It stops a spec, but never refuses a manifest.
  [[nodiscard]] Severity new_rule() const { return source->is_manifest() ? Severity::warning : Severity::error; }
  /// Every file that the spec names, and those that its templates do.
  [[nodiscard]] std::vector<std::filesystem::path> files() const;
  /// Reads a file that decides mazes, and keeps its text.
  const std::string& keep(const std::filesystem::path& file, std::size_t limit);
};

/// Found before the other keys are read, since it decides what some of them mean.
const FormatRules& format_of(const Json& typed);

/// Every mistake goes to `diagnostics`; after one, the book is good only for finding more.
Book read_book(const Json& typed, Files source, Diagnostics& diagnostics);

}  // namespace mazebook::spec
