#include "publish/own_files.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/text.hpp"
#include "render/type/static_font.hpp"
#include "spec/kind_keys.hpp"

namespace mazebook::publish {
namespace {

constexpr std::size_t kLargestStoredFile = kMegabyte / 4;
constexpr std::size_t kMostStoredText = 2 * kMegabyte;

void check_fonts(const Book& book, const Template& look, const Place& place, Diagnostics& diagnostics) {
  for (const FontChoices* fonts : {&look.heading_font, &look.body_font}) {
    for (const Font& font : *fonts) {
      if (font.built_in || !book.source->has(font.name)) continue;
      if (may_be_embedded(book.source->read(font.name, kLargestFontFile), font)) continue;
      diagnostics.add({book.new_rule(),
                       place,
                       phrase("publish.font_forbids_embedding", {{"file", as_file(font.name)}}),
                       phrase("publish.use_embeddable_font"),
                       {setting({place.key}, {})}});
    }
  }
}

/// What decides mazes, and is stored in other ways.
std::set<std::filesystem::path> deciding_files(const Book& book, const Json& masks) {
  std::set<std::filesystem::path> stored;
  for (const auto& kept : book.kept) stored.insert(kept.first);
  for (const Json& path : book.avoid) stored.insert(path.text);
  for (const Json& mask : book.written(&Section::masks).each()) stored.insert(mask.text);
  for (const Section& section : book.sections) {
    for (const Section& variant : section.variants()) {
      for (const Json& mask : variant.masks) stored.insert(mask.text);
      for (const Json& picture : hidden_pictures_of(variant)) stored.insert(picture.text);
    }
    for (const Json& mask : section.masks) stored.insert(mask.text);
  }
  for (const Json& mask : masks.items) stored.insert(mask["path"].text);
  return stored;
}

/// A template or an SVG goes in whole while there is `room`. A font is not ours to copy.
Json entry_for(const Book& book, const std::filesystem::path& path, std::size_t& room) {
  const std::string bytes = book.source->read(path, kLargestPdf);
  Json entry = Json::object({{"path", Json::path(path)}, {"sha256", sha256(bytes)}});
  const std::string extension = ascii_lowercase(path.extension().string());
  if ((extension == ".json" || extension == ".svg") && bytes.size() <= std::min(room, kLargestStoredFile) &&
      valid_utf8_length(bytes) == bytes.size()) {
    room -= bytes.size();
    entry.set("text", bytes);
  }
  return entry;
}

}  // namespace

void check_own_files(const Book& book, Diagnostics& diagnostics) {
  std::set<const Template*> seen;
  const auto check = [&](const Template& look, const Place& place) {
    if (seen.insert(&look).second) diagnostics.attempt(place, [&] { check_fonts(book, look, place, diagnostics); });
  };
  check(*book.look, book.place_of(&Section::look));
  for (const Section& section : book.sections) check(*section.look, section.place_of(&Section::look));

  const std::vector<std::filesystem::path> all = book.files();
  std::set<std::filesystem::path> files(all.begin(), all.end());
  // It is no part of the interior, unless that names it too.
  if (book.cover.picture && std::count(all.begin(), all.end(), book.cover.picture->name) == 1)
    files.erase(book.cover.picture->name);
  for (const std::filesystem::path& file : files) check_unchanged(book, file, diagnostics);
}

void check_unchanged(const Book& book, const std::filesystem::path& file, Diagnostics& diagnostics) {
  const std::string recorded = book.source->recorded_sha256(file);
  if (recorded.empty() || book.accept_changes || !book.source->has(file)) return;
  if (sha256(book.source->read(file, kLargestPdf)) == recorded) return;
  diagnostics.error({}, phrase("publish.file_changed", {{"file", file}}), phrase("publish.put_back_or_go_on"),
                    {setting({Book::name_of(&Book::accept_changes)}, true)});
}

void record_own_files(const Book& book, const Json& masks, Json& manifest) {
  std::set<std::filesystem::path> done = deciding_files(book, masks);
  std::size_t room = kMostStoredText;
  const std::optional<Asset>& picture = book.cover.picture;
  if (picture) done.insert(picture->name);
  Json files = Json::list();
  for (const std::filesystem::path& path : book.files()) {
    if (done.insert(path).second) files.items.push_back(entry_for(book, path, room));
  }
  manifest.set("files", std::move(files));
  // The interior can be built before there is one.
  if (picture && book.source->has(picture->name)) manifest.set("cover_picture", entry_for(book, picture->name, room));
}

}  // namespace mazebook::publish
