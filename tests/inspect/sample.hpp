#pragma once

#include <map>

#include "inspect/inspect.hpp"
#include "support/workspace.hpp"

namespace mazebook::testing {

/// Each broken rule with its pages, as in "font: pages 3-4; layers".
std::string summary(const std::vector<Fault>& faults);

/// A PDF to plant faults in. As it is made, it is a 6x9 book that meets its printer's rules.
struct Sample {
  struct Page {
    std::string boxes;
    std::string content;
    std::string extra;  ///< More entries for the page's dictionary.
  };

  explicit Sample(Printer for_printer = Printer::kdp, int page_count = 32, bool bleed = false);

  /// From 1.
  Page& page(int number) { return pages.at(number - 1); }
  /// These add an object, and return a reference to it.
  std::string add(const std::string& object);
  std::string add_stream(const std::string& entries, const std::string& bytes);
  /// Adds a form XObject to the resources, under `name`.
  void add_form(const std::string& name, const std::string& content, const std::string& entries = "");

  /// With `padding` zero bytes after its objects.
  [[nodiscard]] std::string bytes(std::size_t padding = 0) const;
  [[nodiscard]] Inspection inspect(std::optional<Extent> trim = {}, std::optional<bool> bleed = {}) const;
  [[nodiscard]] std::string faults() const { return summary(inspect().faults); }
  [[nodiscard]] std::string content_faults() const {
    return summary(inspect_content({"sample.pdf", bytes()}, printer, paper));
  }

  Printer printer;
  Paper paper = Paper::white;
  std::vector<Page> pages;
  /// By kind, such as "Font". /T is a Type 3 font whose "a" is a square of half an em.
  std::map<std::string, std::string> resources;
  std::string catalogue;
  std::string info;
  std::vector<std::string> objects;
};

}  // namespace mazebook::testing
