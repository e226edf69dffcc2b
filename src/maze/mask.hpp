#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "art/bitmap.hpp"
#include "art/subject.hpp"
#include "maze/drawn/photo.hpp"
#include "maze/grid.hpp"

namespace mazebook::maze {

enum class MaskKind : std::uint8_t { built_in, picture, text, photo };

/// A maze's outline.
struct Mask {
  MaskKind kind = MaskKind::built_in;
  std::string source;  ///< The built-in name, the picture's path, or the text.
  Bitmap bitmap;       ///< Cropped to its ink, and never blank.
  std::string sha256;  ///< Of a picture's file.
  /// With one, the maze is fitted to its curves. Without, it is made of the whole cells inside the bitmap.
  std::shared_ptr<const Subject> subject;
  double cell_share = 0;  ///< With a subject: about what share of a size's cells the maze has.
  int least_columns = 0;  ///< Of square cells, under which `difficulty` chooses no size.
  /// With this, a mask has no proportions of its own. In place of `subject`, it is drawn for each box of so many cell
  /// widths, with corridors `step` wide.
  std::function<Subject(Extent box, double step)> subject_in;
  std::string drawing;  ///< Of a user's picture in format 2: the SVG that `subject` is made from, for the manifest.
  bool formal = false;  ///< Of a text on a plaque.
  std::shared_ptr<const Photo> photo;  ///< In place of a bitmap or a subject, for the shape flow alone.
};

/// For each cell of the unmasked `grid`, whether it belongs to the mask, made as large as fits with its proportions
/// kept. Islands are joined by the shortest corridors that make them one.
std::vector<bool> cells_inside(const Mask& mask, const Grid& grid);

}  // namespace mazebook::maze
