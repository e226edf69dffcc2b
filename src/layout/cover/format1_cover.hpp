#pragma once

#include "layout/cover/picture.hpp"
#include "layout/interior/composer.hpp"

namespace mazebook::layout {

/// The cover that a format 1 paperback keeps for good, unless its spec asks for another. Only what is plainly wrong in
/// it may change.
Page compose_format1_cover(const Contents& contents, const CoverFrame& frame,
                           const std::optional<CoverPicture>& picture, TextMeasurer& measurer,
                           Diagnostics& diagnostics);

}  // namespace mazebook::layout
