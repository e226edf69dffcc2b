#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/colour.hpp"
#include "input/file_source.hpp"
#include "input/key_table.hpp"
#include "spec/wall_style.hpp"

namespace mazebook::spec {

/// A font or a picture: built in, or a file.
struct Asset {
  std::string name;  ///< A file's path is from the current folder.
  bool built_in = true;

  auto operator<=>(const Asset&) const = default;
};

/// From a clean name or path.
inline Asset asset_of(const Json& clean) { return {clean.text, !clean.is_path}; }

constexpr int kRegularWeight = 400;
constexpr int kBoldWeight = 700;

/// A font that is built in may also be a Script's, from its package.
struct Font : Asset {
  Font(const char* built_in_name) : Asset{built_in_name} {}
  Font(std::string built_in_name) : Asset{std::move(built_in_name)} {}
  Font(Asset file = {}, int own_weight = 0, std::string own_face = {})
      : Asset(std::move(file)), weight(own_weight), face(std::move(own_face)) {}

  int weight = 0;    ///< Of a variable font or in a collection. 0 is regular.
  std::string face;  ///< In a collection.

  auto operator<=>(const Font&) const = default;
};

/// Text is set in the first font that has all of its characters. Failing that, each character finds its own.
using FontChoices = std::vector<Font>;

constexpr std::array<std::string_view, 7> kBuiltInFonts{
    "vollkorn", "vollkorn-semibold", "lato", "lato-bold", "lato-black", "andika", "andika-bold"};

enum class LevelMark : std::uint8_t { stars, name, none };

struct PicturePair {
  Asset start;
  Asset finish;
};

/// A page design. Lengths are in points.
struct Template {
  FontChoices heading_font;
  FontChoices body_font;
  struct Type {
    double title, heading, body, small;
  } type{};
  struct Margins {
    double top, bottom, inside, outside;
  } margins{};
  struct Walls {
    WallStyle style;
    bool round;
    Colour colour;
    Colour fill;       ///< Of a pathfinder maze's wall tiles.
    double thickness;  ///< As a share of the cell, between the next two.
    double thinnest, thickest;
  } walls{};
  struct Answer {
    Colour colour;
    double thickness;      ///< As a share of the cell.
    double smallest_cell;  ///< Decides how many answers go on a page, unless the spec says.
  } answer{};
  Colour heading_colour;
  Colour accent;
  bool heading_rule = true;
  LevelMark level = LevelMark::stars;
  bool mark_words = true;
  std::vector<PicturePair> pictures;  ///< They take turns.
  std::optional<double> mark_size;    ///< Of those pictures.
  std::optional<Asset> background;
  std::optional<Colour> frame;
  bool title_page = true;
  bool name_line = false;
  bool separate_key = false;
  std::string times = "×";  ///< No key sets these two: the book's language does.
  std::string divided_by = "÷";

  bool from_gallery = false;                 ///< Its built-in pictures are, and not the classic ones.
  std::vector<std::filesystem::path> files;  ///< Every file that it is made from.
};

std::vector<std::string> built_in_templates();
std::string built_in_template_text(std::string_view name);

const Form& template_form();

/// Keys that `typed` leaves out are those of `classic`.
Template read_template(const Json& typed, const FileSource& source, const Reading& reading);

/// `name` is a clean value of the `template` key, in a spec of that format.
Template load_template(const Json& name, const FileSource& source, const FormatRules& format, Diagnostics& diagnostics);

}  // namespace mazebook::spec
