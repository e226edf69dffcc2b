#include "art/gallery.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <vector>

#include "art/svg.hpp"
#include "base/diagnostic.hpp"
#include "base/embedded.hpp"
#include "base/text.hpp"

namespace mazebook::art {

/// What cmake/index-pictures.mjs wrote.
std::span<const EmbeddedFile> emoji_files();

namespace {

std::string_view take_field(std::string_view& text, char end) {
  const std::string_view field = text.substr(0, text.find(end));
  text.remove_prefix(field.size() + 1);
  return field;
}

std::vector<GalleryPicture> read_gallery() {
  std::vector<GalleryPicture> pictures;
  std::string_view index = find_embedded(emoji_files(), "index").value_or("");
  const auto take_number = [&](char end) { return std::stoul(std::string(take_field(index, end))); };
  while (!index.empty()) {
    GalleryPicture& picture = pictures.emplace_back();
    picture.name = take_field(index, '\t');
    picture.emoji = take_field(index, '\t');
    picture.group = take_field(index, '\t');
    picture.file = &*std::ranges::find(emoji_files(), take_field(index, '\t'), &EmbeddedFile::name);
    picture.start = take_number('\t');
    picture.length = take_number('\n');
  }
  const auto add_own = [&](std::string_view folder, const std::string& prefix, std::string_view group) {
    for (const std::string& name : project_file_stems(folder)) {
      const std::string path = fmt::format("{}/{}.svg", folder, name);
      pictures.push_back({prefix + name, "", group, &*std::ranges::find(project_files(), path, &EmbeddedFile::name)});
    }
  };
  add_own("templates/drawings", "", "Drawings");
  add_own("templates/pictures", "classic/", "Classic");
  std::ranges::sort(pictures, {}, &GalleryPicture::name);
  return pictures;
}

const GalleryPicture* picture_named(const std::string& name) {
  const auto found = std::ranges::lower_bound(gallery(), name, {}, &GalleryPicture::name);
  return found != gallery().end() && found->name == name ? &*found : nullptr;
}

/// Keyboards add U+FE0F to some emoji, to ask for colour.
std::string without_variation(std::string_view typed) { return replaced(trimmed(typed), "\uFE0F", ""); }

std::string as_picture_name(std::string_view typed) {
  return replaced(replaced(plain_lowercase(without_variation(typed)), " ", "-"), "_", "-");
}

}  // namespace

bool GalleryPicture::may_be_mirrored() const {
  constexpr std::array kLetteredGroups{"Activities", "Flags", "Objects", "Symbols"};
  constexpr std::array kLettered{"bank", "bus-stop", "convenience-store", "hotel", "love-hotel", "post-office"};
  return std::ranges::find(kLetteredGroups, group) == kLetteredGroups.end() &&
         std::ranges::find(kLettered, name) == kLettered.end() && !name.ends_with("oclock") &&
         !name.ends_with("thirty");
}

bool GalleryPicture::faces_right() const {
  constexpr std::array kFacingRight{
      "airplane", "airplane-arrival", "airplane-departure", "rocket",         "small-airplane",
      "bat",      "telescope",        "classic/car",        "classic/rocket", "classic/ship"};
  return std::ranges::find(kFacingRight, name) != kFacingRight.end();
}

std::span<const GalleryPicture> gallery() {
  static const std::vector<GalleryPicture> pictures = read_gallery();
  return pictures;
}

const GalleryPicture* find_picture(std::string_view typed) {
  const std::string emoji = without_variation(typed);
  if (emoji.empty()) return nullptr;
  if (const GalleryPicture* picture = picture_named(as_picture_name(typed))) return picture;
  const auto found = std::ranges::find(gallery(), emoji, &GalleryPicture::emoji);
  return found == gallery().end() ? nullptr : &*found;
}

const GalleryPicture* find_picture(std::string_view typed, const FormatRules& format) {
  const GalleryPicture* classic =
      is_classic_name(typed, format) ? picture_named("classic/" + as_picture_name(typed)) : nullptr;
  return classic != nullptr ? classic : find_picture(typed);
}

bool is_classic_name(std::string_view typed, const FormatRules& format) {
  return std::ranges::find(format.classic_names, as_picture_name(typed)) != format.classic_names.end();
}

Message suggest_pictures(std::string_view typed) {
  constexpr std::size_t kMostShown = 6;
  std::string toneless(typed);
  for (char32_t tone = U'\U0001F3FB'; tone <= U'\U0001F3FF'; ++tone) toneless = replaced(toneless, utf8(tone), "");
  if (const GalleryPicture* plain = find_picture(toneless)) {
    return phrase("art.no_skin_tones", {{"picture", plain->name}});
  }

  const std::string word = as_picture_name(typed.substr(0, 64));
  std::vector<std::string> all;
  std::vector<std::string> holding;
  for (const GalleryPicture& picture : gallery()) {
    all.push_back(picture.name);
    if (holding.size() < kMostShown && picture.name.find(word) != std::string::npos) holding.push_back(picture.name);
  }
  if (!holding.empty()) return phrase("art.did_you_mean", {{"guesses", holding}});
  const std::string guess = nearest_choice(word, all);
  return !guess.empty() ? phrase("art.did_you_mean", {{"guesses", std::vector{guess}}}) : phrase("art.name_a_picture");
}

const Drawing& drawing_of(const GalleryPicture& picture) {
  static std::mutex mutex;
  static std::map<std::string, Drawing> drawings;
  const std::scoped_lock lock(mutex);
  const auto found = drawings.find(picture.name);
  if (found != drawings.end()) return found->second;
  Drawing& drawing = drawings[picture.name] = read_svg(picture.svg()).drawing;
  drawing.needs_credit = picture.needs_credit();
  return drawing;
}

}  // namespace mazebook::art
