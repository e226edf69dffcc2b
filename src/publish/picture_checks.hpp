#pragma once

#include "render/pictures.hpp"
#include "spec/book.hpp"

namespace mazebook::publish {

/// Reports what the user's pictures on `page` would lose in print and, `for_press`, those that are too coarse.
void judge_pictures(const Book& book, const Page& page, bool for_press, PictureStore& pictures,
                    Diagnostics& diagnostics);

}  // namespace mazebook::publish
