#include "cli/remedies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "input/form.hpp"

namespace mazebook::cli {
namespace {

/// For a shell, in which a heading with a space or a star in it needs quotes.
std::string as_one_word(const std::string& text) {
  const auto is_plain = [](unsigned char byte) { return byte >= 0x80 || std::isalnum(byte) != 0; };
  if (std::ranges::all_of(text, is_plain)) return text;
  if (text.find_first_of("\"$`\\!") == std::string::npos) return '"' + text + '"';
  return "'" + replaced(text, "'", "'\\''") + "'";
}

/// As in `"solutions": {"per_page": 4}`, and then in which section.
Message as_typed(const Remedy& remedy) {
  if (remedy.value == "null") return phrase("cli.remove", {{"key", as_key(remedy.key)}});
  std::vector<std::string> names = split(remedy.key, '.');
  std::string section;
  if (names.size() > 2 && parse_number(names[1])) {
    section = names[1];
    names.erase(names.begin(), names.begin() + 2);
  }
  const Argument setting = base::as_json(
      fmt::format("\"{}\": {}{}", joined(names, "\": {\""), remedy.value, std::string(names.size() - 1, '}')));
  return section.empty() ? phrase("cli.write", {{"setting", setting}})
                         : phrase("cli.write_in_section", {{"setting", setting}, {"section", section}});
}

Message words_for(const Remedy& remedy) {
  using Action = Remedy::Action;
  switch (remedy.action) {
    case Action::set: return as_typed(remedy);
    case Action::fit_pages: return phrase("cli.fit_pages", {{"pages", remedy.value}});
    case Action::rename_output: return phrase("cli.choose_another_name");
    case Action::write_picture: return phrase("cli.write_picture");
    case Action::start_file: return phrase("cli.start_file");
    case Action::copy_template: return phrase("cli.copy_template");
    case Action::choose_maze: return phrase("cli.choose_maze", {{"number", remedy.value}});
    case Action::choose_column: return phrase("cli.choose_column", {{"column", as_one_word(remedy.value)}});
    case Action::choose_encoding: return phrase("cli.choose_encoding", {{"encoding", remedy.value}});
    case Action::see_proof: return phrase("cli.see_proof");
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
      const Message words = words_for(remedy);
      const bool is_other = !diagnostic.hint.empty() && !words.empty() && !words.english().starts_with('`');
      diagnostic.hint =
          is_other ? phrase("cli.or", {{"first", diagnostic.hint}, {"second", words}}) : diagnostic.hint.then(words);
    }
  }
  return diagnostics;
}

}  // namespace mazebook::cli
