#include <fmt/format.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/book_options.hpp"
#include "cli/console.hpp"
#include "layout/cover/cover.hpp"
#include "publish/cover.hpp"

namespace mazebook::cli {
namespace {

int run_cover(const Arguments& arguments) {
  const std::string asked = ascii_lowercase(std::filesystem::path(arguments.text("--output")).extension().string());
  for (const std::string_view other : {".jpg", ".jpeg", ".svg", ".webp", ".tif", ".tiff"}) {
    if (asked == other) throw InputError(phrase("cli.cover_format", {{"extension", other}}), phrase("cli.name_cover"));
  }
  const CoverRequest request{arguments.has("--guides"), arguments.has("--front"), asked == ".png"};
  if (request.guides && request.front) throw InputError(phrase("cli.guides_with_front"));
  const Project project = open_spec(arguments);
  // A proof with guides must never be taken for the file to upload.
  const std::filesystem::path output =
      output_in(arguments, project, request.guides ? "-cover-guides" : (request.front ? "-front" : "-cover"),
                request.png ? ".png" : ".pdf");
  const PrintedCover cover = print_cover(project, puzzles_of(project), request);
  report(cover.warnings);
  write_files({{output, cover.bytes}}, project.inputs());

  const int pages = cover.pagination.page_count();
  std::string detail = ", the front alone";
  if (!request.front && !has_front_alone(project.book)) {
    const double spine = frame_cover(project.book, pages).spine.width;
    detail = spine > 0 ? fmt::format(", with a spine of {:.3f} in for {} pages", in_inches(spine), pages)
                       : ", with no spine";
  }
  say(fmt::format("Wrote {} ({:.3f} x {:.3f} in{})", output.string(), in_inches(cover.size.width),
                  in_inches(cover.size.height), detail));
  return kDone;
}

}  // namespace

Command cover_command() {
  return {"cover", "Make the cover",
          spec_options({Option::output("FILE", "A .pdf or a .png; NAME-cover.pdf by default"),
                        Option::flag("--front", "The front alone, without its bleed, in NAME-front.pdf"),
                        Option::flag("--guides", "Overlay the trim and safe lines, in NAME-cover-guides.pdf")}),
          run_cover};
}

}  // namespace mazebook::cli
