#include "inspect/findings.hpp"

#include <fmt/format.h>

namespace mazebook::inspect {
namespace {

double rounded_inches(double points) { return std::round(in_inches(points) * 1000) / 1000; }

}  // namespace

void Findings::add(bool is_fault, int page, Finding finding) {
  auto entry = std::find_if(entries_.begin(), entries_.end(), [&](const Entry& known) {
    return known.is_fault == is_fault && known.worst.rule == finding.rule;
  });
  if (entry == entries_.end()) {
    entry = entries_.insert(entry, {is_fault, std::move(finding)});
  } else if (finding.badness > entry->worst.badness) {
    entry->worst = std::move(finding);
  }
  if (page != kWholeFile) entry->pages.insert(page);
}

std::vector<Fault> Findings::faults() const {
  std::vector<Fault> faults;
  for (const auto& [is_fault, worst, pages] : entries_) {
    if (is_fault) faults.push_back({worst.rule, {pages.begin(), pages.end()}, worst.message, worst.remedy});
  }
  return faults;
}

std::vector<std::string> Findings::notes() const {
  std::vector<std::string> notes;
  for (const auto& [is_fault, worst, pages] : entries_) {
    if (is_fault) continue;
    std::string note = worst.message;
    if (!pages.empty()) note += fmt::format(" ({})", describe_pages({pages.begin(), pages.end()}));
    notes.push_back(worst.remedy.empty() ? note : fmt::format("{}: {}", note, worst.remedy));
  }
  return notes;
}

std::string describe_length(double points) { return fmt::format("{:g} in", rounded_inches(points)); }

std::string describe_size(Extent size) {
  return fmt::format("{:g} x {}", rounded_inches(size.width), describe_length(size.height));
}

}  // namespace mazebook::inspect
