#pragma once

#include <optional>

#include "art/subject.hpp"

namespace mazebook::art {

/// With its face made art, so that no wall crosses it. Nothing if it shows no face, or is little else.
std::optional<Subject> with_whole_face(const Subject& subject);

}  // namespace mazebook::art
