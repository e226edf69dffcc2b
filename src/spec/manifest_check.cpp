#include "spec/manifest_check.hpp"

#include "base/format_rules.hpp"

namespace mazebook::spec {

bool is_manifest(const Json& document) {
  return document["spec"].is(Json::Kind::object) && document["mazes"].is(Json::Kind::list);
}

void require_manifest(const Json& document, const std::string& name) {
  if (!is_manifest(document)) {
    throw InputError(phrase("spec.not_a_manifest", {{"file", as_file(name)}}), phrase("spec.name_the_manifest"));
  }
  const Json& format = document["format"];
  if (format.number == format.whole() && find_format(format.whole()) != nullptr) return;
  throw InputError(
      phrase("spec.later_manifest", {{"format", as_json(to_compact_text(format))}, {"newest", newest_format().number}}),
      phrase("spec.use_later_release"), format.is_null() ? document.place : format.place);
}

}  // namespace mazebook::spec
