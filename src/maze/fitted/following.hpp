#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "maze/grid.hpp"

namespace mazebook::maze {

// The ways of fitting that follow a picture: its face stays whole, and the borders between its colours are walls.
constexpr std::string_view kUpright = "upright";
constexpr std::string_view kTurned = "turned";  ///< On its side, which suits a wide picture on a tall page.
constexpr std::string_view kFilled = "filled";  ///< The maze runs round the picture too, to the edges of its size.
constexpr std::array kFollowingNames{kUpright, kTurned, kFilled};

/// About how many cells are left by faces, lines and wider passages, for each that `Mask::cell_share` counts on.
constexpr double kFollowingYield = 0.8;
/// The share of its size's cells that a filled maze has.
constexpr double kFilledCellShare = 0.78;

/// Whether it has a picture, and is fitted in one of those ways.
bool follows_picture(const Recipe& recipe);

/// The clear width of the narrowest passage of a fitted maze, as a share of the corridor.
double fitted_clear_share(const Recipe& recipe);

/// Nothing if the picture has no room for a maze at the recipe's size.
std::optional<Grid> fit_following_picture(const Recipe& recipe);

}  // namespace mazebook::maze
