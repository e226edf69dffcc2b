#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/layers.hpp"

namespace mazebook::art {

struct SvgElement {
  std::string name;
  /// With what its classes and its style say laid over them.
  std::map<std::string, std::string, std::less<>> attributes;
  std::vector<std::size_t> children;

  /// Empty if it is not given.
  [[nodiscard]] std::string_view operator[](std::string_view attribute) const {
    const auto found = attributes.find(attribute);
    return found == attributes.end() ? std::string_view() : found->second;
  }
};

struct SvgDocument {
  std::vector<SvgElement> elements;  ///< The first is the <svg>.
  std::map<std::string, std::size_t, std::less<>> ids;
  bool has_unread_styles = false;  ///< Whether a style sheet selects by more than one class.
};

/// GLib parses it, and not libxml2 as in render/. The two take different files, and which are taken decides mazes: one
/// that is refused here is traced from its pixels.
/// Throws an InputError if the text is not well-formed, or is not SVG.
SvgDocument parse_svg(std::string_view text);

}  // namespace mazebook::art
