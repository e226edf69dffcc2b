#include "publish/cover.hpp"
#include "publish/printing.hpp"
#include "studio/routes.hpp"

namespace mazebook::studio {

// It takes nothing from the drafts, and makes the calls that `build` and `cover` make, so the bytes are theirs.
Reply download_pdf(ServerState& state, const Request& request) {
  const std::string part = request.text("part");
  if (part != "book" && part != "key" && part != "cover")
    throw Refusal(kBadRequest, R"("part" must be book, key or cover)");

  const Job job(state.workload, Job::Kind::download);
  const Project project = open_confined(request.spec(), state.file.folder(), job.tick());
  const std::vector<Puzzle> puzzles = make_puzzles(project, [&](double /*share*/) { job.check(); });
  PrintedPdf pdf = part == "cover"
                       ? PrintedPdf(print_cover(project, puzzles))
                       : print_interior(project, puzzles, {part == "key" ? Part::key : Part::book}, job.tick());
  return {"application/pdf", std::move(pdf.bytes), kOk, std::move(pdf.warnings)};
}

}  // namespace mazebook::studio
