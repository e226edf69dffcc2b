#include "spec/age.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "base/text.hpp"

namespace mazebook::spec {
namespace {

constexpr int kYoungestSolver = 2;
constexpr int kOldestSolver = 120;

/// Mazes depend on these.
struct AgeRung {
  int years = 0;  ///< It serves from this age.
  int lowest = 0;
  int highest = 0;
  double passage = 0;  ///< In millimetres.
};

constexpr std::array<AgeRung, 13> kAgeLadder{{{kYoungestSolver, 0, 0, 12},
                                              {4, 1, 1, 12},
                                              {5, 2, 2, 12},
                                              {6, 3, 3, 7},
                                              {7, 3, 4, 7},
                                              {8, 4, 4, 7},
                                              {9, 5, 5, 4},
                                              {10, 5, 6, 4},
                                              {11, 6, 6, 4},
                                              {12, 7, 7, 4},
                                              {13, 7, 8, 3},
                                              {kAdultYears, 8, 10, 1.8},
                                              {kSeniorYears, 4, 6, 7}}};

const AgeRung& rung_of_age(int years) {
  return *std::prev(std::ranges::upper_bound(kAgeLadder, years, {}, &AgeRung::years));
}

std::optional<Age> parse_age(std::string text) {
  text = plain_lowercase(text);
  if (text == "adult" || text == "adults") return Age{};
  if (text == "senior" || text == "seniors") return Age{kSeniorYears, kSeniorYears};
  for (const char* dash : {"–", "—", "to"}) text = replaced(text, dash, "-");
  std::vector<int> years;
  for (const std::string& part : split(replaced(text, " ", ""), '-')) {
    if (part.empty() || part.size() > 3 || part.find_first_not_of("0123456789") != std::string::npos)
      return std::nullopt;
    years.push_back(std::stoi(part));
  }
  if (years.empty() || years.size() > 2) return std::nullopt;
  const Age age{years.front(), years.back()};
  const bool is_sound = age.youngest >= kYoungestSolver && age.youngest <= age.oldest && age.oldest <= kOldestSolver;
  return is_sound ? std::optional(age) : std::nullopt;
}

}  // namespace

Difficulty Age::difficulty() const {
  return {rung_of_age(youngest).lowest, rung_of_age(oldest).highest, Difficulty::Course::rising, false, false};
}

std::string_view Age::template_name() const {
  if (youngest >= kSeniorYears) return "large-print";
  return oldest < kOlderChild ? "kids" : "classic";
}

Form age_form() {
  const auto clean = [](const Json& typed, const Reading& /*reading*/) -> Json {
    const std::string text = scalar_text(typed, phrase("spec.an_age"));
    const std::optional<Age> age = parse_age(text);
    if (!age) throw InputError(phrase("spec.not_an_age", {{"text", text}}), phrase("spec.write_age"));
    if (age->youngest >= kSeniorYears) return "senior";
    if (age->youngest >= kAdultYears) return "adult";
    if (age->youngest == age->oldest) return age->youngest;
    // "8-99" is everybody, and so ends with adults.
    return fmt::format("{}-{}", age->youngest, std::min(age->oldest, kAdultYears));
  };
  const Json words = Json::object({{"type", "string"},
                                   {"pattern", "^([0-9]+-[0-9]+|adult|senior)$"},
                                   {"examples", Json::list({"3-5", "6-8", "9-12", "adult", "senior"})}});
  return {clean, Json::object({{"anyOf", Json::list({words, whole_form(kYoungestSolver, kOldestSolver).schema})}})};
}

Age age_of(const Json& clean) {
  return clean.is(Json::Kind::number) ? Age{clean.whole(), clean.whole()} : parse_age(clean.text).value_or(Age{});
}

int years_for_level(int level) {
  const auto* rung = std::ranges::find_if(kAgeLadder, [&](const AgeRung& one) { return one.lowest >= level; });
  return rung == kAgeLadder.end() ? kAdultYears : rung->years;
}

double passage_at_age(int years, Extent trim, int per_page) {
  const double passage = millimetres(rung_of_age(years).passage);
  if (years >= kAdultYears) return passage;
  return passage * std::min(std::sqrt(trim.width * trim.height / per_page / (inches(8) * inches(11))), 1.0);
}

}  // namespace mazebook::spec
