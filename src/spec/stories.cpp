#include "spec/stories.hpp"

#include <fmt/format.h>

#include <mutex>

#include "base/embedded.hpp"
#include "base/text.hpp"

namespace mazebook::spec {
namespace {

std::string with_capital(const std::string& text) {
  const std::u32string characters = characters_of(text);
  if (characters.empty()) return text;
  const std::string first = utf8(characters.front());
  std::string capital;
  for (const char32_t part : decomposed_capitals(first)) capital += utf8(part);
  return composed(capital) + text.substr(first.size());
}

bool starts_sentence(std::string before) {
  for (const char* sign : {"¡", "¿", " "}) before = replaced(before, sign, "");
  return before.empty() || before.back() == '.' || before.back() == '!' || before.back() == '?';
}

}  // namespace

const Stories& Stories::in(std::string_view language) {
  static std::mutex mutex;
  static std::map<std::string, Stories> read;
  const std::string path = fmt::format("templates/stories/{}.json", language.substr(0, language.find('-')));
  const std::optional<std::string_view> text = find_embedded(project_files(), path);
  const std::scoped_lock lock(mutex);
  const auto [entry, is_new] = read.try_emplace(text ? path : "");
  if (is_new && text) entry->second.file_ = parse_json(path, std::string(*text));
  return entry->second;
}

/// A language's `articles` say what each becomes in each form, as "der " becomes "zum " in the form "to". The row with
/// no article is for names.
std::string Stories::inflected(const std::string& noun, std::string_view form) const {
  const Json& articles = file_["articles"];
  const Json* row = &articles[""];
  for (const Json& other : articles.items) {
    if (noun.starts_with(other.key) && other.key.size() > row->key.size()) row = &other;
  }
  const std::size_t bar = row->key.empty() ? std::string::npos : noun.find('|');
  if (form.empty()) return noun.substr(0, bar);
  std::string bare = noun.substr(0, bar).substr(row->key.size());
  if (form == "bare") return bare;
  if (form == "title") {
    std::vector<std::string> words = split(bare, ' ');
    for (std::string& word : words) word = with_capital(word);
    return (row->has(form) ? (*row)[form].text : row->key) + joined(words, " ");
  }
  return (row->has(form) ? (*row)[form].text : row->key) + (bar == std::string::npos ? bare : noun.substr(bar + 1));
}

std::optional<std::string> Stories::fill(std::string frame, const Cast& cast) const {
  std::string line;
  for (std::size_t open = frame.find('{'); open != std::string::npos; open = frame.find('{')) {
    const std::size_t close = frame.find('}', open);
    const std::vector<std::string> field = split(frame.substr(open + 1, close - open - 1), ':');
    const auto member = cast.find(field.front());
    if (member == cast.end() || member->second.empty()) return std::nullopt;
    line += frame.substr(0, open);
    const std::string words = inflected(member->second, field.size() > 1 ? field[1] : "");
    line += starts_sentence(line) ? with_capital(words) : words;
    frame.erase(0, close + 1);
  }
  return line + frame;
}

std::vector<std::string> Stories::tell(std::string_view part, std::string_view topic, const Cast& cast) const {
  std::vector<std::string> lines;
  for (const Json& frame : file_[part][topic].items) {
    if (std::optional<std::string> line = fill(frame.text, cast)) lines.push_back(*std::move(line));
  }
  return lines;
}

}  // namespace mazebook::spec
