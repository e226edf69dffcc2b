#include "spec/reuse.hpp"

#include <fmt/format.h>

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
    for (const Json& part : typed.each()) parts.push_back(scalar_text(part, R"(numbers, as in "1-25")"));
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
      return InputError(fmt::format("{} is not a maze's number or a range of them", in_quotes(range)),
                        "write them as in 3,10-20.");
    };
    std::vector<int> ends;
    for (const std::string& end : split(range, '-')) {
      const double number = parse_number(trimmed(end)).value_or(-1);
      if (number < 0 || number > kHighestMazeNumber || number != std::floor(number)) throw mistake();
      ends.push_back(static_cast<int>(number));
    }
    if (ends.size() > 2 || ends.back() < ends.front()) throw mistake();
    if (std::ssize(numbers) + ends.back() - ends.front() >= kMostMazesInBook)
      throw InputError(fmt::format("a book has at most {} mazes", kMostMazesInBook));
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
  if (there.empty()) throw InputError(fmt::format("{} lists no mazes", reuse.manifest));
  if (there.size() < manifest["mazes"].items.size()) {
    throw InputError(fmt::format("{} is of several pupils' books, whose mazes share their numbers", reuse.manifest),
                     "build the class's books apart, and reuse one pupil's manifest.");
  }
  if (reuse.numbers.empty()) reuse.numbers.assign(there.begin(), there.end());
  for (const int number : reuse.numbers) {
    if (there.contains(number)) continue;
    throw InputError(fmt::format("{} has no maze {}", reuse.manifest, number),
                     fmt::format("its mazes are numbered from {} to {}.", *there.begin(), *there.rbegin()),
                     reuse.place_of(&Reuse::numbers));
  }
}

}  // namespace mazebook::spec
