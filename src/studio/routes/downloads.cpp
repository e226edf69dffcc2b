// These take nothing from the drafts, and make the calls that the commands make, so the bytes are theirs.

#include <glib.h>

#include "publish/build.hpp"
#include "publish/class_set.hpp"
#include "publish/cover.hpp"
#include "publish/editions.hpp"
#include "publish/listing.hpp"
#include "publish/record.hpp"
#include "publish/zip.hpp"
#include "spec/limits.hpp"
#include "studio/routes.hpp"

namespace mazebook::studio {
namespace {

constexpr const char* kPdfType = "application/pdf";
constexpr const char* kZipType = "application/zip";

// Shares of a download's time.
constexpr double kPlanning = 0.2;
constexpr double kCarving = 0.4;
constexpr double kPrinting = 0.4;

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

std::string base64(const std::string& bytes) {
  const std::unique_ptr<char, decltype(&g_free)> text(
      g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()), g_free);
  return text.get();
}

}  // namespace

Reply download_pdf(Call& call) {
  const std::string part = call.request.text("part");
  if (part != "book" && part != "key" && part != "cover") throw Refusal(kBadRequest, phrase("studio.bad_part"));

  const Project project = call.open(call.request.order(), kPlanning);
  if (part == "cover") {
    PrintedCover cover = print_cover(project, make_puzzles(project, call.job.stage(kCarving + kPrinting)));
    return download_reply(kPdfType, call.file->stem() + "-cover.pdf", std::move(cover.bytes), cover.warnings);
  }
  const Extract extract = extract_for(call.request, project);
  auto [pdf, manifest] = print_recorded(project, extract, call.job.stage(kCarving + kPrinting));
  if (extract.whole_book()) call.file->remember(std::move(manifest));
  // Nobody uploads a key, so the printer's limits on pages are beside the point.
  if (extract.part == Part::key)
    std::erase_if(pdf.warnings, [](const Diagnostic& one) { return one.place.key == Book::name_of(&Book::printer); });
  return download_reply(kPdfType, call.file->stem() + suffix_of(extract) + ".pdf", std::move(pdf.bytes), pdf.warnings);
}

Reply download_listing(Call& call) {
  const Project project = call.open(call.request.order(), kPlanning);
  const Listing listing = make_listing(project, make_puzzles(project, call.job.stage(kCarving)));
  if (call.request.flag("zip"))
    return download_reply(kZipType, call.file->stem() + "-listing.zip", zipped(listing.files), listing.warnings);
  Json files = Json::list();
  for (const OutputFile& file : listing.files)
    files.items.push_back(Json::object({{"name", file.path.string()}, {"base64", base64(file.bytes)}}));
  return json_reply(Json::object({{"files", std::move(files)}, {"problems", problems_to_json(listing.warnings)}}));
}

Reply download_project(Call& call) {
  const Order order = call.request.order();
  const bool draft = call.request.flag("draft");
  // A book with a mistake is worth keeping too.
  Diagnostics().attempt({}, [&] {
    if (draft) return;
    call.file->remember(print_recorded(call.open(order, kPlanning), {}, call.job.stage(kCarving + kPrinting)).manifest);
  });
  return download_reply(kZipType, call.file->stem() + std::string(kProjectExtension),
                        pack_project(call.file->as_project(order, draft)));
}

Reply record_mazes(Call& call) {
  const Project project = call.open({call.request.order().spec}, kPlanning);
  const Json manifest = print_recorded(project, {}, call.job.stage(kCarving + kPrinting)).manifest;
  return json_reply(
      Json::object({{"name", call.file->add(call.file->stem() + "-kept.manifest.json", to_text(manifest))}}));
}

}  // namespace mazebook::studio
