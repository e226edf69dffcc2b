#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "publish/verify.hpp"

namespace mazebook::cli {
namespace {

int run_verify(const Arguments& arguments) {
  // To say which files have changed is this command's job.
  const Project project = open_whole_spec(arguments, {{Book::name_of(&Book::accept_changes), "true", "verify"}});
  const Verdict verdict = with_progress(
      [&](const Advance& advance) { return verify(project, arguments.text("PDF"), extract_in(arguments), advance); });
  if (arguments.has("--json")) {
    Json found = Json::object({{"match", kMatchNames[static_cast<int>(verdict.match)]},
                               {"summary", verdict.summary},
                               {"details", Json::list({verdict.details.begin(), verdict.details.end()})}});
    for (const Json& count : counts_of(verdict.changes.value_or(MazeChanges())).items)
      found.set(count.key, verdict.changes ? count : Json());
    print(to_text(found));
  } else {
    say(verdict.summary);
    for (const std::string& detail : verdict.details) say("  " + detail);
  }
  return verdict.match == Match::identical ? kDone : kDifferenceOrFailure;
}

}  // namespace

Command verify_command() {
  return {"verify", "Regenerate a book, and compare it with a PDF",
          spec_options({Option::argument("PDF", "The PDF to compare"), part_option(), mazes_option(),
                        Option::flag("--json", "The verdict as JSON")}),
          run_verify};
}

}  // namespace mazebook::cli
