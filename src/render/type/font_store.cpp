#include "render/type/font_store.hpp"

#include <map>

#include "base/embedded.hpp"
#include "base/platform/nameless_file.hpp"
#include "base/text.hpp"
#include "base/truncation.hpp"
#include "input/folder_source.hpp"
#include "render/type/static_font.hpp"
#include "spec/scripts.hpp"

namespace mazebook::render {

std::span<const EmbeddedFile> font_files();

namespace {

/// Only a package's own file, in the package's own place: no other system font ever gets into a book.
std::string packaged_font(const Font& font) {
  const Script& script = *script_named(font.name);
  // A browser has no packages, so its edition brings the smaller of these along.
  if (const auto own = find_embedded(font_files(), script.file(font.weight > kRegularWeight))) return std::string(*own);
  const char* chosen_folder = std::getenv("MAZEBOOK_FONT_DIR");
  const FolderSource disk({});
  for (const std::string& folder : split(chosen_folder != nullptr ? chosen_folder : MAZEBOOK_FONT_DIRS, ':')) {
    for (const char* below : {"", "opentype/noto", "truetype/noto"}) {
      const auto file = std::filesystem::path(folder) / below / script.file(font.weight > kRegularWeight);
      if (!disk.has(file)) continue;
      return static_font(disk.read(file, kLargestFontFile), Font({file, false}, 0, std::string(script.face)));
    }
  }
#ifdef MAZEBOOK_WITHOUT_PACKAGES
  if (!script.face.empty()) return std::string(find_embedded(font_files(), "cjk").value());
#endif
  throw InputError(
      phrase("render.script_not_installed", {{"script", as_choice(script.name)}, {"package", script.package()}}),
      phrase("render.install_script", {{"package", script.package()},
                                       {"regular", as_file(script.file(false))},
                                       {"bold", as_file(script.file(true))}}));
}

}  // namespace

InputError not_a_font(const Font& font) {
  return InputError(phrase("render.damaged_font", {{"font", as_file(font.name)}}), phrase("render.give_font_file"));
}

std::string path_of_font(const Font& font, const FileSource& source) {
  static std::map<Font, NamelessFile> files;
  Font key = font;
  std::string bytes;
  if (!font.built_in) {
    bytes = source.read(font.name, kLargestFontFile);
    if (is_cut_short(bytes)) throw not_a_font(font);
    key.name = sha256(bytes);  // The file may have changed since it was last read.
  }
  if (const auto found = files.find(key); found != files.end()) return found->second.path();
  const std::string name = "the font " + font.name;
  if (!font.built_in) return files.try_emplace(key, static_font(bytes, font), name).first->second.path();
  const auto embedded = find_embedded(font_files(), font.name);
  return (embedded ? files.try_emplace(key, *embedded, name) : files.try_emplace(key, packaged_font(font), name))
      .first->second.path();
}

std::string notices_of_built_in_fonts() {
  std::string notices;
  for (const EmbeddedFile& file : font_files()) notices += notice_of_font(file.bytes()) + "\n\n";
  return notices;
}

}  // namespace mazebook::render
