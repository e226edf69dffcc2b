#pragma once

#include <string>

#include "input/json.hpp"

namespace mazebook::spec {

bool is_manifest(const Json& document);

/// Throws an InputError if the document, from the file `name`, is no manifest, or is from a later release.
void require_manifest(const Json& document, const std::string& name);

}  // namespace mazebook::spec
