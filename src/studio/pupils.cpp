#include "studio/pupils.hpp"

namespace mazebook::studio {

ClassList class_list_of(const Order& order) {
  return read_class_list(std::string(kClassListName), order.names, {order.name_column});
}

Roster roster_for(const Order& order, Diagnostics& warnings) {
  if (order.names.empty()) return {};
  try {
    Roster roster = roster_of(class_list_of(order), order.spec, warnings);
    roster.merged = true;
    return roster;
  } catch (const InputError& error) {
    std::vector<Diagnostic> faults = error.diagnostics();
    for (Diagnostic& fault : faults) fault.place = {.key = std::string(kNamesKey)};
    throw InputError(std::move(faults));
  }
}

std::string list_to_save(const Order& order) {
  std::string list = order.names;
  Diagnostics shown_at_its_field;
  shown_at_its_field.attempt({}, [&] { list = to_csv(roster_for(order, shown_at_its_field)); });
  return list;
}

std::string list_in(const Json& manifest) { return to_csv(restore_roster(manifest)); }

bool has_pupils_of(const Json& manifest, const Order& order) {
  std::string list;
  Diagnostics shown_at_its_field;
  shown_at_its_field.attempt({}, [&] { list = to_csv(roster_for(order, shown_at_its_field)); });
  return list == list_in(manifest);
}

void forget_pupils(Json& manifest) {
  manifest.erase("rows");
  manifest.erase("merged");
  manifest.set("mazes", Json::list());
}

}  // namespace mazebook::studio
