#include <fmt/format.h>

#include "base/files.hpp"
#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "layout/cover/cover.hpp"
#include "publish/printing.hpp"

namespace mazebook::cli {
namespace {

int run_cover(const Arguments& arguments) {
  const Project project = open_spec(arguments);
  const bool guides = arguments.has("--guides");
  // A proof with guides must never be taken for the file to upload.
  const std::filesystem::path output = output_in(arguments, project, guides ? "-cover-guides" : "-cover", ".pdf");
  const PrintedPdf pdf = print_cover(project, make_puzzles(project), guides);
  report(pdf.warnings);
  write_files({{output, pdf.bytes}}, project.inputs());

  const int pages = pdf.pagination.page_count();
  const CoverFrame frame = frame_cover(project.book, pages);
  say(fmt::format("Wrote {} ({:.3f} x {:.3f} in, with a spine of {:.3f} in for {} pages)", output.string(),
                  in_inches(frame.media.width), in_inches(frame.media.height), in_inches(frame.spine.width), pages));
  return kDone;
}

}  // namespace

Command cover_command() {
  return {"cover", "Make the wraparound cover",
          spec_options({Option::output("FILE.pdf", "NAME-cover.pdf by default"),
                        Option::flag("--guides", "Overlay the trim and safe lines, in NAME-cover-guides.pdf")}),
          run_cover};
}

}  // namespace mazebook::cli
