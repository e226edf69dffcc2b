#pragma once

#include <string_view>

#include "base/geometry.hpp"
#include "spec/difficulty.hpp"

namespace mazebook::spec {

/// From this age, scenes have other lettering, colours and words.
constexpr int kOlderChild = 9;
constexpr int kAdultYears = 18;
constexpr int kSeniorYears = 70;

/// Whom a section is for, in years. A range is a ramp.
struct Age {
  int youngest = kAdultYears;
  int oldest = kAdultYears;

  [[nodiscard]] Difficulty difficulty() const;
  /// For a book with no theme.
  [[nodiscard]] std::string_view template_name() const;
};

Form age_form();
Age age_of(const Json& clean);

/// The youngest age that the level suits.
int years_for_level(int level);

/// The least clear width for that age. A child's is less on a page that is smaller than Letter or A4.
double passage_at_age(int years, Extent trim, int per_page);

}  // namespace mazebook::spec
