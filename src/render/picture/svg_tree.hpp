#pragma once

// Private to this layer: an SVG's elements, to look at and to change.

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/layers.hpp"

using xmlNode = struct _xmlNode;
using xmlDoc = struct _xmlDoc;

namespace mazebook::render {

class SvgElement {
 public:
  explicit SvgElement(xmlNode* node) : node_(node) {}

  /// Without its prefix. It is empty for an element that is not SVG's.
  [[nodiscard]] std::string_view name() const;
  [[nodiscard]] bool has_prefix() const;
  /// In any namespace, so that "href" finds "xlink:href". Empty if there is none.
  [[nodiscard]] std::string attribute(const char* key) const;
  /// The characters in it and its descendants, without those of titles and descriptions, which are not drawn.
  [[nodiscard]] std::string text() const;
  /// Itself and its descendants, in the file's order.
  [[nodiscard]] std::vector<SvgElement> elements() const;
  [[nodiscard]] std::vector<SvgElement> children() const;

  void set(const char* key, const std::string& value) const;
  /// Gives it another name and no children. Its attributes stay.
  void become(const char* new_name) const;
  [[nodiscard]] SvgElement add_child(const char* child_name) const;

 private:
  xmlNode* node_;
};

class SvgTree {
 public:
  /// It reads no other file. Throws an InputError if the text is not XML, or would swell without bound.
  SvgTree(std::string_view text, const std::string& name);

  [[nodiscard]] SvgElement root() const;
  /// Whether an `xml-stylesheet` instruction names another file.
  [[nodiscard]] bool links_style_sheet() const;
  /// As UTF-8, with entities replaced.
  [[nodiscard]] std::string text() const;

 private:
  std::shared_ptr<xmlDoc> document_;
};

}  // namespace mazebook::render
