#pragma once

#include "layout/interior/composer.hpp"

namespace mazebook::layout {

/// For the author's eyes: a plot of score against page with the target bands, then a table of each maze's figures.
/// `look` supplies the fonts, and must outlive the pages.
std::vector<Page> compose_proof(const Contents& contents, const LevelScale& scale, const Template& look,
                                TextMeasurer& measurer);

}  // namespace mazebook::layout
