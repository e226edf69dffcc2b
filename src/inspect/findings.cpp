#include "inspect/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"

namespace mazebook::inspect {
namespace {

constexpr std::size_t kMostNamed = 8;

Message message_of(const Finding& finding) {
  return finding.names.empty() ? finding.message
                               : phrase("inspect.naming", {{"fault", finding.message}, {"names", finding.names}});
}

double rounded_inches(double points) { return std::round(in_inches(points) * 1000) / 1000; }

}  // namespace

Findings::Entry& Findings::enter(bool is_fault, Finding finding) {
  const auto entry = std::find_if(entries_.begin(), entries_.end(), [&](const Entry& known) {
    return known.is_fault == is_fault && known.worst.rule == finding.rule;
  });
  if (entry == entries_.end()) return entries_.emplace_back(Entry{is_fault, std::move(finding)});
  std::vector<Message> names = std::move(entry->worst.names);
  for (const Message& name : finding.names) {
    if (names.size() <= kMostNamed && std::find(names.begin(), names.end(), name) == names.end())
      names.push_back(names.size() < kMostNamed ? name : phrase("inspect.and_others"));
  }
  if (finding.badness > entry->worst.badness) entry->worst = std::move(finding);
  entry->worst.names = std::move(names);
  return *entry;
}

void Findings::add(bool is_fault, int page, Finding finding) {
  Entry& entry = enter(is_fault, std::move(finding));
  if (page != kWholeFile) entry.pages.insert(page);
}

void Findings::merge(const Findings& later) {
  unread_.insert(later.unread_.begin(), later.unread_.end());
  for (const auto& [is_fault, worst, pages] : later.entries_)
    enter(is_fault, worst).pages.insert(pages.begin(), pages.end());
}

std::vector<Fault> Findings::faults() const {
  std::vector<Fault> faults;
  for (const auto& [is_fault, worst, pages] : entries_) {
    if (is_fault) faults.push_back({worst.rule, {pages.begin(), pages.end()}, message_of(worst), worst.remedy});
  }
  return faults;
}

std::vector<std::string> Findings::notes() const {
  std::vector<std::string> notes;
  for (const auto& [is_fault, worst, pages] : entries_) {
    if (is_fault) continue;
    std::string note = message_of(worst).english();
    if (!pages.empty()) note += fmt::format(" ({})", describe_pages({pages.begin(), pages.end()}).english());
    notes.push_back(worst.remedy.empty() ? note : fmt::format("{}: {}", note, worst.remedy.english()));
  }
  return notes;
}

std::string describe_size(Extent size) {
  return fmt::format("{:g} x {:g} in", rounded_inches(size.width), rounded_inches(size.height));
}

}  // namespace mazebook::inspect
