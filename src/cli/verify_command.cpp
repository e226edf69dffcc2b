#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "publish/verify.hpp"

namespace mazebook::cli {
namespace {

int run_verify(const Arguments& arguments) {
  const Verdict verdict = verify(open_spec(arguments), arguments.text("PDF"), extract_in(arguments));
  if (arguments.has("--json")) {
    print(to_text(Json::object({{"match", kMatchNames[static_cast<int>(verdict.match)]},
                                {"summary", verdict.summary},
                                {"details", Json::list({verdict.details.begin(), verdict.details.end()})}})));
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
