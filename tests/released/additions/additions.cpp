// Linked into a copy of the program, this gives it what a later release might add: a theme, and drawings under names
// that released specs already use. The linker's --wrap sends every call of project_files() here.
#include <span>
#include <string_view>
#include <vector>

#include "base/embedded.hpp"

namespace mazebook::testing {

std::span<const EmbeddedFile> released_files() asm("__real_" PROJECT_FILES_SYMBOL);
std::span<const EmbeddedFile> files_with_additions() asm("__wrap_" PROJECT_FILES_SYMBOL);

std::span<const EmbeddedFile> files_with_additions() {
  static const std::vector<EmbeddedFile> all = [] {
    std::vector<EmbeddedFile> files(released_files().begin(), released_files().end());
    const auto theme = [] { return find_embedded(released_files(), "templates/themes/farm.json").value_or(""); };
    const auto drawing = [] { return find_embedded(released_files(), "templates/drawings/barn.svg").value_or(""); };
    files.push_back({"templates/themes/pirates.json", theme});
    for (const std::string_view name :
         {"templates/drawings/bee.svg", "templates/drawings/car.svg", "templates/drawings/cheese.svg",
          "templates/drawings/dinosaur.svg", "templates/drawings/flag.svg", "templates/drawings/flower.svg",
          "templates/drawings/heart.svg", "templates/drawings/planet.svg", "templates/drawings/treasure.svg"})
      files.push_back({name, drawing});
    return files;
  }();
  return all;
}

}  // namespace mazebook::testing
