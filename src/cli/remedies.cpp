#include "cli/remedies.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "input/form.hpp"

namespace mazebook::cli {
namespace {

/// As in `"solutions": {"per_page": 4}`, and then in which section.
std::string as_typed(const Remedy& remedy) {
  std::vector<std::string> names = split(remedy.key, '.');
  std::string where;
  if (names.size() > 2 && parse_number(names[1])) {
    where = " in section " + names[1];
    names.erase(names.begin(), names.begin() + 2);
  }
  return fmt::format("\"{}\": {}{}{}", joined(names, "\": {\""), remedy.value, std::string(names.size() - 1, '}'),
                     where);
}

std::string words_for(const Remedy& remedy) {
  using Action = Remedy::Action;
  switch (remedy.action) {
    case Action::set: return fmt::format("write {}.", as_typed(remedy));
    case Action::fit_pages:
      return fmt::format("run `mazebook plan SPEC --fit {} -o NEW.json` to scale the sections.", remedy.value);
    case Action::rename_output: return "choose another name with -o.";
    case Action::write_picture: return "write a PDF, SVG or PNG file with -o.";
    case Action::start_file: return "`mazebook init` and `mazebook template` give ones to start from.";
    case Action::copy_template: return "`mazebook template classic` prints one to copy.";
    case Action::choose_maze: return fmt::format("choose one by its number, as with --mazes {}.", remedy.value);
    case Action::choose_column: return fmt::format("choose it with --name-column {}.", remedy.value);
    case Action::choose_encoding: return fmt::format("name its encoding, as with --encoding {}.", remedy.value);
    case Action::see_proof: return "`mazebook proof` lists each maze's place.";
    // Their hints say as much.
    case Action::add:
    case Action::remove_text:
    case Action::change_format: break;
  }
  return {};
}

}  // namespace

std::vector<Diagnostic> worded(std::vector<Diagnostic> diagnostics) {
  for (Diagnostic& diagnostic : diagnostics) {
    for (const Remedy& remedy : diagnostic.remedies) {
      const std::string words = words_for(remedy);
      const bool is_other = !diagnostic.hint.empty() && !words.empty() && !words.starts_with('`');
      diagnostic.hint = diagnostic.hint.then(is_other ? "Or " + words : words);
    }
  }
  return diagnostics;
}

}  // namespace mazebook::cli
