#include "base/files.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "inspect/inspect.hpp"
#include "spec/keys.hpp"
#include "spec/values.hpp"

namespace mazebook::cli {
namespace {

template <typename Item>
Json list_of(const std::vector<Item>& items) {
  return Json::list({items.begin(), items.end()});
}

Json as_json(const Inspection& inspection) {
  Json faults = Json::list();
  for (const Fault& fault : inspection.faults) {
    faults.items.push_back(Json::object({{"rule", fault.rule},
                                         {"pages", list_of(fault.pages)},
                                         {"message", fault.message.english()},
                                         {"remedy", fault.remedy.english()}}));
  }
  return Json::object({{"ok", inspection.faults.empty()},
                       {"pages", inspection.pages},
                       {"trim", Json::object({{"width", in_inches(inspection.trim.width)},
                                              {"height", in_inches(inspection.trim.height)}})},
                       {"bleed", inspection.bleed},
                       {"faults", faults},
                       {"notes", list_of(inspection.notes)},
                       {"unchecked", list_of(inspection.unchecked)}});
}

Inspection inspect_with_progress(const InspectionRequest& request) {
  ProgressBar bar(true);
  return inspect_pdf(request, [&](double share) { bar.advance(share); });
}

int run_check(const Arguments& arguments) {
  InspectionRequest request{{arguments.text("PDF")},
                            chosen<Printer>(kPrinterNames, arguments.read("--printer", printer_form())),
                            chosen<Paper>(kPaperNames, arguments.read("--paper", paper_form()))};
  if (arguments.has("--trim")) request.trim = parse_trim(arguments.read("--trim", trim_form()).text);
  if (arguments.has("--bleed")) request.bleed = true;
  request.binding = chosen<Binding>(kBindingNames, arguments.read("--binding", choice_form(names_in(kBindingNames))));
  request.names = {"--trim", "--bleed"};
  const std::string bytes = read_file(request.pdf.name, kLargestPdf);
  request.pdf.bytes = bytes;
  const Inspection inspection = inspect_with_progress(request);
  print(arguments.has("--json") ? to_text(as_json(inspection)) : to_text(inspection, request.printer));
  return inspection.faults.empty() ? kDone : kDifferenceOrFailure;
}

}  // namespace

Command check_command() {
  return {"check",
          "Hold any interior PDF to a printer's published rules",
          {Option::argument("PDF", "The interior"),
           Option{"--printer", "NAME", "home, kdp, ingram or lulu"}.needed(),
           {"--paper", "PAPER", "white (the default), cream, colour or standard-colour"},
           {"--binding", "BINDING", "paperback (the default), hardcover or coil"},
           {"--trim", "TRIM", "The size that the book is cut to; by default, read from the file"},
           Option::flag("--bleed", "The pages include a bleed"),
           {"--jobs", "N", "How many threads to use; by default, one for each core", Option::Takes::one, false, "-j"},
           Option::flag("--json", "The report as JSON")},
          run_check};
}

}  // namespace mazebook::cli
