#include "spec/outline_form.hpp"

#include "art/gallery.hpp"
#include "base/embedded.hpp"
#include "base/text.hpp"
#include "spec/picture_form.hpp"

namespace mazebook::spec {
namespace {

constexpr std::string_view kClassicFolder = "classic/";

const std::vector<std::string>& outline_names() {
  static const std::vector<std::string> names = project_file_stems("templates/masks");
  return names;
}

std::optional<std::string> outline_called(std::string_view typed) {
  for (const std::string& name : outline_names()) {
    if (folded_name(name) == folded_name(typed)) return name;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> classic_outline(std::string_view name) {
  return name.starts_with(kClassicFolder) ? outline_called(name.substr(kClassicFolder.size())) : std::nullopt;
}

Form outline_form(const std::vector<std::string>& extensions) {
  const Form released = name_or_path_form(outline_names(), extensions);
  const Form picture = picture_form(extensions);
  const auto clean = [released, picture](const Json& typed, const Reading& reading) -> Json {
    const std::string word = scalar_text(typed, phrase("input.a_name_or_path"));
    const bool has_folder_or_extension = word.find_first_of("./") != std::string::npos;
    if (!reading.format.gallery) {
      if (!has_folder_or_extension && !outline_called(word) && find_picture(word, reading.format) != nullptr)
        require_rule(&FormatRules::gallery, phrase("spec.picture_as_mask", {{"name", word}}), reading);
      return released.clean(typed, reading);
    }
    std::optional<std::string> outline = classic_outline(word);
    if (!outline && (is_classic_name(word, reading.format) || find_picture(word) == nullptr))
      outline = outline_called(word);
    return outline ? Json(std::string(kClassicFolder) + *outline) : picture.clean(typed, reading);
  };
  // The classic names are there for editors and the studio to offer.
  return {clean, Json::object({{"anyOf", Json::list({released.schema["anyOf"].items.front(), picture.schema})}})};
}

}  // namespace mazebook::spec
