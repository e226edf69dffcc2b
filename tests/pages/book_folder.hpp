#pragma once

#include <cstdint>
#include <set>

#include "input/json.hpp"
#include "pages/image.hpp"
#include "support/workspace.hpp"

namespace mazebook::testing {

enum class Viewer : std::uint8_t { poppler, mupdf, ghostscript };

/// In points from the MediaBox's bottom left.
struct Boxes {
  Rect media;
  Rect bleed;
  Rect trim;
};

/// What MuPDF is told to paint, after all scaling.
struct Paint {
  std::set<std::string> colour_spaces;  ///< Of paths and text.
  double thinnest_line = 1e9;
  double smallest_type = 1e9;
};

/// A PDF, as other programs see it. Pages count from 1.
struct Pdf {
  const Workspace* folder = nullptr;
  std::string name;  ///< Without ".pdf".
  std::string warnings;

  [[nodiscard]] std::string file() const { return name + ".pdf"; }
  [[nodiscard]] Json manifest() const;
  [[nodiscard]] std::vector<Json> mazes() const { return manifest()["mazes"].items; }

  [[nodiscard]] std::vector<Boxes> boxes() const;
  [[nodiscard]] int page_count() const { return static_cast<int>(boxes().size()); }
  /// Each page's words with one space round each, after an empty entry that makes the indices page numbers.
  [[nodiscard]] std::vector<std::string> text() const;
  /// The words that lie in one part of a page.
  [[nodiscard]] std::string text_in(int page, const Rect& area) const;
  [[nodiscard]] Image draw(int page, int dots_per_inch, Viewer viewer = Viewer::poppler) const;
  /// Every page, by MuPDF, which is the quickest.
  [[nodiscard]] std::vector<Image> draw_all(int dots_per_inch, bool in_colour = false) const;
  /// Every object but the streams' data, as qpdf's JSON.
  [[nodiscard]] std::string objects() const;
  /// Each bookmark as "title > page", and those nested in it as "  title > page".
  [[nodiscard]] std::vector<std::string> bookmarks() const;
  [[nodiscard]] Paint paint() const;
  /// The fonts' names. One that is not embedded starts with "missing ".
  [[nodiscard]] std::set<std::string> fonts() const;
  /// Whether Ghostscript puts ink on the cyan, magenta or yellow plate.
  [[nodiscard]] bool uses_coloured_plates() const;
  /// The most ink at any one spot, in per cent.
  [[nodiscard]] double most_ink() const;
  /// The rules that `mazebook check` finds broken, or "".
  [[nodiscard]] std::string faults(const std::string& flags) const;
};

/// A folder to publish in. `keys` are the members of a spec, which is given a seed.
class BookFolder : public Workspace {
 public:
  /// Returns the spec's file name.
  std::string spec(const std::string& keys);
  Pdf build(const std::string& keys, const std::string& flags = "") { return make("build", keys, flags); }
  Pdf cover(const std::string& keys, const std::string& flags = "") { return make("cover", keys, flags); }
  Pdf make(const std::string& command, const std::string& keys, const std::string& flags = "");
  /// The message of a command that must refuse the spec and write no PDF.
  std::string refusal(const std::string& keys, const std::string& command = "build");
  [[nodiscard]] Pdf open(const std::string& name) const { return {this, name}; }

  /// Writes a PDF with one page for each content stream. `page_keys` go in every page's dictionary.
  void write_pdf(const std::string& file, Extent size, const std::vector<std::string>& contents,
                 const std::string& page_keys = "/Resources << >>") const;
  /// Writes a PNG or JPEG, as `file` ends, of the PDF content. A PNG is transparent where
  /// nothing is painted.
  void write_picture(const std::string& file, Extent units, const std::string& content, int pixels_a_unit = 1) const;
  /// A copy of `pdf` with a rectangle of grey painted on one page.
  Pdf patched(const Pdf& pdf, int page, const Rect& area, double grey);
  /// Draws a PNG, an SVG or a PDF at the size that it claims.
  [[nodiscard]] Image view(const std::string& file, int dots_per_inch) const;

 private:
  std::string new_name();

  int files_ = 0;
};

Rect rect_of(const Json& box);
std::vector<std::string> digests(const Pdf& book);

}  // namespace mazebook::testing
