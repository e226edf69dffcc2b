#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "publish/project_file.hpp"

namespace mazebook::cli {
namespace {

int run_pack(const Arguments& arguments) {
  const std::filesystem::path spec = arguments.text("SPEC");
  std::filesystem::path list = arguments.read("--for-each", path_form()).text;
  if (list.empty() && !is_project_name(spec) && std::filesystem::exists(class_list_beside(spec)))
    list = class_list_beside(spec);
  const std::vector<Override> overrides = overrides_in(arguments);
  const ListOptions options{arguments.text("--name-column"), arguments.text("--encoding")};
  const Project project =
      list.empty() ? open_project(spec, overrides) : open_for_each(spec, overrides, list, options, false);
  report(project.warnings);

  const std::filesystem::path output = output_in(arguments, project, "", std::string(kProjectExtension));
  const ProjectFile packed =
      with_progress([&](const Advance& advance) { return project_file_of(project, overrides.empty(), advance); });
  write_files({{output, pack_project(packed)}}, project.inputs());
  const std::vector<Roster::Pupil>& pupils = project.roster.pupils;
  say(fmt::format("Wrote {} (the spec, {}{})", output.string(), counted(std::ssize(packed.files), "file"),
                  pupils.empty() ? "" : ", " + counted(std::ssize(pupils), "pupil")));
  return kDone;
}

}  // namespace

Command pack_command() {
  return {"pack", "Put a spec, its files and any class list into one project file",
          spec_options({Option::output("FILE", "NAME.mazebook by default"),
                        {"--for-each", "FILE.csv", "The class list; by default any NAME.class.csv beside the spec"},
                        {"--name-column", "HEADING", "The list's column of names: its heading, or its number"},
                        {"--encoding", "NAME", "The list's encoding if it is not UTF-8, as windows-1252"}}),
          run_pack};
}

}  // namespace mazebook::cli
