#include "spec/manifest_check.hpp"

#include <fmt/format.h>

#include "base/format_rules.hpp"

namespace mazebook::spec {

bool is_manifest(const Json& document) {
  return document["spec"].is(Json::Kind::object) && document["mazes"].is(Json::Kind::list);
}

void require_manifest(const Json& document, const std::string& name) {
  if (!is_manifest(document)) {
    throw InputError(fmt::format("{} is not a manifest", name),
                     "name the NAME.manifest.json that was written beside that book's PDF.");
  }
  const Json& format = document["format"];
  if (format.number == format.whole() && find_format(format.whole()) != nullptr) return;
  throw InputError(fmt::format("this manifest's format is {}, and this program reads formats 1 to {}",
                               to_compact_text(format), newest_format().number),
                   "use a later mazebook.", format.is_null() ? document.place : format.place);
}

}  // namespace mazebook::spec
