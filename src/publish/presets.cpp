#include "publish/presets.hpp"

#include <fmt/format.h>

#include <numeric>
#include <random>

#include "base/embedded.hpp"
#include "layout/interior/page_frame.hpp"
#include "publish/plan_report.hpp"
#include "spec/overrides.hpp"

namespace mazebook::publish {
namespace {

/// The proportions of the room that a puzzle page leaves for a maze, to the nearest twentieth.
std::string aspect_to_suit(const Json& spec) {
  constexpr int kParts = 20;
  Diagnostics diagnostics;
  const Book book = read_book(spec, folder_source(), diagnostics);
  diagnostics.stop_if_failed();
  const Section& section = book.sections.front();
  const Rect room =
      frame_puzzles(section, frame_page(book, *section.look, 1, 1).body, section.look->name_line).slots.front().maze;
  const int width = std::max(static_cast<int>(std::lround(kParts * room.width / room.height)), 1);
  return fmt::format("{}:{}", width / std::gcd(width, kParts), kParts / std::gcd(width, kParts));
}

}  // namespace

std::vector<std::string> preset_names() { return project_file_stems("configs"); }

std::string preset_text(std::string_view name) {
  const auto text = find_embedded(project_files(), fmt::format("configs/{}.json", name));
  if (!text) throw InputError(fmt::format("unknown preset {}", in_quotes(name)), suggest(name, preset_names()));
  return std::string(*text);
}

std::string fresh_seed() {
  std::random_device entropy;
  return fmt::format("{:08x}-{:08x}", entropy(), entropy());
}

Json start_spec(std::string_view preset, const std::string& trim) {
  Json spec = parse_json(std::string(preset), preset_text(preset));
  // Overrides count as typed, and fitting keeps only typed keys.
  override_key(spec, Book::name_of(&Book::seed), fresh_seed(), std::string(preset));
  if (trim.empty()) return spec;
  override_key(spec, Book::name_of(&Book::trim), trim, "the chosen trim");
  const std::string& aspect = Section::name_of(&Section::aspect);
  const std::string& total_pages = Book::name_of(&Book::total_pages);
  if (spec.has(aspect)) override_key(spec, aspect, aspect_to_suit(spec), "the chosen trim");
  if (!spec.has(total_pages)) return spec;

  // Another trim may take fewer answers on a page, and so fewer puzzles.
  spec.erase(Book::name_of(&Book::solutions));
  try {
    return fit_to_pages(open_project(spec, folder_source()), spec[total_pages].whole());
  } catch (const InputError&) {
    return spec;  // Planning it says what is wrong, at its place in the file.
  }
}

}  // namespace mazebook::publish
