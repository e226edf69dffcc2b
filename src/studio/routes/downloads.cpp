// These take nothing from the drafts, and make the calls that the commands make, so the bytes are theirs.

#include <glib.h>

#include "publish/class_set.hpp"
#include "publish/cover.hpp"
#include "publish/editions.hpp"
#include "publish/listing.hpp"
#include "publish/record.hpp"
#include "spec/limits.hpp"
#include "studio/routes.hpp"

namespace mazebook::studio {
namespace {

Advance checking(const Job& job) {
  return [&job](double /*share*/) { job.check(); };
}

/// With no edition asked for, it is what an open manifest's PDF held.
Extract extract_for(const Request& request, const Project& project) {
  Extract extract = project.extract;
  if (const Json kind = request.read("edition", edition_form()); !kind.is_null())
    extract = {.edition = edition_of(kind, request.read("sheet", sheet_form()), request.read("tiles", tiles_form()))};
  if (const Json number = request.read("maze", whole_form(0, kHighestMazeNumber)); !number.is_null())
    extract.numbers = {number.whole()};
  if (request.text("part") == "key") extract.part = Part::key;
  return extract;
}

PrintedPdf print_extract(const Project& project, const Extract& extract, const Job& job) {
  check_edition(project, extract);
  if (project.roster.merged) return print_merged(project, extract, project.book.source->folder(), checking(job)).pdf;
  return print_interior(project, make_puzzles(project, checking(job), extract), extract, job.tick());
}

std::string base64(const std::string& bytes) {
  const std::unique_ptr<char, decltype(&g_free)> text(
      g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()), g_free);
  return text.get();
}

}  // namespace

Reply download_pdf(ServerState& state, const Request& request) {
  const std::string part = request.text("part");
  if (part != "book" && part != "key" && part != "cover")
    throw Refusal(kBadRequest, R"("part" must be book, key or cover)");

  const Job job(state.workload, Job::Kind::download);
  const Project project = state.file.opener().open(request.order(), job.tick());
  if (part == "cover") {
    PrintedCover cover = print_cover(project, make_puzzles(project, checking(job)));
    return {"application/pdf", std::move(cover.bytes), kOk, std::move(cover.warnings)};
  }
  const Extract extract = extract_for(request, project);
  PrintedPdf pdf = print_extract(project, extract, job);
  // Nobody uploads a key, so the printer's limits on pages are beside the point.
  if (extract.part == Part::key)
    std::erase_if(pdf.warnings, [](const Diagnostic& one) { return one.place.key == Book::name_of(&Book::printer); });
  return {"application/pdf", std::move(pdf.bytes), kOk, std::move(pdf.warnings)};
}

Reply download_listing(ServerState& state, const Request& request) {
  const Job job(state.workload, Job::Kind::download);
  const Project project = state.file.opener().open(request.order(), job.tick());
  const Listing listing = make_listing(project, make_puzzles(project, checking(job)));
  Json files = Json::list();
  for (const OutputFile& file : listing.files)
    files.items.push_back(Json::object({{"name", file.path.string()}, {"base64", base64(file.bytes)}}));
  return json_reply(Json::object({{"files", std::move(files)}, {"problems", problems_to_json(listing.warnings)}}));
}

Reply record_mazes(ServerState& state, const Request& request) {
  const Job job(state.workload, Job::Kind::download);
  const Project project = state.file.opener().open({request.spec()}, job.tick());
  const std::vector<Puzzle> puzzles = make_puzzles(project, checking(job));
  const Folder& folder = state.file.folder();
  const Json manifest =
      make_manifest(project, puzzles, {}, print_interior(project, puzzles, {}, job.tick()), folder.folder());
  const std::string stem = std::filesystem::path(state.file.name()).stem();
  return json_reply(Json::object({{"name", folder.add(stem + "-kept.manifest.json", to_text(manifest))}}));
}

}  // namespace mazebook::studio
