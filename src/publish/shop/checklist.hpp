#pragma once

#include "publish/shop/pitch.hpp"

namespace mazebook::publish {

/// The answer to each question of the printer's upload form, for this book. It is in English, as the forms are.
std::string checklist_for(const Contents& contents, const Pitch& pitch);

}  // namespace mazebook::publish
