#include "inspect/insert/layer_visibility.hpp"

#include <algorithm>

namespace mazebook::inspect {

LayerVisibility::LayerVisibility(Document& document) {
  const Object properties = entry(document.pdf().getRoot(), "/OCProperties");
  const Object settings = entry(properties, "/D");
  const auto set_all = [&](const Object& layers, bool on) {
    for (const Object& layer : items(layers)) layers_[layer.getObjGen()] = on;
  };
  set_all(entry(properties, "/OCGs"), name_of(entry(settings, "/BaseState")) != "/OFF");
  set_all(entry(settings, "/ON"), true);
  set_all(entry(settings, "/OFF"), false);
  // A layer may be for the screen alone, or for paper alone.
  for (const Object& change : items(entry(settings, "/AS"))) {
    if (name_of(entry(change, "/Event")) != "/Print") continue;
    for (const Object& layer : items(entry(change, "/OCGs"))) {
      const std::string state = name_of(entry(entry(entry(layer, "/Usage"), "/Print"), "/PrintState"));
      if (!state.empty()) layers_[layer.getObjGen()] = state == "/ON";
    }
  }
}

/// A layer, or an array such as [/And layer [/Not layer]].
bool LayerVisibility::is_on(const Object& expression, int& budget) const {
  const std::vector<Object> parts = items(expression);
  if (parts.empty() || --budget < 0) {
    const auto found = layers_.find(expression.getObjGen());
    return found == layers_.end() || found->second;
  }
  const auto on =
      std::count_if(parts.begin() + 1, parts.end(), [&](const Object& part) { return is_on(part, budget); });
  if (name_of(parts[0]) == "/Not") return on == 0;
  return name_of(parts[0]) == "/Or" ? on > 0 : on + 1 == std::ssize(parts);
}

bool LayerVisibility::shows(const Object& membership) const {
  int budget = 100;  // An expression can hold itself.
  if (name_of(entry(membership, "/Type")) != "/OCMD")
    return !Object(membership).isDictionary() || is_on(membership, budget);
  if (Object expression = entry(membership, "/VE"); expression.isArray()) return is_on(expression, budget);
  Object named = entry(membership, "/OCGs");
  const std::vector<Object> layers = named.isDictionary() ? std::vector{named} : items(named);
  const auto on = std::ranges::count_if(layers, [&](const Object& layer) { return is_on(layer, budget); });
  const std::string policy = name_of(entry(membership, "/P"));
  if (policy == "/AllOn") return on == std::ssize(layers);
  if (policy == "/AllOff") return on == 0;
  return layers.empty() || (policy == "/AnyOff" ? on < std::ssize(layers) : on > 0);
}

}  // namespace mazebook::inspect
