#pragma once

#include <vector>

#include "spec/maze_keys.hpp"

namespace mazebook::spec {

/// `kind`, and the settings that stand under each kind's name. `picture` is the form of one value of `mask`.
std::vector<MazeKey> kind_keys(const Form& picture);

/// The word that a section's maze spells on that turn, or nothing if its kind spells none.
std::string word_at(const Section& variant, int turn);

/// Likewise the picture that it hides, as a clean value of `mask`, or null.
Json hidden_picture_at(const Section& variant, int turn);
/// Those that the spec names.
std::vector<Json> hidden_pictures_of(const Section& variant);

}  // namespace mazebook::spec
