#pragma once

#include <functional>
#include <map>
#include <memory>
#include <tuple>

#include "base/format_rules.hpp"
#include "base/pixels.hpp"
#include "input/file_source.hpp"
#include "maze/mask.hpp"

namespace mazebook::book {

/// Decodes a picture file's bytes into a silhouette, or throws an InputError.
using SilhouetteReader = std::function<Bitmap(const std::string& bytes, const Json& path, Diagnostics&)>;

/// Decodes them into pixels, upright and in sRGB, that fit `longest_side`. It may throw an InputError.
using PixelReader = std::function<Pixels(std::string_view bytes, const std::string& name, int longest_side)>;

/// Makes each mask of a book once.
class MaskLibrary {
 public:
  explicit MaskLibrary(Files files = {}, SilhouetteReader read_silhouette = {},
                       const FormatRules& format = oldest_format(), PixelReader read_pixels = {})
      : files_(std::move(files)),
        read_silhouette_(std::move(read_silhouette)),
        read_pixels_(std::move(read_pixels)),
        format_(format) {}

  /// An empty library that reads pictures in the same way.
  [[nodiscard]] MaskLibrary for_another_book(Files files, const FormatRules& format) const {
    MaskLibrary other = *this;
    other.files_ = std::move(files);
    other.format_ = format;
    other.masks_.clear();
    return other;
  }

  /// `key` is one clean value of `mask`, or a photo's object. Null after a mistake, which goes to `diagnostics`.
  std::shared_ptr<const Mask> find(const Json& key, Diagnostics& diagnostics);

  /// Makes the masks of those `keys` that name built-in pictures, on all cores, for `find` to give.
  void prepare(const std::vector<Json>& keys);

  [[nodiscard]] std::vector<const Mask*> all() const;

 private:
  std::shared_ptr<const Mask> find_photo(const Json& key, Diagnostics& diagnostics);
  Mask load_picture(const Json& key, Diagnostics& diagnostics) const;
  [[nodiscard]] Drawing subject_in_file(const std::string& bytes, const std::string& path) const;

  Files files_;
  SilhouetteReader read_silhouette_;
  PixelReader read_pixels_;
  FormatRules format_;
  std::size_t stored_bytes_ = 0;
  std::map<std::tuple<MaskKind, std::string, std::string>, std::shared_ptr<const Mask>> masks_;
};

/// The fitted mask of a built-in picture or outline, by its clean name. Throws an InputError if it can hold no maze.
Mask built_in_mask(const std::string& name);

/// How many cells high a text mask's letters are on `grid`.
double letter_height_in_cells(const Mask& mask, const Grid& grid);

}  // namespace mazebook::book
