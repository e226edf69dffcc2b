#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "publish/listing.hpp"

namespace mazebook::cli {
namespace {

int run_listing(const Arguments& arguments) {
  const Project project = open_whole_spec(arguments);
  const std::filesystem::path folder = arguments.text("--output", project.name() + "-listing");
  Listing listing = make_listing(project, puzzles_of(project));
  report(listing.warnings);
  std::vector<std::string> names;
  for (OutputFile& file : listing.files) {
    names.push_back(file.path.string());
    file.path = folder / file.path;
  }
  write_files(listing.files, project.inputs());
  say(fmt::format("Wrote {} in {}: {}", counted(std::ssize(names), "file"), folder.string(), joined(names)));
  return kDone;
}

}  // namespace

Command listing_command() {
  return {"listing", "Make the pictures, description, keywords and checklist for a shop's page",
          spec_options({Option::output("FOLDER", "NAME-listing by default")}), run_listing};
}

}  // namespace mazebook::cli
