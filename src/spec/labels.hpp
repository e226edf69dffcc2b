#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "input/form.hpp"

namespace mazebook::spec {

/// Every word that the program prints in a book.
class Labels {
 public:
  Labels() = default;
  explicit Labels(Json replacements) : replacements_(std::move(replacements)) {}

  /// A `{name}` in a label, and what stands for it.
  struct Field {
    std::string_view name;
    std::string value;

    Field(std::string_view field_name, std::string text) : name(field_name), value(std::move(text)) {}
    Field(std::string_view field_name, int number) : name(field_name), value(std::to_string(number)) {}
  };

  std::string operator()(std::string_view name, std::initializer_list<Field> fields = {}) const;

 private:
  Json replacements_;
};

/// The first `{field}` in a replacement that the label does not have, and so would print as typed.
std::optional<std::string> unknown_field(std::string_view name, std::string_view text);

Form labels_form();

}  // namespace mazebook::spec
