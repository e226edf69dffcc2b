#include "spec/picture_form.hpp"

#include <fmt/format.h>

#include "art/gallery.hpp"
#include "base/text.hpp"

namespace mazebook::spec {

Form picture_form(const std::vector<std::string>& extensions) {
  const auto clean = [extensions](const Json& typed, const Reading& reading) -> Json {
    const std::string word = scalar_text(typed, "a picture's name or emoji, or a file's path");
    if (const GalleryPicture* picture = find_picture(word, reading.format)) return picture->name;
    const bool is_name =
        word.find('.') == std::string::npos && (word.find('/') == std::string::npos || word.starts_with("classic/"));
    if (!is_name) return path_form().clean(typed, reading);
    throw InputError(
        fmt::format("there is no picture {}", in_quotes(word)),
        fmt::format("{} Or give the path of a .{} file.", suggest_pictures(word), joined(extensions, " or .")));
  };
  // A name, a path or an emoji. Listing every name would make the schema ten times the size.
  return {clean, Json::object({{"type", "string"}, {"pattern", "^[a-z0-9-]+$|[./]|^[^ -~]"}})};
}

}  // namespace mazebook::spec
