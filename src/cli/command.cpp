#include "cli/command.hpp"

namespace mazebook::cli {

std::vector<std::string> Arguments::all(std::string_view name) const {
  const auto found = given.find(name);
  return found == given.end() ? std::vector<std::string>() : found->second;
}

std::string Arguments::text(std::string_view name, std::string otherwise) const {
  const std::vector<std::string> values = all(name);
  return values.empty() ? std::move(otherwise) : std::string(values.back());
}

Json Arguments::read(std::string_view name, const Form& form, Json otherwise) const {
  if (!has(name)) return otherwise;
  Json typed = text(name);
  typed.place.source = std::make_shared<const Source>(Source{std::string(name)});
  Diagnostics diagnostics;
  Json value = form.read(typed, {diagnostics, {}, std::string(name.substr(name.find_first_not_of('-')))});
  diagnostics.stop_if_failed();
  return value;
}

std::vector<Command> all_commands() {
  return {studio_command(),  init_command(),   build_command(),  sheet_command(),    cover_command(),
          listing_command(), pack_command(),   plan_command(),   preview_command(),  proof_command(),
          verify_command(),  check_command(),  export_command(), maze_command(),     compare_command(),
          watch_command(),   score_command(),  list_command(),   template_command(), theme_command(),
          terrain_command(), schema_command(), man_command(),    licences_command()};
}

}  // namespace mazebook::cli
