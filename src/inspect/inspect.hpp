#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/message.hpp"
#include "printing/printer.hpp"

namespace mazebook::inspect {

/// The bytes are the caller's, and must outlive their use.
struct PdfFile {
  std::string name;
  std::string_view bytes;
};

/// What the caller's users know a request's settings by, for remedies that ask for them.
struct SettingNames {
  std::string trim = "the trim";
  std::string bleed = "the bleed";
};

struct InspectionRequest {
  PdfFile pdf;
  Printer printer = Printer::home;
  Paper paper = Paper::white;
  std::optional<Extent> trim;
  std::optional<bool> bleed;
  Binding binding = Binding::paperback;
  SettingNames names;
};

/// One broken rule. Where pages differ, the message describes the worst.
struct Fault {
  std::string rule;        ///< A short stable name, such as "margin".
  std::vector<int> pages;  ///< From 1; empty for the whole file.
  Message message;
  Message remedy;
};

struct Inspection {
  int pages = 0;
  Extent trim;
  bool bleed = false;
  std::vector<Fault> faults;
  std::vector<std::string> notes;      ///< Not failures.
  std::vector<std::string> unchecked;  ///< Rules that cannot be checked.
};

/// Checks any interior PDF against a printer's rules. Throws an InputError if the file cannot be read as a PDF or the
/// printer has no such binding or paper, and a std::runtime_error if `pdftoppm` is missing or fails. Any thread may
/// call `advance`, with a share of the whole.
Inspection inspect_pdf(const InspectionRequest& request, const std::function<void(double)>& advance = {});

/// Only what belongs to pages' content wherever they are placed (fonts, transparency, colour, thin lines, small type,
/// pictures, layers), with no rasterising. Colours that cannot be read without it break the rule "unread".
std::vector<Fault> inspect_content(const PdfFile& pdf, Printer printer, Paper paper);

/// Only the content and margins of `pages`, which must be in order, and the rules for blank pages.
std::vector<Fault> inspect_pages(const InspectionRequest& request, const std::vector<int>& pages,
                                 const std::vector<int>& blank_elsewhere);

/// The report that people read. It ends in a newline, and is safe for a terminal.
std::string to_text(const Inspection& inspection, Printer printer);

/// As in "page 3" and "pages 3-9, 12". `pages` must be in order.
Message describe_pages(const std::vector<int>& pages);

}  // namespace mazebook::inspect
