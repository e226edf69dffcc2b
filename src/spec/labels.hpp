#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <concepts>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>

#include "base/geometry.hpp"
#include "spec/language.hpp"

namespace mazebook::spec {

/// The labels of templates/languages/en.json, which CMake lists.
inline constexpr auto kLabelNames = std::to_array<std::string_view>({
#include "label_names.inc"
});

/// A label's name. One that is written in the code and misspelt does not compile.
class LabelName {
 public:
  template <std::size_t Size>
  consteval LabelName(const char (&name)[Size]) : index_(index_of(name)) {}
  /// For a name that is worked out, such as a level's.
  template <std::convertible_to<std::string_view> Name>
    requires(!std::is_array_v<Name>)
  constexpr LabelName(const Name& name) : index_(index_of(name)) {}

  [[nodiscard]] constexpr std::size_t index() const { return index_; }

 private:
  static constexpr std::size_t index_of(std::string_view name) {
    const auto* found = std::find(kLabelNames.begin(), kLabelNames.end(), name);
    if (found == kLabelNames.end()) throw std::logic_error("there is no label " + std::string(name));
    return found - kLabelNames.begin();
  }

  std::size_t index_;
};

/// Every word that the program prints in a book.
class Labels {
 public:
  Labels() = default;
  /// `language` is a clean value of that key, or null.
  explicit Labels(Json replacements, Json language = {}, const FormatRules& format = oldest_format());

  /// A `{name}` in a label, and what stands for it. The field `count` also chooses the plural form.
  struct Field {
    std::string_view name;
    std::string value;
    int number = 0;

    Field(std::string_view field_name, std::string text) : name(field_name), value(std::move(text)) {}
    Field(std::string_view field_name, int whole) : name(field_name), value(std::to_string(whole)), number(whole) {}
  };

  std::string operator()(LabelName name, std::initializer_list<Field> fields = {}) const;

  /// From one level to another, by the names of their labels: "Easy to Hard", or "Easy" if they are one. It starts
  /// with a capital unless it is to go `inside` a line.
  [[nodiscard]] std::string levels(std::string_view first, std::string_view last, bool inside = false) const;

  /// As in "8.5 x 11 in (216 x 279 mm)", or "21,6 × 27,9 cm".
  [[nodiscard]] std::string page_size(Extent trim) const;

  /// The sign that the language's schools write for "times" or "divided_by".
  [[nodiscard]] std::string sign(std::string_view name, std::string usual) const;

  /// Whether the spec gives its own words for it.
  [[nodiscard]] bool replaces(LabelName name) const { return replacements_.has(kLabelNames[name.index()]); }

  /// With other words for one label.
  [[nodiscard]] Labels with(LabelName name, std::string text) const;

  [[nodiscard]] bool right_to_left() const { return reads_right_to_left(tag_.text); }
  /// Whether built-in English that is not a label, such as a theme's lines, belongs in the book.
  [[nodiscard]] bool in_english() const { return tag_.is_null() || language_ == &english(); }

  /// Reports a language that is neither built in nor supplied.
  void check(Diagnostics& diagnostics) const;
  /// Warns if the labels asked for so far leave English in a book that is in another language.
  void warn_of_english(Diagnostics& diagnostics) const;

 private:
  using Uses = std::array<std::atomic<bool>, kLabelNames.size()>;

  /// Null if the language has none, or the format is too old.
  [[nodiscard]] const Json& revised(std::string_view name) const;

  Json replacements_;
  Json tag_;
  const Language* language_ = nullptr;
  const Json* revised_ = nullptr;
  std::shared_ptr<Uses> used_ = std::make_shared<Uses>();
};

/// The first `{field}` in a replacement that the label does not have, and so would print as typed.
std::optional<std::string> unknown_field(std::string_view name, std::string_view text);

/// The names between braces in a text, in order.
std::vector<std::string> fields_in(std::string_view text);

Form labels_form();

}  // namespace mazebook::spec
