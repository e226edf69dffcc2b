#pragma once

// All that is asked of librsvg.

#include <memory>
#include <string>
#include <string_view>

#include "base/geometry.hpp"

using cairo_t = struct _cairo;

namespace mazebook::render {

/// libxml2 stops at a run of text of 10 MB, which one embedded photo passes. From this size of file its limits are
/// lifted, so whoever gives one must first see that its entities are harmless.
constexpr std::size_t kUnguardedSvg = 9'000'000;

class SvgDocument {
 public:
  /// It follows no reference to another file. Throws an InputError if it is damaged or has no size.
  SvgDocument(std::string_view text, std::string name);

  [[nodiscard]] Extent size() const { return size_; }
  /// From the origin, at that size.
  void draw(cairo_t* context) const;

 private:
  std::string name_;
  std::shared_ptr<void> handle_;
  Extent size_;
};

std::string rsvg_version();

}  // namespace mazebook::render
