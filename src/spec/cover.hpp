#pragma once

#include <optional>
#include <string>

#include "spec/template.hpp"

namespace mazebook::spec {

struct CoverSpec : Keyed<CoverSpec> {
  static const KeyTable<CoverSpec>& table();

  std::string blurb;
  std::optional<Asset> picture;
  bool text = true;
  std::optional<Colour> colour;
  std::optional<double> spine;
};

}  // namespace mazebook::spec
