#include "art/names.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <map>
#include <mutex>
#include <span>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "input/json.hpp"

namespace mazebook::art {

/// What cmake/index-words.mjs wrote.
std::span<const EmbeddedFile> word_files();

namespace {

using Words = std::vector<std::string>;

constexpr std::size_t kLongestQuery = 200;

struct Plural {
  std::string_view language;
  std::string_view ending;
  std::string_view singular;
};

// Accents are gone by now, and German's umlauts with them.
constexpr std::array<Plural, 21> kPlurals{
    {{"", "s", ""},         {"", "es", ""},         {"en", "ies", "y"},     {"en", "ves", "f"},     {"en", "ves", "fe"},
     {"en", "ice", "ouse"}, {"en", "eese", "oose"}, {"en", "eeth", "ooth"}, {"en", "feet", "foot"}, {"es", "ces", "z"},
     {"de", "e", ""},       {"de", "n", ""},        {"de", "en", ""},       {"de", "er", ""},       {"fr", "x", ""},
     {"fr", "aux", "al"},   {"pt", "oes", "ao"},    {"pt", "aes", "ao"},    {"pt", "is", "l"},      {"pt", "ns", "m"},
     {"pt", "is", "il"}}};

/// Our own drawings have no emoji, and are found by the keywords of a near one.
std::string_view emoji_for(const GalleryPicture& picture) {
  static const Json nearest = project_json("templates/scenery/nearest-emoji.json");
  if (!picture.emoji.empty()) return picture.emoji;
  const std::string word = ' ' + std::string(picture.name) + ' ';
  for (const Json& names : nearest.items) {
    if ((' ' + names.text + ' ').find(word) != std::string::npos) return names.key;
  }
  return {};
}

Words plain_words(std::string_view text) {
  Words words = bare_words(text);
  for (std::string& word : words) word = ascii_lowercase(word);
  return words;
}

struct PictureWords {
  std::string label;
  Words name;
  Words keywords;
};

/// For each picture of the gallery, in its order. A language with no keywords has no entries.
std::vector<PictureWords> read_picture_words(const std::string& language) {
  const std::optional<std::string_view> file = find_embedded(word_files(), "keywords-" + language);
  if (!file) return {};
  std::map<std::string, Words, std::less<>> lines;
  for (const std::string& line : split(trimmed(*file), '\n')) {
    Words fields = split(line, '\t');
    fields.resize(3);
    lines[fields[0]] = fields;
  }

  std::vector<PictureWords> all;
  for (const GalleryPicture& picture : gallery()) {
    const auto line = lines.find(emoji_for(picture));
    const Words fields = line == lines.end() ? Words(3) : line->second;
    const std::string label = picture.emoji.empty() ? "" : fields[1];
    const bool is_english = language == "en";
    all.push_back({label, plain_words(is_english ? picture.name : label),
                   plain_words(fields[1] + ' ' + fields[2] + ' ' + std::string(is_english ? picture.group : ""))});
  }
  return all;
}

const std::vector<PictureWords>& picture_words(const std::string& language) {
  static std::mutex mutex;
  static std::map<std::string, std::vector<PictureWords>> read;
  static const std::vector<PictureWords> none;
  const std::scoped_lock lock(mutex);
  if (const auto found = read.find(language); found != read.end()) return found->second;
  std::vector<PictureWords> words = read_picture_words(language);
  return words.empty() ? none : read[language] = std::move(words);
}

/// The word, and whatever it may be the plural of.
Words forms_of(const std::string& word, std::string_view language) {
  constexpr std::size_t kShortestSingular = 3;
  Words forms{word};
  for (const Plural& plural : kPlurals) {
    if ((!plural.language.empty() && plural.language != language) || !word.ends_with(plural.ending)) continue;
    std::string singular = word.substr(0, word.size() - plural.ending.size()) + std::string(plural.singular);
    if (singular.size() >= kShortestSingular) forms.push_back(std::move(singular));
  }
  return forms;
}

/// 0 if the picture does not have the word.
int merit_of(const Words& forms, const PictureWords& picture) {
  const auto is_in = [&](const Words& words) { return std::ranges::find_first_of(words, forms) != words.end(); };
  // So long a word that another only adds an ending to, as "dinosaurio" does, is the same word.
  constexpr std::size_t kLongStem = 8;
  const auto begins = [&](const std::string& word) {
    return word.starts_with(forms.front()) || (word.size() >= kLongStem && forms.front().starts_with(word));
  };
  if (is_in(picture.name)) return picture.name.size() == 1 ? 5 : 4;
  if (is_in(picture.keywords)) return 3;
  if (std::ranges::any_of(picture.name, begins)) return 2;
  return std::ranges::any_of(picture.keywords, begins) ? 1 : 0;
}

}  // namespace

std::vector<FoundPicture> search_pictures(std::string_view words, std::string_view language) {
  const std::string own = ascii_lowercase(language.substr(0, language.find('-')));
  const std::vector<PictureWords>& english = picture_words("en");
  const std::vector<PictureWords>& native = picture_words(own).empty() ? english : picture_words(own);
  const std::string_view query = words.substr(0, valid_utf8_length(words.substr(0, kLongestQuery)));
  std::vector<std::pair<Words, Words>> asked;
  for (const std::string& word : plain_words(query)) asked.emplace_back(forms_of(word, own), forms_of(word, "en"));

  const GalleryPicture* const named = find_picture(query);
  std::vector<std::pair<int, FoundPicture>> found;
  for (std::size_t i = 0; i < gallery().size(); ++i) {
    const GalleryPicture* const picture = &gallery()[i];
    bool has_all = !asked.empty() || trimmed(words).empty();
    int merit = 0;
    for (const auto& [own_forms, english_forms] : asked) {
      // A word of the user's own language counts for more: "chat" is a cat in French.
      const int of_word = std::max(2 * merit_of(own_forms, native[i]), merit_of(english_forms, english[i]));
      has_all = has_all && of_word > 0;
      merit += of_word;
    }
    if (picture == named && (&native == &english || !has_all)) merit = INT_MAX;
    if (has_all || picture == named) found.push_back({merit, {picture, native[i].label}});
  }
  std::ranges::stable_sort(found, std::ranges::greater(), [](const auto& one) { return one.first; });

  std::vector<FoundPicture> pictures;
  pictures.reserve(found.size());
  for (auto& one : found) pictures.push_back(std::move(one.second));
  return pictures;
}

std::vector<std::string> colour_names() {
  std::vector<std::string> names = split(trimmed(find_embedded(word_files(), "colours").value_or("")), '\n');
  for (std::string& line : names) line.erase(line.find('\t'));
  return names;
}

std::optional<std::string> code_of_colour(std::string_view name) {
  const std::string start = replaced(replaced(ascii_lowercase(name), " ", ""), "-", "") + '\t';
  for (const std::string& line : split(find_embedded(word_files(), "colours").value_or(""), '\n')) {
    if (line.starts_with(start)) return line.substr(start.size());
  }
  return std::nullopt;
}

}  // namespace mazebook::art
