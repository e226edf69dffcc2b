#include "spec/labels.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "base/text.hpp"
#include "spec/values.hpp"

namespace mazebook::spec {
namespace {

const std::string& wording(const Json& label, std::string_view plural_form = "other") {
  if (label.is(Json::Kind::text)) return label.text;
  return label[label.has(plural_form) ? plural_form : "other"].text;
}

/// In capitals, and without fields.
void collect_words(const Json& label, std::set<std::u32string>& words) {
  for (const Json& item : label.items) collect_words(item, words);
  std::u32string word;
  bool in_field = false;
  for (const char32_t character : decomposed_capitals(label.text + ' ')) {
    in_field = character == '{' || (in_field && character != '}');
    const bool is_sign = (character >= 0x2000 && character < 0x2C00) || character >= 0xFE00;
    if (!in_field && ((character >= 'A' && character <= 'Z') || (character >= 0xC0 && !is_sign))) {
      word += character;
    } else if (!word.empty()) {
      words.insert(std::exchange(word, {}));
    }
  }
}

std::set<std::u32string> words_of(const Json& labels) {
  std::set<std::u32string> words;
  collect_words(labels, words);
  return words;
}

/// The built-in language whose own labels share most words with these, if that is more than English's do. Failing that
/// it is an empty code if they are plainly not English, and otherwise nothing.
std::optional<std::string> foreign_language_of(Json replacements) {
  // A heading with no number in it is an occasion's, with names from any language.
  std::erase_if(replacements.items, [](const Json& label) {
    return (label.key == "maze" || label.key == "answer") && fields_in(label.text).empty() &&
           words_of(label).size() > 1;
  });
  const std::set<std::u32string> typed = words_of(replacements);
  const auto shared_with = [&](const Language& language) {
    const auto shared =
        std::ranges::count_if(words_of(language.labels), [&](const auto& word) { return typed.contains(word); });
    // One word may be a name, as Tom is Polish for a volume. It counts only in the label that has it.
    const auto translates = [&](const Json& label) {
      const std::set<std::u32string> own = words_of(label);
      return std::ranges::find_first_of(own, words_of(language.labels[label.key])) != own.end();
    };
    return shared > 1 || &language == &english() || std::ranges::any_of(replacements.items, translates) ? shared : 0;
  };
  const auto in_english = shared_with(english());
  std::optional<std::string> likeliest;
  auto most = in_english;
  for (const std::string& code : language_codes()) {
    if (const auto shared = shared_with(*find_language(code)); shared > most) {
      most = shared;
      likeliest = code;
    }
  }
  const auto accented = std::ranges::count_if(typed, [](const auto& word) { return std::ranges::max(word) > 'Z'; });
  if (accented > in_english && 4 * most < std::ssize(typed)) return "";
  return likeliest;
}

}  // namespace

Labels::Labels(Json replacements, Json language, const FormatRules& format)
    : replacements_(std::move(replacements)),
      tag_(std::move(language)),
      language_(find_language(tag_.text)),
      revised_(format.revised_wording && language_ != nullptr ? &language_->revised : nullptr) {}

const Json& Labels::revised(std::string_view name) const {
  static const Json none;
  return revised_ != nullptr ? (*revised_)[name] : none;
}

std::string Labels::operator()(LabelName name, std::initializer_list<Field> fields) const {
  (*used_)[name.index()].store(true, std::memory_order_relaxed);
  const std::string_view key = kLabelNames[name.index()];
  const Language& language = language_ != nullptr && language_->labels.has(key) ? *language_ : english();
  const Json& label = (revised("labels").has(key) ? revised("labels") : language.labels)[key];
  const auto* count = std::ranges::find(fields, "count", &Field::name);
  std::string text = replacements_.has(key)  ? replacements_[key].text
                     : count == fields.end() ? wording(label)
                                             : wording(label, language.plural_form(count->number));
  for (const Field& field : fields) text = replaced(text, fmt::format("{{{}}}", field.name), field.value);
  return text;
}

std::string Labels::levels(std::string_view first, std::string_view last, bool inside) const {
  const Json& phrased = revised(first == last ? "level_inside" : "levels_between");
  const bool is_users = replacements_.has(first) || replacements_.has(last) || replacements_.has("badge_levels");
  if (is_users || !phrased.has(first) || !phrased.has(last))
    return first == last ? (*this)(first)
                         : (*this)("badge_levels", {{"first", (*this)(first)}, {"last", (*this)(last)}});
  const std::string pattern = first == last ? "{first}" : revised("from_level_to_level").text;
  const std::string text = replaced(replaced(pattern, "{first}", phrased[first].text), "{last}", phrased[last].text);
  return inside ? text : capitalised(text);
}

std::string Labels::page_size(Extent trim) const {
  const Extent size{in_millimetres(trim.width), in_millimetres(trim.height)};
  if (revised("decimal").is_null())
    return fmt::format("{} ({:.0f} x {:.0f} mm)", describe_trim(trim), size.width, size.height);
  const auto centimetres = [&](double length) {
    return replaced(fmt::format("{:g}", std::round(length) / 10), ".", revised("decimal").text);
  };
  return fmt::format("{} × {} {}", centimetres(size.width), centimetres(size.height), sign("cm", "cm"));
}

std::string Labels::sign(std::string_view name, std::string usual) const {
  if (revised(name).is_null()) return usual;
  return revised(name).text;
}

Labels Labels::with(LabelName name, std::string text) const {
  Labels changed = *this;
  changed.replacements_.kind = Json::Kind::object;
  changed.replacements_.set(kLabelNames[name.index()], std::move(text));
  return changed;
}

void Labels::check(Diagnostics& diagnostics) const {
  if (!tag_.is_null() && language_ == nullptr && replacements_.items.empty()) {
    diagnostics.error(tag_.place, phrase("spec.unknown_language", {{"tag", tag_.text}}),
                      phrase("spec.languages_or_labels", {{"languages", as_each(as_choice, language_codes())}}));
  }
}

void Labels::warn_of_english(Diagnostics& diagnostics) const {
  if (language_ != nullptr || replacements_.items.empty()) return;
  std::vector<std::string> left;
  for (std::size_t i = 0; i < kLabelNames.size(); ++i) {
    const std::string_view name = kLabelNames[i];
    if ((*used_)[i] && !replacements_.has(name) && name != "isbn" && !words_of(english().labels[name]).empty())
      left.push_back(in_quotes(name));
  }
  if (left.empty()) return;
  const std::optional<std::string> code = tag_.is_null() ? foreign_language_of(replacements_) : "";
  if (!code) return;
  diagnostics.warn(replacements_.key_place(), phrase("spec.labels_in_english", {{"labels", left}}),
                   code->empty() ? phrase("spec.add_labels")
                                 : phrase("spec.add_language", {{"tag", *code}, {"name", find_language(*code)->name}}));
}

std::vector<std::string> fields_in(std::string_view text) {
  std::vector<std::string> fields;
  for (auto open = text.find('{'); open != std::string_view::npos;) {
    const std::size_t end = text.find_first_of("{}", open + 1);
    if (end == std::string_view::npos) break;
    if (text[end] == '}' && end > open + 1) fields.emplace_back(text.substr(open + 1, end - open - 1));
    open = text.find('{', end);
  }
  return fields;
}

std::optional<std::string> unknown_field(std::string_view name, std::string_view text) {
  const std::vector<std::string> known = fields_in(wording(english().labels[name]));
  for (const std::string& field : fields_in(text)) {
    if (std::ranges::find(known, field) == known.end()) return fmt::format("{{{}}}", field);
  }
  return std::nullopt;
}

Form labels_form() {
  std::vector<Key> keys;
  keys.reserve(kLabelNames.size());
  for (const std::string_view name : kLabelNames) {
    keys.push_back({std::string(name), text_form(kLongestText),
                    fmt::format("In place of \"{}\"", wording(english().labels[name]))});
  }
  return object_form(std::move(keys));
}

}  // namespace mazebook::spec
