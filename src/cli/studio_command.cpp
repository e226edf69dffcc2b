#include "cli/command.hpp"
#include "cli/console.hpp"
#include "studio/studio.hpp"

namespace mazebook::cli {
namespace {

int run_studio(const Arguments& arguments) {
  const int port = arguments.read("--port", whole_form(0, 65535), 0).whole();
  serve_studio(arguments.text("SPEC", "book.json"), port, [&](const std::string& url) {
    say(url);
    const bool opened = !arguments.has("--no-open") && open_in_browser(url);
    std::fputs(opened ? "The studio is opening in your browser. If it does not, open that address. Ctrl-C stops it.\n"
                      : "Open that address in a browser on this computer. Ctrl-C stops the studio.\n",
               stderr);
  });
  return kDone;
}

}  // namespace

Command studio_command() {
  return {"studio",
          "Make a book in the browser, with no JSON",
          {{"SPEC", "", "The spec or .mazebook project to edit, or to make on saving; book.json by default"},
           {"--port", "N", "The port to listen on; any free one by default"},
           Option::flag("--no-open", "Print the address, but do not open a browser")},
          run_studio};
}

}  // namespace mazebook::cli
