#pragma once

// Private to this layer.

#include <array>
#include <map>
#include <string>
#include <vector>

#include "layout/page/page.hpp"
#include "render/colour_model.hpp"
#include "render/deflate.hpp"

namespace mazebook::render {

constexpr std::string_view pdf_operator(Path::Verb verb) {
  return std::array<std::string_view, 4>{"m\n", "l\n", "c\n", "h\n"}[static_cast<int>(verb)];
}

/// The pages' line art as PDF form XObjects.
///
/// Cairo spends nearly all of a book's time printing path coordinates, on one thread, and its shared forms fix their
/// own line widths. These forms hold whole numbers, are made in parallel, and take their colour and width from the page
/// that shows them, so one serves a puzzle and its smaller answer.
class LineArtXObjects {
 public:
  struct XObject {
    const Path* path = nullptr;
    std::string_view painting;  ///< The operator.
    double widest = 0;          ///< The widest stroke that it is given, in the path's units.
    int units = 1;              ///< The form's, to one of the path's.
    Rect bounds;                ///< In the form's units.
    int uses = 0;
    bool in_points = true;  ///< Every use is in the page's own coordinates.
    std::string content;    ///< Deflated, unless it `is_inline`.

    /// Scenery that one page alone shows is written into it, since a form would cost more than it saves.
    [[nodiscard]] bool is_inline() const { return in_points && uses <= 2; }
    /// Sets `units`, `bounds` and `content`. Each must be encoded before any is shown, and several may be at once.
    void encode();
  };

  explicit LineArtXObjects(const std::vector<Page>& pages);

  [[nodiscard]] std::vector<XObject>& forms() { return forms_; }
  [[nodiscard]] int index_of(const LineArt& art) const;
  [[nodiscard]] static std::string name_of(int index);

  /// The content that shows it on that page, in PDF's own coordinates.
  [[nodiscard]] std::string content_for(const LineArt& art, const Page& page, ColourModel ink) const;

 private:
  std::map<std::pair<const Path*, std::string_view>, int> indices_;
  std::vector<XObject> forms_;
};

}  // namespace mazebook::render
