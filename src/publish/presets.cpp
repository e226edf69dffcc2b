#include "publish/presets.hpp"

#include <fmt/format.h>

#include <chrono>
#include <random>

#include "base/embedded.hpp"
#include "publish/fitting.hpp"
#include "spec/overrides.hpp"

namespace mazebook::publish {
namespace {

/// So that inserting a section changes no other.
void seed_sections(Json& spec, const std::string& origin) {
  const std::string& sections = Book::name_of(&Book::sections);
  for (std::size_t number = 1; number <= spec[sections].items.size(); ++number) {
    override_key(spec, fmt::format("{}.{}.{}", sections, number, Section::name_of(&Section::seed)),
                 fresh_seed().substr(0, 8), origin);
  }
}

}  // namespace

std::vector<std::string> preset_names() { return project_file_stems("configs"); }

Json preset_spec(std::string_view name) {
  const auto text = find_embedded(project_files(), fmt::format("configs/{}.json", name));
  if (!text) throw InputError(phrase("publish.unknown_preset", {{"name", name}}), suggest(name, preset_names()));
  Json spec = parse_json(std::string(name), std::string(*text));
  const std::chrono::year_month_day today(std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()));
  override_key(spec, Book::name_of(&Book::year), static_cast<int>(today.year()), spec.place);
  return spec;
}

std::string fresh_seed() {
  std::random_device entropy;
  return fmt::format("{:08x}-{:08x}", entropy(), entropy());
}

Json start_spec(std::string_view preset, const std::string& trim) {
  Json spec = preset_spec(preset);
  // Overrides count as typed, and fitting keeps only typed keys.
  override_key(spec, Book::name_of(&Book::seed), fresh_seed(), std::string(preset));
  seed_sections(spec, std::string(preset));
  if (trim.empty()) return spec;
  override_key(spec, Book::name_of(&Book::trim), trim, "the chosen trim");
  try {
    const Reachable reachable =
        open_within_reach(spec, [](const Json& tried) { return open_project(tried, folder_source()); });
    // Another trim may take fewer answers on a page, and so fewer puzzles.
    const std::optional<int> total = reachable.project.book.total_pages;
    return total ? fit_to_pages(reachable.project, *total) : reachable.project.typed;
  } catch (const InputError&) {
    return spec;  // Planning it says what is wrong, at its place in the file.
  }
}

}  // namespace mazebook::publish
