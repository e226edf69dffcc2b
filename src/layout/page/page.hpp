#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/colour.hpp"
#include "base/path.hpp"
#include "base/transform.hpp"
#include "printing/printer.hpp"
#include "spec/template.hpp"

namespace mazebook::layout {

// A page is data before it is drawn: its margins are checked, and previews are made, from the tree that is printed.
// Outside any group, coordinates are in points from the top left of the MediaBox.

struct Stroke {
  enum class Ends : std::uint8_t { butt, round, square };  // Numbered as in PDF. Round ends go with round joins.

  Colour colour;
  double width = 1;
  Ends ends = Ends::round;
};

struct Figure {
  Path path;
  std::optional<Colour> fill;  ///< By the even-odd rule.
  std::optional<Stroke> stroke;
  bool bleeds = false;  ///< It is meant to run off the page.
  bool greys = false;   ///< It only takes the colour out of what lies under it. Not for print.
};

enum class Align : std::uint8_t { left, centre, right };

/// Text with all that decides its shape.
struct TextRun {
  std::string text;
  const FontChoices* font = nullptr;
  double size = 12;
  double tracking = 0;  ///< Extra space between letters, as a share of the size.
  double leading = 1.35;
  double width = 0;  ///< To wrap at, or 0.
  Align align = Align::left;
  bool breaks_words = false;
};

/// An emoji that no font has. The text leaves room for the gallery's picture of it.
struct InlinePicture {
  std::string name;
  Rect box;
};

/// From the top left of the text's first line.
struct TextMetrics {
  Rect box;
  Rect ink;
  double baseline = 0;
  bool parts_a_word = false;  ///< A line ends where there is no space, as after a hyphen.
  std::vector<InlinePicture> pictures;
};

class TextMeasurer {
 public:
  virtual ~TextMeasurer() = default;
  /// Throws an InputError that names the character if no font has it.
  virtual TextMetrics measure(const TextRun& run) = 0;
  /// The letters' shapes, to be filled by the non-zero rule.
  virtual Path outline(const TextRun& run) = 0;
  virtual bool has_every_character(const Font& font, const std::string& text) = 0;
};

struct Text {
  TextRun run;
  Colour colour;
  Point origin;
  int quarter_turns = 0;  ///< Clockwise about the origin.
  Rect ink;               ///< On the page.
};

struct Picture {
  Asset asset;
  Rect box;
  bool bleeds = false;  ///< It fills the box and is cropped to it. Otherwise it fits inside.
};

/// A path that a PDF holds once, however often and in whatever paint it is shown: a maze's walls, for its puzzle and
/// its answer, or a part of a picture.
struct LineArt {
  std::shared_ptr<const Path> path;
  Point origin;
  double scale = 1;
  std::variant<Stroke, Colour> paint;  ///< A stroke, whose width `scale` does not change, or a fill.
  bool even_odd = true;                ///< The rule of a fill: otherwise non-zero.
};

/// One page of a user's PDF.
struct InsertedPage {
  std::filesystem::path file;
  int index = 0;
  Extent size;                               ///< Of the part that is fitted to a box.
  bool reframed = false;                     ///< That part is not its CropBox, taken as points.
  std::shared_ptr<const std::string> bytes;  ///< The whole file's.
  Place place;                               ///< Where the spec names it.
};

/// Such a page, fitted to a box.
struct Insert {
  InsertedPage page;
  Rect box;
};

struct Item;

/// Items in their own coordinates, each painted over those before it.
struct Group {
  std::vector<Item> items;
  Transform transform;        ///< It scales lines and type too.
  std::optional<Path> clip;   ///< In the items' coordinates, by the even-odd rule.
  bool bleeds = false;        ///< It is meant to run off the page.
  bool needs_credit = false;  ///< It shows a picture whose licence asks that a notice go with it.
  std::string_view name;      ///< What it is to an editor of SVG: walls, answer, scenery or words.
};

struct Item : std::variant<Figure, Text, Picture, LineArt, Insert, Group> {
  using variant::variant;
};

struct Bookmark {
  std::string title;
  bool nested = false;  ///< Under the last one that is not.
};

/// A place to tap.
struct PageLink {
  Rect box;
  int page = 0;  ///< In the same PDF, from 1.
};

/// Where a maze's hero or goal was drawn.
struct CharacterBox {
  bool is_hero = true;
  Rect box;
};

struct Page {
  Sheet sheet;
  std::vector<Item> items;  ///< The first is at the back.
  std::vector<Bookmark> bookmarks;
  std::vector<PageLink> links;
  std::vector<CharacterBox> characters;
};

inline Page plain_page(Extent size) { return {{size, {0, 0, size.width, size.height}}}; }

}  // namespace mazebook::layout
