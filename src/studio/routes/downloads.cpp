// These take nothing from the drafts, and make the calls that the commands make, so the bytes are theirs.

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <mutex>

#include "base/text.hpp"
#include "publish/build.hpp"
#include "publish/class_set.hpp"
#include "publish/cover.hpp"
#include "publish/editions.hpp"
#include "publish/export.hpp"
#include "publish/listing.hpp"
#include "publish/record.hpp"
#include "publish/sheet.hpp"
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

RecordedPdf print_extract(const Project& project, const Extract& extract, const Advance& advance) {
  check_edition(project, extract);
  return print_recorded(project, extract, project.book.source->folder(), advance);
}

std::string base64(const std::string& bytes) {
  const std::unique_ptr<char, decltype(&g_free)> text(
      g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()), g_free);
  return text.get();
}

/// "zoo-01-Mia": the number tells namesakes apart, and of a name only what is safe in any file's name stays.
std::string pupils_stem(const std::string& stem, const Roster& roster, std::size_t index) {
  constexpr std::size_t kMostLetters = 30;
  std::string name;
  for (const char32_t character : characters_of(roster.pupils[index].name()).substr(0, kMostLetters)) {
    if (g_unichar_isalnum(character) != 0) name += utf8(character);
  }
  const std::size_t digits = std::max<std::size_t>(std::to_string(roster.pupils.size()).size(), 2);
  return fmt::format("{}-{:0{}}{}{}", stem, index + 1, digits, name.empty() ? "" : "-", name);
}

}  // namespace

Reply download_pdf(Call& call) {
  const std::string part = call.request.text("part");
  if (part != "book" && part != "key" && part != "cover") throw Refusal(kBadRequest, phrase("studio.bad_part"));

  const Project project = call.open(call.request.order(), kPlanning);
  if (part == "cover") {
    const Advance advance = call.job.stage(kCarving + kPrinting);
    PrintedPdf cover;
    if (project.roster.merged) {
      cover = print_class_covers(project, advance);
    } else {
      PrintedCover alone = print_cover(project, make_puzzles(project, advance));
      cover = {.bytes = std::move(alone.bytes), .warnings = std::move(alone.warnings)};
    }
    return download_reply(kPdfType, call.file->stem() + "-cover.pdf", std::move(cover.bytes), cover.warnings);
  }
  const Extract extract = extract_for(call.request, project);
  auto [pdf, manifest] = print_extract(project, extract, call.job.stage(kCarving + kPrinting));
  if (extract.whole_book()) call.file->remember(std::move(manifest));
  // Nobody uploads a key, so the printer's limits on pages are beside the point.
  if (extract.part == Part::key)
    std::erase_if(pdf.warnings, [](const Diagnostic& one) { return one.place.key == Book::name_of(&Book::printer); });
  return download_reply(kPdfType, call.file->stem() + suffix_of(extract) + ".pdf", std::move(pdf.bytes), pdf.warnings);
}

Reply download_class(Call& call) {
  const Project project = call.open(call.request.order(), kPlanning);
  if (project.roster.pupils.empty()) throw InputError(phrase("studio.no_class"), {}, {.key = std::string(kNamesKey)});
  const Extract extract{.edition = extract_for(call.request, project).edition};
  check_edition(project, extract);
  Diagnostics found;
  std::vector<OutputFile> files;
  const auto add = [&](const std::string& name, const PrintedPdf& pdf) {
    files.push_back({name + ".pdf", pdf.bytes});
    for (const Diagnostic& warning : pdf.warnings) found.add(warning);
  };

  const Advance one_pupil = call.job.stage(kCarving / static_cast<double>(project.roster.pupils.size()));
  Painter painter = painter_for(project.book, extract);
  for (std::size_t i = 0; i < project.roster.pupils.size(); ++i) {
    const Project own = as_pupil(project, i);
    const std::vector<Puzzle> puzzles = make_puzzles(own, one_pupil);
    const std::string stem = pupils_stem(call.file->stem(), project.roster, i);
    add(stem + suffix_of(extract), print_interior(own, puzzles, extract, painter, call.job.tick()));
    // The sheets are of use even if no cover can be made.
    if (extract.edition.kind == Edition::Kind::ordinary)
      found.attempt({}, [&] { add(stem + "-cover", print_cover(own, puzzles)); });
  }
  if (project.roster.merged && project.book.has_answers()) {
    const Extract key{Part::key, {}, extract.edition};
    files.push_back({call.file->stem() + "-key.pdf", print_extract(project, key, call.job.stage(kPrinting)).pdf.bytes});
  }
  if (std::string marking = project.roster.pupils.size() > 1 ? print_marking(project, call.job.stage(0)) : "";
      !marking.empty())
    files.push_back({call.file->stem() + "-marking.pdf", std::move(marking)});
  return download_reply(kZipType, call.file->stem() + "-class.zip", zipped(files), found.all());
}

Reply download_marking(Call& call) {
  const Project project = call.open(call.request.order(), kPlanning);
  if (project.roster.pupils.empty()) throw InputError(phrase("studio.no_class"), {}, {.key = std::string(kNamesKey)});
  std::string pdf = print_marking(project, call.job.stage(2 * (kCarving + kPrinting)));
  if (pdf.empty()) throw InputError(phrase("studio.nothing_to_mark"));
  return download_reply(kPdfType, call.file->stem() + "-marking.pdf", std::move(pdf));
}

Reply download_sheet(Call& call) {
  const auto format =
      chosen<ImageFormat>(kImageFormatNames, call.request.read("format", choice_form(names_in(kImageFormatNames))));
  const Json maze = call.request.read("maze", whole_form(0, kHighestMazeNumber));
  const Project project = call.open(call.request.order(), kPlanning);
  LooseSheet sheet = make_sheet(project, make_puzzles(project, call.job.stage(kCarving)),
                                maze.is_null() ? std::nullopt : std::optional(maze.whole()), format);
  constexpr std::array kTypes{kPdfType, "image/svg+xml", "image/png"};
  const bool answer = call.request.flag("answer");
  return download_reply(kTypes[static_cast<int>(format)],
                        fmt::format("{}-sheet{}.{}", call.file->stem(), answer ? "-answer" : "",
                                    kImageFormatNames[static_cast<int>(format)]),
                        std::move(answer ? sheet.answer : sheet.puzzle), sheet.warnings);
}

Reply download_pages(Call& call) {
  const bool png = call.request.read("format", choice_form({"svg", "png"})).text == "png";
  const Project project = call.open(call.request.order(), kPlanning);
  std::mutex mutex;
  std::vector<OutputFile> files;
  const auto take = [&](OutputFile file) {
    const std::lock_guard lock(mutex);
    files.push_back(std::move(file));
  };
  const std::vector<Diagnostic> warnings = export_pages(project, png ? ImageFormat::png : ImageFormat::svg,
                                                        kPrintDotsPerInch, take, call.job.stage(kCarving + kPrinting));
  std::ranges::sort(files, {}, &OutputFile::path);
  return download_reply(kZipType, call.file->stem() + "-pages.zip", zipped(files), warnings);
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
    call.file->remember(print_extract(call.open(order, kPlanning), {}, call.job.stage(kCarving + kPrinting)).manifest);
  });
  return download_reply(kZipType, call.file->stem() + std::string(kProjectExtension),
                        pack_project(call.file->as_project(order, draft)));
}

Reply record_mazes(Call& call) {
  const Project project = call.open({call.request.order().spec}, kPlanning);
  const Json manifest = print_extract(project, {}, call.job.stage(kCarving + kPrinting)).manifest;
  return json_reply(
      Json::object({{"name", call.file->add(call.file->stem() + "-kept.manifest.json", to_text(manifest))}}));
}

}  // namespace mazebook::studio
