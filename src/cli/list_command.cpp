#include <fmt/format.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/maze_options.hpp"
#include "input/folder_source.hpp"
#include "publish/topics.hpp"
#include "render/images.hpp"

namespace mazebook::cli {
namespace {

int run_list(const Arguments& arguments) {
  const Topic topic = topic_named(arguments.read("TOPIC", choice_form(topic_names())).text);
  const bool to_file = arguments.has("--output");
  if (to_file) extension_in(arguments, {"png"});
  const std::vector<Swatch> swatches = topic.matching(arguments.text("WORD"));
  if (swatches.empty()) {
    throw InputError(phrase("cli.no_match", {{"topic", topic.name}, {"word", arguments.text("WORD")}}),
                     phrase("cli.try_shorter_word"));
  }

  if (to_file) {
    Painter painter(folder_source());
    const Page page = compose_swatches(swatches, topic.size, arguments.has("--line-art"), painter.type);
    write_files({{arguments.text("--output"), render_png(page, painter, swatches.size() > 200 ? 72 : 144)}}, {});
    return kDone;
  }
  std::size_t longest = 0;
  for (const Swatch& swatch : swatches) longest = std::max(longest, std::min<std::size_t>(swatch.name.size(), 30));
  std::string lines;
  for (const Swatch& swatch : swatches) lines += fmt::format("{:{}}  {}\n", swatch.name, longest, swatch.description);
  print(lines);
  return kDone;
}

}  // namespace

Command list_command() {
  return {"list",
          "List what is built in, or draw it",
          {Option::argument("TOPIC", "One of " + joined(topic_names())),
           {"WORD", "", "Only those whose line holds this"},
           Option::output("FILE", "Draw them, in a file whose name ends in .png"),
           Option::flag("--line-art", "Draw pictures as they are in black ink")},
          run_list};
}

}  // namespace mazebook::cli
