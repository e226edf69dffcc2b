#include "spec/labels.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"

namespace mazebook::spec {
namespace {

const std::map<std::string_view, std::string_view> kEnglish{
    {"untitled", "Mazes"},
    {"maze", "Maze {number}"},
    {"answer", "Maze {number}"},
    {"answer_page", "Solution on page {page}"},
    {"puzzle_page", "page {page}"},
    {"solutions", "Solutions"},
    {"start", "Start"},
    {"finish", "Finish"},
    {"page", "{page}"},
    {"toddler", "Beginner"},
    {"easy", "Easy"},
    {"medium", "Medium"},
    {"hard", "Hard"},
    {"expert", "Expert"},
    {"section", "Part {number}"},
    {"section_mazes", "Mazes {first}–{last}"},
    {"maze_count", "{count} mazes"},
    {"contents", "Contents"},
    {"copyright", "Copyright © {author}\nAll rights reserved."},
    {"isbn", "ISBN {isbn}"},
    {"belongs_to", "This book belongs to"},
    {"how_to_play", "How to play"},
    {"instructions",
     "Find your way from the start to the finish without crossing a wall.\n\n"
     "Use a pencil, so that you can rub out a wrong turn. If you reach a dead end, go back to the last fork and try "
     "another way.\n\nStuck? Try working backward from the finish."},
    {"bridges",
     "Where one path crosses another there is a bridge. You may go straight over it or straight under it, but you may "
     "not turn."},
    {"notes", "Notes"},
    {"doodle", "Room to doodle"},
    {"name", "Name"},
    {"date", "Date"},
};

}  // namespace

std::string Labels::operator()(std::string_view name, std::initializer_list<Field> fields) const {
  std::string text = replacements_.has(name) ? replacements_[name].text : std::string(kEnglish.at(name));
  for (const Field& field : fields) text = replaced(text, fmt::format("{{{}}}", field.name), field.value);
  return text;
}

std::optional<std::string> unknown_field(std::string_view name, std::string_view text) {
  for (auto open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
    const std::size_t close = text.find('}', open);
    if (close == std::string_view::npos) break;
    const std::string_view field = text.substr(open, close - open + 1);
    if (field.size() > 2 && kEnglish.at(name).find(field) == std::string_view::npos) return std::string(field);
  }
  return std::nullopt;
}

Form labels_form() {
  std::vector<Key> keys;
  keys.reserve(kEnglish.size());
  for (const auto& label : kEnglish) {
    keys.push_back(
        {std::string(label.first), text_form(kLongestText), fmt::format("In place of \"{}\"", label.second)});
  }
  return object_form(std::move(keys));
}

}  // namespace mazebook::spec
