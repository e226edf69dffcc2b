#pragma once

#include <functional>
#include <map>
#include <memory>

#include "input/file_source.hpp"
#include "maze/mask.hpp"

namespace mazebook::book {

/// Decodes a picture file's bytes into a silhouette, or throws an InputError.
using SilhouetteReader = std::function<Bitmap(const std::string& bytes, const Json& path, Diagnostics&)>;

/// Makes each mask of a book once.
class MaskLibrary {
 public:
  explicit MaskLibrary(Files files = {}, SilhouetteReader read_silhouette = {}, int format = 1)
      : files_(std::move(files)), read_silhouette_(std::move(read_silhouette)), format_(format) {}

  /// `key` is one clean value of `mask`. Null after a mistake, which goes to `diagnostics`.
  std::shared_ptr<const Mask> find(const Json& key, Diagnostics& diagnostics);

 private:
  Mask load_picture(const Json& key, Diagnostics& diagnostics) const;

  Files files_;
  SilhouetteReader read_silhouette_;
  int format_;
  std::map<std::pair<MaskKind, std::string>, std::shared_ptr<const Mask>> masks_;
};

/// Format 2's mask of a built-in picture or outline, by its clean name. Throws an InputError if it can hold no maze.
Mask built_in_mask(const std::string& name);

/// How many cells high a text mask's letters are on `grid`.
double letter_height_in_cells(const Mask& mask, const Grid& grid);

}  // namespace mazebook::book
