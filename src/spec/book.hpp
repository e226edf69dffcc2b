#pragma once

#include <filesystem>
#include <optional>

#include "base/geometry.hpp"
#include "printing/printer.hpp"
#include "spec/labels.hpp"
#include "spec/section.hpp"

namespace mazebook::spec {

/// Each text is empty where its page is left out.
struct FrontMatter {
  bool title_page = true;
  std::string copyright;
  std::string dedication;
  std::string belongs_to;
  std::string how_to_play;
  bool contents = false;
  bool dividers = false;
};

struct CoverSpec {
  std::string blurb;
  std::optional<Asset> picture;
  bool text = true;
  std::optional<Colour> colour;
  std::optional<double> spine;
};

/// A spec, read and checked.
struct Book {
  Json keys;  ///< The clean spec, with defaults filled in.

  int format = 1;
  std::string title;
  std::string subtitle;
  std::string author;
  std::string seed;
  Extent trim;
  Printer printer = Printer::home;
  Paper paper = Paper::white;
  bool bleed = false;
  bool one_sided = false;
  bool solutions = true;
  std::optional<int> answers_per_page;
  int first_number = 1;
  int volume = 1;
  std::optional<int> total_pages;
  std::shared_ptr<const Template> look;
  FrontMatter front;
  std::string closing_title;
  std::string closing_text;
  Labels labels;
  CoverSpec cover;
  std::vector<Section> sections;

  [[nodiscard]] int maze_count() const;
  [[nodiscard]] const PrinterRules& rules() const { return rules_of(printer); }
  /// Whether all ink must be grey. A home printer makes its own greys.
  [[nodiscard]] bool black_ink() const { return rules().press && paper != Paper::colour; }
  /// Every file that the spec names, and those that its templates do.
  [[nodiscard]] std::vector<std::filesystem::path> files() const;
};

/// Paths in `typed` are relative to `folder`. Every mistake goes to `diagnostics`; after one, the book is good only
/// for finding more.
Book read_book(const Json& typed, const std::filesystem::path& folder, Diagnostics& diagnostics);

/// Sets the key at a dotted path, such as "sections.2.pages", to text from the command line. Text that is a JSON
/// object or list is read as one. `origin` names the option in messages.
void override_key(Json& typed, std::string_view path, const std::string& value, const std::string& origin);

}  // namespace mazebook::spec
