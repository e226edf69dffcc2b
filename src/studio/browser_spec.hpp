#pragma once

#include "input/json.hpp"

namespace mazebook::studio {

struct BrowserSpec {
  /// As it was typed, in a form that survives JavaScript: keys are spelt as the schema's are, and digits that a double
  /// would change are text.
  Json spec;
  /// For each value that the engine spells otherwise: its key, the value, and that spelling.
  Json spellings = Json::list();
};

/// Throws an InputError if a key would hide its twin.
BrowserSpec for_browser(Json spec);

}  // namespace mazebook::studio
