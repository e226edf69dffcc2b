#pragma once

#include "input/form.hpp"
#include "maze/drawn/photo.hpp"

namespace mazebook::spec {

/// A path, or {"file", "crop"}.
Form photo_form();

/// A clean value of it as an object, with the value's place.
Json photo_object(const Json& clean);

/// The "crop" of an object, or else the whole picture.
Crop crop_in(const Json& object);
Json crop_to_json(const Crop& crop);

}  // namespace mazebook::spec
