#pragma once

#include <vector>

#include "book/masks.hpp"

namespace mazebook::book {

/// The photograph that `key` names, from a manifest's copy if `files` has one for that crop. Throws an InputError.
Mask photo_mask(const Json& key, const FileSource& files, const PixelReader& read_pixels);

/// Adds its grey copy to a manifest's list of masks, which has one entry for a file however it is cropped.
void store_photo(const Mask& mask, Json& stored_masks);

/// Of one such entry. Throws an InputError if one is damaged.
std::vector<Photo> restore_photos(const Json& entry);

}  // namespace mazebook::book
