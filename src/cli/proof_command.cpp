#include "base/files.hpp"
#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "publish/printing.hpp"

namespace mazebook::cli {
namespace {

int run_proof(const Arguments& arguments) {
  const Project project = open_spec(arguments);
  const std::filesystem::path output = output_in(arguments, project, "-proof", ".pdf");
  // Only a search gives the target bands.
  write_files({{output, print_proof(project, with_progress([&](const Advance& advance) {
                                      return search_for_puzzles(project, advance);
                                    }))}},
              project.inputs());
  say("Wrote " + output.string());
  return kDone;
}

}  // namespace

Command proof_command() {
  return {"proof", "Plot the difficulty curve, and list each maze's figures",
          spec_options({Option::output("FILE.pdf", "NAME-proof.pdf by default")}), run_proof};
}

}  // namespace mazebook::cli
