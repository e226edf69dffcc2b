#include "spec/picture_form.hpp"

#include "art/gallery.hpp"
#include "base/text.hpp"

namespace mazebook::spec {

Form picture_form(const std::vector<std::string>& extensions) {
  const auto clean = [extensions](const Json& typed, const Reading& reading) -> Json {
    const std::string word = scalar_text(typed, phrase("spec.a_picture"));
    if (const GalleryPicture* picture = find_picture(word, reading.format)) return picture->name;
    const bool is_name =
        word.find('.') == std::string::npos && (word.find('/') == std::string::npos || word.starts_with("classic/"));
    if (!is_name) return path_form().clean(typed, reading);
    throw InputError(phrase("spec.no_such_picture", {{"name", word}}),
                     suggest_pictures(word).then(advice_to_give_path(extensions)));
  };
  // A name, a path or an emoji. Listing every name would make the schema ten times the size.
  return {clean, Json::object({{"type", "string"}, {"pattern", "^[a-z0-9-]+$|[./]|^[^ -~]"}})};
}

}  // namespace mazebook::spec
