#include "spec/reuse.hpp"

#include <cmath>
#include <set>

#include "base/text.hpp"
#include "spec/limits.hpp"
#include "spec/manifest_check.hpp"

namespace mazebook::spec {
namespace {

/// A number, ranges as text, or a list of those. It is clean as one text.
Form numbers_form() {
  Form ranges = text_form(kLongestText);
  ranges.schema.set("pattern", "^[0-9]+( *[-–,] *[0-9]+)*$");
  Form form = cycle_form(either_form({ranges, whole_form(0, kHighestMazeNumber)}), kMostMazesInBook);
  form.clean = [](const Json& typed, const Reading& /*reading*/) {
    std::vector<std::string> parts;
    for (const Json& part : typed.each()) parts.push_back(scalar_text(part, phrase("spec.maze_numbers")));
    parse_maze_numbers(joined(parts));
    return Json(joined(parts));
  };
  return form;
}

}  // namespace

const KeyTable<Reuse>& Reuse::table() {
  static const KeyTable<Reuse> table{
      {{"manifest", path_form(), "The NAME.manifest.json of the book that has the mazes"}, &Reuse::manifest},
      Row<Reuse>({"mazes", numbers_form(), "Their printed numbers there, as in 1-25, 30. By default, all"},
                 &Reuse::numbers, 0, Afterward())
          .binds([](Reuse& reuse, const Json& clean) { reuse.numbers = parse_maze_numbers(clean.text); }),
  };
  return table;
}

Form Reuse::form() { return table().form({name_of(&Reuse::manifest)}); }

std::vector<int> parse_maze_numbers(std::string_view text) {
  std::vector<int> numbers;
  for (const std::string& range : split(replaced(std::string(text), "–", "-"), ',')) {
    const auto mistake = [&] {
      return InputError(phrase("spec.not_a_maze_range", {{"text", range}}), phrase("spec.write_maze_ranges"));
    };
    std::vector<int> ends;
    for (const std::string& end : split(range, '-')) {
      const double number = parse_number(trimmed(end)).value_or(-1);
      if (number < 0 || number > kHighestMazeNumber || number != std::floor(number)) throw mistake();
      ends.push_back(static_cast<int>(number));
    }
    if (ends.size() > 2 || ends.back() < ends.front()) throw mistake();
    if (std::ssize(numbers) + ends.back() - ends.front() >= kMostMazesInBook)
      throw InputError(phrase("spec.most_mazes", {{"limit", kMostMazesInBook}}));
    for (int number = ends.front(); number <= ends.back(); ++number) numbers.push_back(number);
  }
  return numbers;
}

Json reusable_part(const Json& manifest, const std::string& name) {
  require_manifest(manifest, name);
  const auto only = [](Json object, const std::set<std::string>& keys) {
    std::erase_if(object.items, [&](const Json& item) { return !keys.contains(item.key); });
    return object;
  };
  Json part = only(manifest, {"format", "masks", "kept", "mazes"});
  part.set("spec", only(manifest["spec"], {"made_for"}));
  for (Json& maze : part.member("mazes").items) maze = only(std::move(maze), {"number", "recipe", "digest", "reused"});
  return part;
}

void find_numbers(Reuse& reuse, const Json& manifest) {
  std::set<int> there;
  for (const Json& maze : manifest["mazes"].items) there.insert(maze["number"].whole());
  if (there.empty()) throw InputError(phrase("spec.no_mazes_listed", {{"file", as_file(reuse.manifest)}}));
  if (there.size() < manifest["mazes"].items.size()) {
    throw InputError(phrase("spec.manifest_of_class", {{"file", as_file(reuse.manifest)}}),
                     phrase("spec.reuse_one_pupil"));
  }
  if (reuse.numbers.empty()) reuse.numbers.assign(there.begin(), there.end());
  for (const int number : reuse.numbers) {
    if (there.contains(number)) continue;
    throw InputError(phrase("spec.manifest_lacks_maze", {{"file", as_file(reuse.manifest)}, {"number", number}}),
                     phrase("spec.mazes_numbered", {{"first", *there.begin()}, {"last", *there.rbegin()}}),
                     reuse.place_of(&Reuse::numbers));
  }
}

}  // namespace mazebook::spec
