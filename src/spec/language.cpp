#include "spec/language.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "base/embedded.hpp"
#include "base/text.hpp"

namespace mazebook::spec {
namespace {

std::string_view language_part(std::string_view tag) { return tag.substr(0, tag.find('-')); }

/// In the customary letter case, as in "zh-Hant-TW". Empty if it is not shaped like a tag.
std::string canonical_tag(std::string_view typed) {
  std::vector<std::string> parts = split(replaced(ascii_lowercase(typed), "_", "-"), '-');
  const auto capitalise = [](char& letter) { letter = letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter; };
  for (std::size_t i = 0; i < parts.size(); ++i) {
    std::string& part = parts[i];
    const char* allowed = i == 0 ? "abcdefghijklmnopqrstuvwxyz" : "abcdefghijklmnopqrstuvwxyz0123456789";
    if (part.size() < 2 || part.size() > (i == 0 ? 3 : 8) || part.find_first_not_of(allowed) != std::string::npos)
      return {};
    if (i > 0 && part.size() == 2) std::ranges::for_each(part, capitalise);
    if (i > 0 && part.size() == 4) capitalise(part[0]);
  }
  return joined(parts, "-");
}

}  // namespace

std::string_view Language::plural_form(int count) const {
  const bool teens = count % 100 >= 11 && count % 100 <= 14;
  const bool slavic = plurals == "polish" || plurals == "east-slavic";
  if (plurals == "none") return "other";
  if (count == 1 || (count == 0 && plurals == "zero-and-one")) return "one";
  if (plurals == "east-slavic" && count % 10 == 1 && !teens) return "one";
  return slavic && count % 10 >= 2 && count % 10 <= 4 && !teens ? "few" : "other";
}

std::vector<std::string> language_codes() { return project_file_stems("templates/languages"); }

const Language* find_language(std::string_view tag) {
  static std::mutex mutex;
  static std::map<std::string, Language> read;  // Only when asked for, to keep start-up short.
  const std::string code(language_part(tag));
  const std::string path = fmt::format("templates/languages/{}.json", code);
  const auto text = find_embedded(project_files(), path);
  if (!text) return nullptr;
  const std::lock_guard lock(mutex);
  if (!read.contains(code)) {
    const Json file = parse_json(path, std::string(*text));
    read[code] = {code,           file["name"].text,         file["own_name"].text, file["plurals"].text,
                  file["labels"], file["secret_words"].text, file["revised"]};
  }
  return &read[code];
}

const Language& english() {
  static const Language& language = *find_language("en");
  return language;
}

Form language_form() {
  const auto clean = [](const Json& typed, const Reading& /*reading*/) {
    const std::string word = scalar_text(typed, phrase("spec.a_language_tag"));
    if (std::string tag = canonical_tag(word); !tag.empty()) return Json(std::move(tag));
    for (const std::string& code : language_codes()) {
      const Language& language = *find_language(code);
      const std::u32string capitals = decomposed_capitals(word);
      if (capitals == decomposed_capitals(language.name) || capitals == decomposed_capitals(language.own_name))
        return Json(code);
    }
    throw InputError(phrase("spec.not_a_language_tag", {{"text", word}}),
                     phrase("spec.languages_are", {{"languages", as_each(as_choice, language_codes())}}));
  };
  const std::vector<std::string> codes = language_codes();
  return {clean, Json::object({{"type", "string"},
                               {"pattern", "^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$"},
                               {"examples", Json::list({codes.begin(), codes.end()})}})};
}

bool reads_right_to_left(std::string_view tag) {
  constexpr std::array<std::string_view, 9> kCodes{"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ur", "yi"};
  return std::ranges::find(kCodes, language_part(tag)) != kCodes.end();
}

}  // namespace mazebook::spec
