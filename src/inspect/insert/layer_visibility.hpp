#pragma once

#include <map>

#include "inspect/document.hpp"

namespace mazebook::inspect {

/// Which of a file's layers print.
class LayerVisibility {
 public:
  explicit LayerVisibility(Document& document);

  /// For the value of an /OC: a layer, a rule over several, or null.
  [[nodiscard]] bool shows(const Object& membership) const;

 private:
  [[nodiscard]] bool is_on(const Object& expression, int& budget) const;

  std::map<QPDFObjGen, bool> layers_;
};

}  // namespace mazebook::inspect
