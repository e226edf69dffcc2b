#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/layers.hpp"

namespace mazebook::spec {

/// A script whose fonts are not compiled in, but come from a package when a spec asks.
struct Script {
  std::string_view name;
  std::string_view codes;      ///< Of ISO 15924, for the characters that it serves.
  std::string_view languages;  ///< Those that ask for it by themselves, as no built-in font has their letters.
  std::string_view family;     ///< How the names of its font files begin.
  std::string_view face;       ///< In a collection.

  [[nodiscard]] std::string_view package() const { return face.empty() ? "fonts-noto-core" : "fonts-noto-cjk"; }
  [[nodiscard]] std::string file(bool bold) const;
};

std::vector<std::string> script_names();

/// Each of these is null if there is none.
const Script* script_named(std::string_view name);
const Script* script_with_code(std::string_view code);
const Script* script_of_language(std::string_view tag);

}  // namespace mazebook::spec
