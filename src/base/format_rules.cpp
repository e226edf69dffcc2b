#include "base/format_rules.hpp"

#include <algorithm>
#include <array>

namespace mazebook::base {
namespace {

// A released row, and each list that it names, never changes.

constexpr auto kFirstThemes = std::to_array<std::string_view>(
    {"christmas", "dinosaurs", "fairy-tale", "farm", "halloween", "jungle", "ocean", "space", "sweets", "vehicles"});
constexpr auto kClassicNames =
    std::to_array<std::string_view>({"apple", "bee", "car", "cheese", "diamond", "dinosaur", "flag", "flower", "heart",
                                     "moon", "planet", "treasure", "tree"});

constexpr FormatRules format_1() {
  return {.themes_in_titles = kFirstThemes, .cover_theme = "jungle", .classic_names = kClassicNames};
}

constexpr FormatRules format_2() {
  FormatRules rules = format_1();
  rules.number = 2;
  rules.chooser = Chooser::steering;
  rules.highest_level = 12;
  rules.page_decides_sizes = true;
  rules.fitted_masks = true;
  rules.gallery = true;
  rules.themes = true;
  rules.packed_answers = true;
  rules.black_answers = true;
  rules.panels = true;
  rules.distinct_hues = true;
  rules.marks_give_way = true;
  rules.whole_inserts = true;
  rules.designed_covers = true;
  return rules;
}

constexpr FormatRules format_3() {
  FormatRules rules = format_2();
  rules.number = 3;
  rules.terrains = true;
  rules.small_answers = true;
  rules.buildings = true;
  rules.fitting = "upright";
  rules.formal_names = true;
  rules.passes_over_poor_fits = true;
  rules.full_copyright_page = true;
  rules.drawn_shapes = true;
  rules.derived_words = true;
  rules.doubts_bare_rows = true;
  rules.revised_wording = true;
  rules.binds_by_language = true;
  rules.own_barcodes = true;
  rules.wide_coil_margin = true;
  rules.light_worksheets = true;
  rules.spelling_mazes = true;
  rules.shares_out_tiny_mazes = true;
  rules.tight_boards = true;
  rules.allows_for_creep = true;
  return rules;
}

constexpr std::array kFormats{format_1(), format_2(), format_3()};

}  // namespace

std::span<const FormatRules> all_formats() { return kFormats; }

const FormatRules* find_format(int number) {
  const auto* found = std::ranges::find(kFormats, number, &FormatRules::number);
  return found == kFormats.end() ? nullptr : found;
}

const FormatRules& oldest_format() { return kFormats.front(); }

const FormatRules& newest_format() { return kFormats.back(); }

const FormatRules& first_format_with(FormatRule rule) { return *std::ranges::find_if(kFormats, rule); }

}  // namespace mazebook::base
