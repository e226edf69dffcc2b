#include "spec/scripts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace mazebook::spec {
namespace {

constexpr auto kScripts = std::to_array<Script>({
    {"traditional-chinese", "Bopo", "zh-Hant zh-TW zh-HK", "NotoSansCJK", "Noto Sans CJK TC"},
    {"chinese", "Hani", "zh", "NotoSansCJK", "Noto Sans CJK SC"},
    {"japanese", "Hira Kana", "ja", "NotoSansCJK", "Noto Sans CJK JP"},
    {"korean", "Hang", "ko", "NotoSansCJK", "Noto Sans CJK KR"},
    {"arabic", "Arab", "ur ps", "NotoSansArabic"},
    {"hebrew", "Hebr", "", "NotoSansHebrew"},
    {"bengali", "Beng", "bn", "NotoSansBengali"},
    {"devanagari", "Deva", "hi mr ne", "NotoSansDevanagari"},
    {"ethiopic", "Ethi", "am ti", "NotoSansEthiopic"},
    {"gujarati", "Gujr", "gu", "NotoSansGujarati"},
    {"gurmukhi", "Guru", "pa", "NotoSansGurmukhi"},
    {"kannada", "Knda", "kn", "NotoSansKannada"},
    {"khmer", "Khmr", "km", "NotoSansKhmer"},
    {"malayalam", "Mlym", "ml", "NotoSansMalayalam"},
    {"myanmar", "Mymr", "my", "NotoSansMyanmar"},
    {"sinhala", "Sinh", "si", "NotoSansSinhala"},
    {"tamil", "Taml", "ta", "NotoSansTamil"},
    {"telugu", "Telu", "te", "NotoSansTelugu"},
    {"thai", "Thai", "th", "NotoSansThai"},
});

template <typename Test>
const Script* first_script(Test test) {
  const auto* found = std::ranges::find_if(kScripts, test);
  return found == kScripts.end() ? nullptr : found;
}

}  // namespace

std::string Script::file(bool bold) const {
  return fmt::format("{}-{}.{}", family, bold ? "Bold" : "Regular", face.empty() ? "ttf" : "ttc");
}

std::vector<std::string> script_names() {
  std::vector<std::string> names;
  names.reserve(kScripts.size());
  for (const Script& script : kScripts) names.emplace_back(script.name);
  std::ranges::sort(names);
  return names;
}

const Script* script_named(std::string_view name) {
  return first_script([&](const Script& script) { return script.name == name; });
}

const Script* script_with_code(std::string_view code) {
  return first_script([&](const Script& script) { return script.codes.find(code) != std::string_view::npos; });
}

const Script* script_of_language(std::string_view tag) {
  const std::string ended = std::string(tag) + '-';
  return first_script([&](const Script& script) {
    return std::ranges::any_of(split(script.languages, ' '), [&](const std::string& language) {
      return !language.empty() && ended.starts_with(language + '-');
    });
  });
}

}  // namespace mazebook::spec
