#include <fmt/format.h>

#include "base/text.hpp"
#include "inspect/findings.hpp"
#include "inspect/inspect.hpp"

namespace mazebook::inspect {
namespace {

std::string listed(std::string_view heading, const std::vector<std::string>& items) {
  std::string text = items.empty() ? "" : fmt::format("\n{}:\n", heading);
  for (const std::string& item : items) text += fmt::format("  - {}\n", printable(item));
  return text;
}

std::string verdict(const Inspection& inspection, const PrinterRules& rules) {
  const auto count = static_cast<long long>(inspection.faults.size());
  if (count > 0) return fmt::format("{} for {}.", counted(count, "fault"), rules.title);
  if (!rules.press) return fmt::format("No faults for {}.", rules.title);
  return fmt::format("No faults: in all that was checked, the file meets the published rules of {}.", rules.title);
}

}  // namespace

Message describe_pages(const std::vector<int>& pages) {
  std::vector<std::string> ranges;
  for (std::size_t first = 0, last = 0; first < pages.size(); first = ++last) {
    while (last + 1 < pages.size() && pages[last + 1] == pages[last] + 1) ++last;
    ranges.push_back(first == last ? std::to_string(pages[first]) : fmt::format("{}-{}", pages[first], pages[last]));
  }
  return phrase("inspect.pages", {{"count", pages.size()}, {"ranges", ranges}});
}

std::string to_text(const Inspection& inspection, Printer printer) {
  const PrinterRules& rules = rules_of(printer);
  std::string text = fmt::format("{}, {}, {} bleed\n", counted(inspection.pages, "page"),
                                 describe_size(inspection.trim), inspection.bleed ? "with" : "no");
  for (const Fault& fault : inspection.faults) {
    const std::string where = fault.pages.empty() ? "" : ", " + describe_pages(fault.pages).english();
    text += fmt::format("\n{}{}: {}\n  remedy: {}\n", fault.rule, where, printable(fault.message.english()),
                        printable(fault.remedy.english()));
  }
  text += listed("Notes", inspection.notes) + listed("Not checked", inspection.unchecked);
  if (!rules.sources.empty()) text += fmt::format("\nRules: {}.\n", rules.sources);
  return fmt::format("{}\n{}\n", text, verdict(inspection, rules));
}

}  // namespace mazebook::inspect
