#pragma once

#include <set>

#include "inspect/inspect.hpp"

namespace mazebook::inspect {

constexpr int kWholeFile = 0;

struct Finding {
  std::string rule;
  Message message;
  Message remedy;
  /// Of the findings for one rule, the report words the first with the greatest badness.
  double badness = 0;
  /// What is at fault, such as a font. The report lists those of all the findings after the message.
  std::vector<Message> names;
};

/// Gathers what the checks find into one entry a rule.
class Findings {
 public:
  void fault(int page, Finding finding) { add(true, page, std::move(finding)); }
  void note(int page, Finding finding) { add(false, page, std::move(finding)); }
  void add(bool is_fault, int page, Finding finding);
  /// The page has colours in a form that cannot be read.
  void leave_unread(int page) { unread_.insert(page); }
  /// As if its findings were made now.
  void merge(const Findings& later);

  [[nodiscard]] std::vector<Fault> faults() const;
  [[nodiscard]] std::vector<std::string> notes() const;
  [[nodiscard]] std::vector<int> unread_pages() const { return {unread_.begin(), unread_.end()}; }

 private:
  struct Entry {
    bool is_fault = false;
    Finding worst;
    std::set<int> pages;
  };
  Entry& enter(bool is_fault, Finding finding);

  std::vector<Entry> entries_;
  std::set<int> unread_;
};

/// As in "8.5 x 11 in".
std::string describe_size(Extent size);

}  // namespace mazebook::inspect
