#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "cli/remedies.hpp"
#include "publish/catalogue.hpp"
#include "publish/plan_report.hpp"
#include "publish/record.hpp"
#include "spec/keys.hpp"

namespace mazebook::cli {
namespace {

std::string describe_bytes(std::size_t bytes) {
  const auto count = static_cast<double>(bytes);
  return count < 1e6 ? fmt::format("{:.0f} kB", std::ceil(count / 1e3)) : fmt::format("{:.1f} MB", count / 1e6);
}

Json as_json(const std::vector<BuildResult>& results) {
  Json books = Json::list();
  for (const BuildResult& result : results) {
    Json pdfs = Json::list();
    for (const WrittenPdf& pdf : result.pdfs) {
      pdfs.items.push_back(Json::object({{"pdf", pdf.path.string()},
                                         {"manifest", manifest_beside(pdf.path).string()},
                                         {"pages", pdf.pages},
                                         {"mazes", pdf.mazes},
                                         {"bytes", pdf.bytes},
                                         {"sha256", pdf.sha256},
                                         {"changes", pdf.changes ? counts_of(*pdf.changes) : Json()}}));
      if (!pdf.history.empty()) pdfs.items.back().set("history", pdf.history.string());
      if (!pdf.pupil.empty()) pdfs.items.back().set("name", pdf.pupil);
      if (!pdf.advice.empty()) pdfs.items.back().set("advice", pdf.advice);
    }
    books.items.push_back(Json::object({{"spec", result.spec.string()},
                                        {"ok", result.failure == Failure::none},
                                        {"outputs", pdfs},
                                        {"diagnostics", to_json(worded(result.diagnostics.all()))}}));
    if (!result.name_column.empty()) books.items.back().set("name_column", result.name_column);
    if (!result.marking.empty()) books.items.back().set("marking", result.marking.string());
  }
  return Json::object({{"books", books}});
}

void print_table(const std::vector<BuildResult>& results) {
  std::size_t width = 4;
  for (const BuildResult& result : results)
    width = std::max(width, characters_of(printable(result.spec.string())).size());
  const auto row = [&](const std::filesystem::path& spec, auto mazes, auto pages, std::string_view size,
                       std::string_view outcome) {
    say(fmt::format("{:<{}}  {:>6}  {:>6}  {:>8}  {}", printable(spec.string()), width, mazes, pages, size, outcome));
  };
  row("Spec", "Mazes", "Pages", "Size", "Result");
  int built = 0;
  for (const BuildResult& result : results) {
    for (const WrittenPdf& pdf : result.pdfs)
      row(result.spec, pdf.mazes, pdf.pages, describe_bytes(pdf.bytes),
          pdf.path.string() + (pdf.changes && pdf.changes->any() ? fmt::format(" ({})", describe(*pdf.changes)) : "") +
              (pdf.history.empty() ? "" : ", with the earlier manifest kept as " + pdf.history.string()));
    const std::vector<Diagnostic>& all = result.diagnostics.all();
    const auto error =
        std::find_if(all.begin(), all.end(), [](const Diagnostic& one) { return one.severity == Severity::error; });
    if (error != all.end()) row(result.spec, "-", "-", "-", "failed: " + error->message.english());
    built += static_cast<int>(result.failure == Failure::none);
  }
  say(fmt::format("Built {} of {}.", built, counted(std::ssize(results), "spec")));
}

void print_summary(const BuildResult& result) {
  if (!result.name_column.empty())
    say(printable(phrase("cli.name_column", {{"column", result.name_column}}).english()));
  for (const WrittenPdf& pdf : result.pdfs) {
    say(fmt::format("Wrote {} ({}{}, {}, {}) and {}", pdf.path.string(),
                    pdf.pupil.empty() ? "" : printable(pdf.pupil) + ": ", counted(pdf.mazes, "maze"),
                    counted(pdf.pages, "page"), describe_bytes(pdf.bytes), manifest_beside(pdf.path).string()));
    if (pdf.changes)
      say(fmt::format("Since the manifest that it replaces: {}{}.", describe(*pdf.changes),
                      pdf.changes->any() ? "" : ", none changed"));
    if (!pdf.history.empty()) say(fmt::format("That manifest is kept as {}.", pdf.history.string()));
  }
  if (!result.marking.empty()) say(fmt::format("Wrote {}, to mark from", result.marking.string()));
  if (!result.pdfs.empty() && !result.pdfs.front().advice.empty()) say(result.pdfs.front().advice);
}

int run_build(const Arguments& arguments) {
  const std::vector<std::string> specs = arguments.all("SPEC");
  const BuildRequest request{{specs.begin(), specs.end()},
                             arguments.text("--output"),
                             overrides_in(arguments),
                             extract_in(arguments),
                             arguments.read("--volumes", whole_form(1, kMostVolumes), 0).whole(),
                             arguments.read("--for-each", path_form()).text,
                             arguments.has("--merge"),
                             {arguments.text("--name-column"), arguments.text("--encoding")}};
  for (const char* option : {"--name-column", "--encoding"}) {
    if (arguments.has(option) && request.for_each.empty())
      throw InputError(phrase("cli.needs_list", {{"option", option}}), phrase("cli.name_a_list"));
  }
  std::vector<BuildResult> results;
  {
    ProgressBar bar(!arguments.has("--quiet"));
    results = build_catalogue(request, [&](double share) { bar.advance(share); });
  }

  Failure worst = Failure::none;
  for (const BuildResult& result : results) {
    std::vector<Diagnostic> diagnostics = result.diagnostics.all();
    for (Diagnostic& diagnostic : diagnostics) {
      if (results.size() > 1 && !diagnostic.place.source)
        diagnostic.place.source = std::make_shared<const Source>(Source{result.spec.string()});
    }
    report(diagnostics);
    worst = std::max(worst, result.failure);
  }
  if (arguments.has("--json")) {
    print(to_text(as_json(results)));
  } else if (!arguments.has("--quiet")) {
    results.size() == 1 ? print_summary(results.front()) : print_table(results);
  }
  return static_cast<int>(worst);
}

}  // namespace

Command build_command() {
  return {
      "build", "Make a book: NAME.pdf and NAME.manifest.json",
      spec_options({Option::output("OUT", "The PDF's name; with several specs or --for-each, a folder"),
                    part_option(),
                    mazes_option(),
                    {"--edition", "booklet|poster|tablet",
                     "Folded on an office printer, one maze over many sheets, or for a screen"},
                    {"--sheet", "letter|a4", "The paper in the printer, for a booklet or a poster"},
                    {"--tiles", "3x2", "How many sheets across and down make a poster"},
                    {"--for-each", "FILE.csv", "A book for each row, with its columns for {name} and the like"},
                    {"--name-column", "HEADING", "With --for-each, the column of names: its heading, or its number"},
                    {"--encoding", "NAME", "With --for-each, the list's encoding if it is not UTF-8, as windows-1252"},
                    Option::flag("--merge", "With a class list, one PDF of all the books, and one key"),
                    {"--volumes", "N", "A series, NAME-1.pdf onward, with no maze repeated"},
                    {"--quiet", "", "No progress bar or summary", Option::Takes::nothing, false, "-q"},
                    Option::flag("--json", "The summary as JSON")},
                   Option::Takes::many),
      run_build};
}

}  // namespace mazebook::cli
