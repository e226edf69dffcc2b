#include "publish/topics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <map>

#include "art/names.hpp"
#include "base/text.hpp"
#include "input/folder_source.hpp"
#include "layout/interior/examples.hpp"
#include "publish/design_swatches.hpp"
#include "spec/language.hpp"

namespace mazebook::publish {
namespace {

std::vector<Swatch> language_swatches() {
  std::vector<Swatch> swatches;
  for (const std::string& code : language_codes()) {
    const Language& language = *find_language(code);
    swatches.push_back(
        {code, language.name == language.own_name ? language.name : language.name + ", " + language.own_name});
  }
  return swatches;
}

std::vector<Topic> topics(const std::string& language = {}) {
  return {
      {"themes", theme_swatches, {240, 310}},
      {"terrains", terrain_swatches, {240, 310}},
      {std::string(kPicturesTopic), picture_swatches, {76, 64}},
      {"kinds", [language] { return kind_swatches(folder_source(), language); }, {200, 250}},
      {"designs", design_swatches, {238, 308}},
      {"languages", language_swatches, {130, 50}},
  };
}

/// Without case, and with a space for a hyphen, so that "T Rex" finds t-rex.
std::string searchable(std::string_view text) {
  return replaced(replaced(plain_lowercase(trimmed(text)), "-", " "), "\uFE0F", "");
}

}  // namespace

std::vector<Swatch> Topic::matching(std::string_view word, std::string_view language) const {
  std::map<std::string, std::size_t> ranks;
  if (name == kPicturesTopic && !word.empty()) {
    for (const FoundPicture& one : search_pictures(word, language)) ranks.emplace(one.picture->name, ranks.size());
  }
  std::vector<Swatch> found = swatches();
  const std::string wanted = searchable(word);
  std::erase_if(found, [&](const Swatch& swatch) {
    return !ranks.contains(swatch.name) &&
           searchable(swatch.name + "\n" + swatch.description).find(wanted) == std::string::npos;
  });
  std::ranges::stable_sort(found, {},
                           [&](const Swatch& one) { return ranks.contains(one.name) ? ranks[one.name] : SIZE_MAX; });
  return found;
}

std::vector<std::string> topic_names() {
  std::vector<std::string> names;
  for (const Topic& topic : topics()) names.push_back(topic.name);
  return names;
}

Topic topic_named(std::string_view name, const std::string& language) {
  for (Topic& topic : topics(language)) {
    if (topic.name == name) return std::move(topic);
  }
  throw InputError(phrase("publish.unknown_topic", {{"name", name}}), suggest(name, topic_names()));
}

}  // namespace mazebook::publish
