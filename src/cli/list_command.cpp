#include <fmt/format.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/maze_options.hpp"
#include "input/folder_source.hpp"
#include "layout/interior/examples.hpp"
#include "layout/sheets/swatches.hpp"
#include "publish/design_swatches.hpp"
#include "render/images.hpp"
#include "spec/language.hpp"

namespace mazebook::cli {
namespace {

struct Topic {
  std::string name;
  std::function<std::vector<Swatch>()> swatches;
  Extent size;  ///< Of each one's sample, in points.
};

std::vector<Swatch> language_swatches() {
  std::vector<Swatch> swatches;
  for (const std::string& code : language_codes()) {
    const Language& language = *find_language(code);
    swatches.push_back(
        {code, language.name == language.own_name ? language.name : language.name + ", " + language.own_name});
  }
  return swatches;
}

std::vector<Topic> topics() {
  return {
      {"themes", theme_swatches, {240, 310}},
      {"pictures", picture_swatches, {76, 64}},
      {"kinds", [] { return kind_swatches(folder_source()); }, {200, 250}},
      {"designs", design_swatches, {238, 308}},
      {"languages", language_swatches, {130, 50}},
  };
}

std::vector<std::string> topic_names() {
  std::vector<std::string> names;
  for (const Topic& topic : topics()) names.push_back(topic.name);
  return names;
}

/// Without case, and with a space for a hyphen, so that "T Rex" finds t-rex.
std::string searchable(std::string_view text) {
  return replaced(replaced(plain_lowercase(trimmed(text)), "-", " "), "\uFE0F", "");
}

int run_list(const Arguments& arguments) {
  const std::vector<Topic> all = topics();
  const Topic& topic = *std::ranges::find(all, arguments.read("TOPIC", choice_form(topic_names())).text, &Topic::name);
  const bool to_file = arguments.has("--output");
  if (to_file) extension_in(arguments, {"png"});
  std::vector<Swatch> swatches = topic.swatches();
  const std::string word = searchable(arguments.text("WORD"));
  std::erase_if(swatches, [&](const Swatch& swatch) {
    return searchable(swatch.name + "\n" + swatch.description).find(word) == std::string::npos;
  });
  if (swatches.empty()) {
    throw InputError(fmt::format("none of the {} matches {}", topic.name, in_quotes(arguments.text("WORD"))),
                     "try a shorter word, or leave it out to see them all.");
  }

  if (to_file) {
    Painter painter(nullptr);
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
