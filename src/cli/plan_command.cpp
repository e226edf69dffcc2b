#include <fmt/format.h>

#include "base/files.hpp"
#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "cli/remedies.hpp"
#include "publish/build.hpp"
#include "publish/fitting.hpp"
#include "publish/plan_report.hpp"
#include "spec/keys.hpp"

namespace mazebook::cli {
namespace {

void show_plan(const Project& project, bool as_json) {
  std::vector<Diagnostic> warnings;
  const Pagination pagination = checked_pagination(project, {}, warnings);
  if (has_separate_key(project.book)) checked_pagination(project, {Part::key}, warnings);
  report(warnings);
  warnings.insert(warnings.begin(), project.warnings.begin(), project.warnings.end());
  print(as_json ? to_text(plan_report(project, pagination, worded(warnings))) : describe_plan(project, pagination));
}

int run_plan(const Arguments& arguments) {
  if (arguments.has("--output") && !arguments.has("--fit")) throw InputError(phrase("cli.output_needs_fit"));
  const Project project = open_spec(arguments);
  const bool as_json = arguments.has("--json");
  if (!arguments.has("--fit")) {
    show_plan(project, as_json);
    return kDone;
  }

  const int pages = arguments.read("--fit", whole_form(1, 5 * kMostMazesInBook)).whole();
  const std::filesystem::path output = output_in(arguments, project, fmt::format("-{}", pages), ".json");
  const Json fitted = with_progress([&](const Advance& advance) { return fit_to_pages(project, pages, advance); });
  write_files({{output, to_text(relative_to(output.parent_path(), fitted))}}, project.inputs());
  if (!as_json) say("Wrote " + output.string());
  show_plan(open_project(output), as_json);
  return kDone;
}

}  // namespace

Command plan_command() {
  return {"plan", "Report pages, margins, cell sizes, spine and cost, with no PDF",
          spec_options({{"--fit", "PAGES", "Write a spec whose sections are scaled to fill exactly this many pages"},
                        Option::output("NEW.json", "That spec's name; NAME-PAGES.json by default"),
                        Option::flag("--json", "The report as JSON")}),
          run_plan};
}

}  // namespace mazebook::cli
