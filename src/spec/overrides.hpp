#pragma once

#include <string>
#include <string_view>

#include "input/json.hpp"

namespace mazebook::spec {

/// Sets the key at a dotted path, such as "sections.2.pages", to text from the command line. Text that is a JSON
/// object or list is read as one. `origin` names the option in messages.
void override_key(Json& typed, std::string_view path, const std::string& value, const std::string& origin);
/// Likewise for a value that is read already.
void override_key(Json& typed, std::string_view path, Json value, const Place& place);

}  // namespace mazebook::spec
