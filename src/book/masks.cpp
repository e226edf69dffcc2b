#include "book/masks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <mutex>

#include "art/gallery.hpp"
#include "art/import/own_art.hpp"
#include "base/files.hpp"
#include "base/platform/parallel.hpp"
#include "base/text.hpp"
#include "book/manifest.hpp"
#include "book/photos.hpp"
#include "maze/fitted/name_mask.hpp"
#include "maze/fitted/picture_mask.hpp"
#include "spec/outline_form.hpp"
#include "spec/photo_form.hpp"

namespace mazebook::book {
namespace {

// In the units of templates/alphabet/letters.json, where capitals run from 0 to 100.
constexpr int kCapitalHeight = 100;
constexpr int kLetterGap = 24;
constexpr int kSpaceWidth = 44;
constexpr int kLineGap = 20;

// The rest of the largest manifest is left for its mazes.
constexpr std::size_t kMostStoredBytes = kLargestJsonFile / 2;

// Format 1's outlines have no colours of their own.
constexpr Colour kOutlineFill{1, 0.85, 0.45};

std::vector<Polyline> polylines_of(const Json& lists, int right = 0) {
  std::vector<Polyline> lines;
  for (const Json& list : lists.items) {
    Polyline& line = lines.emplace_back();
    for (const Json& number : list.items) line.push_back(number.whole() + (line.size() % 2 == 0 ? right : 0));
  }
  return lines;
}

const Json& alphabet() {
  static const Json letters = project_json("templates/alphabet/letters.json");
  return letters;
}

Bitmap draw_line(std::string_view text) {
  const Json& glyphs = alphabet()["glyphs"];
  const int pen = alphabet()["pen"].whole();
  std::vector<Polyline> strokes;
  int next_left = 0;
  int last_middle = 0;
  for (const char32_t character : decomposed_capitals(replaced(replaced(std::string(text), "ß", "ss"), "’", "'"))) {
    if (character == ' ') {
      next_left += kSpaceWidth;
      continue;
    }
    const Json& entry = glyphs[utf8(character)];
    if (entry.is_null()) {
      throw InputError(phrase("art.cannot_draw_letter", {{"character", as_character(character)}}),
                       phrase("book.capitals_drawn"));
    }
    const Json& glyph = entry.is(Json::Kind::text) ? glyphs[entry.text] : entry;
    const bool is_accent = character >= 0x300 && character < 0x370;
    for (Polyline& stroke : polylines_of(glyph["strokes"], is_accent ? last_middle : next_left))
      strokes.push_back(std::move(stroke));
    if (is_accent) continue;
    last_middle = next_left + glyph["width"].whole() / 2;
    next_left += glyph["width"].whole() + pen + kLetterGap;
  }
  return strokes.empty() ? Bitmap() : draw_strokes(strokes, pen);
}

/// Lines are centred, one under another.
Bitmap draw_text(std::string_view text) {
  std::vector<Bitmap> lines;
  int width = 0;
  int height = 0;
  for (const std::string& line : split(text, '\n')) {
    lines.push_back(draw_line(line));
    width = std::max(width, lines.back().width);
    height += lines.back().height + kLineGap;
  }
  if (width == 0) throw InputError(phrase("art.no_letters"));
  Bitmap bitmap = Bitmap::blank(width, height);
  int top = 0;
  for (const Bitmap& line : lines) {
    for (int y = 0; y < line.height; ++y) {
      std::copy_n(&line.pixels[y * line.width], line.width,
                  &bitmap.pixels[(top + y) * width + (width - line.width) / 2]);
    }
    top += line.height + kLineGap;
  }
  return cropped(bitmap);
}

std::vector<Polyline> outline_rings(std::string_view name) {
  return polylines_of(project_json(fmt::format("templates/masks/{}.json", name))["rings"]);
}

std::optional<TextStyle> style_in(const Json& key) {
  if (key["style"].is_null()) return std::nullopt;
  return static_cast<TextStyle>(std::ranges::find(kTextStyleNames, key["style"].text) - kTextStyleNames.begin());
}

/// Finding a picture's subject is slow, so books that are open at once share it, as the studio's drafts do.
std::shared_ptr<const Mask> shared_built_in_mask(const std::string& name) {
  static std::mutex mutex;
  static std::map<std::string, std::weak_ptr<const Mask>> in_use;
  std::unique_lock lock(mutex);
  if (auto mask = in_use[name].lock()) return mask;
  lock.unlock();
  auto mask = std::make_shared<const Mask>(built_in_mask(name));
  lock.lock();
  in_use[name] = mask;
  return mask;
}

}  // namespace

Mask built_in_mask(const std::string& name) {
  const std::optional<std::string> outline = classic_outline(name);
  if (!outline) return picture_mask(MaskKind::built_in, name, drawing_of(*find_picture(name)));
  Layer layer{{}, kOutlineFill, true};
  for (const Polyline& ring : outline_rings(*outline)) {
    std::vector<Point> corners;
    for (std::size_t i = 0; i + 1 < ring.size(); i += 2) corners.push_back({1.0 * ring[i], 1.0 * ring[i + 1]});
    layer.path.append(Path::polygon(corners));
  }
  return picture_mask(MaskKind::built_in, name, {{layer}});
}

Drawing MaskLibrary::subject_in_file(const std::string& bytes, const std::string& path) const {
  std::optional<Drawing> drawing;
  if (ascii_lowercase(path).ends_with(".svg")) drawing = subject_of_svg(bytes);
  return drawing ? *std::move(drawing) : subject_of_pixels(read_pixels_(bytes, path, kOwnArtPixels), path);
}

Mask MaskLibrary::load_picture(const Json& key, Diagnostics& diagnostics) const {
  if (const Json stored = files_->stored_outline(key.text);
      !stored.is_null() && stored.has("drawing") == format_.fitted_masks)
    return restore_mask(stored, key.text);
  const std::string bytes = files_->read(key.text, kLargestPictureFile);
  if (format_.fitted_masks) return own_art_mask(key.text, stored_form(subject_in_file(bytes, key.text)), sha256(bytes));
  Bitmap bitmap = read_silhouette_(bytes, key, diagnostics);
  if (const int specks = erase_specks(bitmap)) {
    diagnostics.warn(key.place, phrase("book.specks_dropped", {{"count", specks}, {"file", as_file(key.text)}}),
                     phrase("book.speck_is"));
  }
  bitmap = cropped(bitmap);
  if (bitmap.width == 0) {
    throw InputError(phrase("book.no_dark_part", {{"file", as_file(key.text)}}), phrase("book.dark_is_inside"));
  }
  return {MaskKind::picture, key.text, std::move(bitmap), sha256(bytes)};
}

std::shared_ptr<const Mask> MaskLibrary::find_photo(const Json& key, Diagnostics& diagnostics) {
  const Json& file = key["file"];
  if (file.is_null()) return nullptr;
  std::shared_ptr<const Mask>& mask = masks_[{MaskKind::photo, file.text, fmt::format("{}", crop_in(key))}];
  if (mask) return mask;
  diagnostics.attempt(file.place, [&] {
    mask = std::make_shared<const Mask>(photo_mask(key, *files_, read_pixels_));
    stored_bytes_ += mask->photo->greys.size();
    if (stored_bytes_ > kMostStoredBytes) throw InputError(phrase("book.too_many_photos"));
  });
  return mask;
}

std::shared_ptr<const Mask> MaskLibrary::find(const Json& key, Diagnostics& diagnostics) {
  if (key.has("file")) return find_photo(key, diagnostics);
  const bool is_text = key.is(Json::Kind::object);
  const Json& source = is_text ? key["text"] : key;
  if (source.is_null()) return nullptr;
  const MaskKind kind = is_text ? MaskKind::text : (key.is_path ? MaskKind::picture : MaskKind::built_in);
  std::shared_ptr<const Mask>& mask = masks_[{kind, source.text, key["style"].text}];
  if (mask) return mask;
  try {
    if (kind == MaskKind::picture) {
      mask = std::make_shared<const Mask>(load_picture(key, diagnostics));
      stored_bytes_ += mask->drawing.size();
      if (stored_bytes_ > kMostStoredBytes) {
        throw InputError(phrase("book.masks_too_detailed", {{"file", as_file(source.text)}}),
                         phrase("book.use_simpler_pictures"));
      }
    } else if (is_text) {
      mask = std::make_shared<const Mask>(format_.fitted_masks ? name_mask(source.text, style_in(key))
                                                               : Mask{kind, source.text, draw_text(source.text)});
    } else if (!format_.fitted_masks) {
      mask = std::make_shared<const Mask>(Mask{kind, source.text, fill_rings(outline_rings(source.text))});
    } else {
      mask = shared_built_in_mask(source.text);
    }
  } catch (const InputError& error) {
    diagnostics.absorb(error, source.place);
  }
  return mask;
}

std::vector<const Mask*> MaskLibrary::all() const {
  std::vector<const Mask*> found;
  for (const auto& [key, mask] : masks_) {
    if (mask) found.push_back(mask.get());
  }
  return found;
}

void MaskLibrary::prepare(const std::vector<Json>& keys) {
  std::vector<std::pair<std::string, std::shared_ptr<const Mask>*>> wanted;
  for (const Json& key : keys) {
    if (!format_.fitted_masks || !key.is(Json::Kind::text) || key.is_path) continue;
    const auto [entry, is_new] = masks_.try_emplace({MaskKind::built_in, key.text, ""});
    if (is_new) wanted.emplace_back(key.text, &entry->second);
  }
  parallel_for(wanted.size(), [&](std::size_t i) {
    try {
      *wanted[i].second = shared_built_in_mask(wanted[i].first);
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): `find` reports it, if the mask is used.
    }
  });
}

double letter_height_in_cells(const Mask& mask, const Grid& grid) {
  return (kCapitalHeight + alphabet()["pen"].number) * grid.bounds.width / mask.bitmap.width / grid.step();
}

}  // namespace mazebook::book
