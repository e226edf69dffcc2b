#include "studio/pupils.hpp"

#include "base/text.hpp"

namespace mazebook::studio {
namespace {

std::string to_csv(const Roster& roster) {
  if (roster.pupils.empty()) return {};
  const auto row = [](const Json& cells, std::string Json::*part) {
    std::vector<std::string> texts;
    for (const Json& cell : cells.items) {
      const std::string& text = cell.*part;
      const bool is_plain = text.find_first_of(",;\t\"") == std::string::npos;
      texts.push_back(is_plain ? text : '"' + replaced(text, "\"", "\"\"") + '"');
    }
    return joined(texts, ",") + '\n';
  };
  std::string text = row(roster.pupils.front().cells, &Json::key);
  for (const Roster::Pupil& pupil : roster.pupils) text += row(pupil.cells, &Json::text);
  return text;
}

}  // namespace

Roster roster_for(const Order& order, Diagnostics& warnings) {
  if (order.names.empty()) return {};
  try {
    Roster roster = read_roster(std::string(kClassListName), order.names, order.spec, warnings);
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
