#pragma once

#include <memory>
#include <set>

#include "inspect/content_rules.hpp"
#include "inspect/insert/area.hpp"
#include "inspect/insert/layer_visibility.hpp"
#include "inspect/insert/mending.hpp"

namespace mazebook::inspect {

/// Copies forms without what does not print, and with the rest mended.
class Rewriter {
 public:
  /// Fonts that are drawn with and not embedded go to `faults`.
  Rewriter(Document& document, const HostBook& book, Findings& changes, Findings& faults)
      : document_(document),
        layers_(document),
        mending_(document, book, changes),
        rules_(book.printer, book.paper, false, faults) {}

  [[nodiscard]] const LayerVisibility& layers() const { return layers_; }

  /// `form` holds a page, and its matrix puts it on the book's, of which `shown` prints.
  Object rewrite_page(int page, const Object& form, const Area& shown);

 private:
  struct Pen;
  struct State;
  class Stream;

  /// A form or a tiling pattern. It is null if none of it shows.
  Object rewrite(const Object& form, State state, const Object& outer_resources);

  Document& document_;
  LayerVisibility layers_;
  Mending mending_;
  ContentRules rules_;
  std::map<std::string, Object> copies_;  // By all that decides them.
  std::set<QPDFObjGen> open_forms_;
  std::size_t steps_ = 0;
};

}  // namespace mazebook::inspect
