#include "layout/journey/natures.hpp"

#include <map>

namespace mazebook::layout {

Nature nature_of(const Prop& prop) {
  static const std::map<std::string, Nature> natures = [] {
    const Json file = project_json("templates/scenery/natures.json");
    std::map<std::string, Nature> all;
    for (const Json& stature : file["statures"].items) {
      for (const Json& name : stature["pictures"].items) all[name.text].stature = stature["trees"].number;
    }
    for (const Json& name : file["plenty"].items) all[name.text].plenty = true;
    for (const Json& name : file["alive"].items) all[name.text].alive = true;
    return all;
  }();
  if (!prop.built_in) return {.plenty = true};
  const auto found = natures.find(prop.name);
  return found == natures.end() ? Nature() : found->second;
}

}  // namespace mazebook::layout
