#include "render/picture/raster_picture.hpp"

#include <algorithm>
#include <array>

#include "render/picture/colour_profile.hpp"
#include "render/platform/pixbuf.hpp"

namespace mazebook::render {
namespace {

bool has_at(std::string_view bytes, std::size_t offset, std::string_view mark) {
  return bytes.size() >= offset && bytes.substr(offset).starts_with(mark);
}

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }
bool is_jpeg(std::string_view bytes) { return bytes.starts_with("\xFF\xD8"); }
bool is_webp(std::string_view bytes) { return bytes.starts_with("RIFF") && has_at(bytes, 8, "WEBP"); }

/// What people take for a picture, and we do not read.
struct OtherKind {
  std::size_t offset = 0;
  std::string_view mark;
  std::string_view name;
  std::string_view remedy;
};

constexpr std::string_view kFromPhone = "render.export_from_phone";
constexpr std::string_view kFromEditor = "render.save_from_editor";
constexpr std::string_view kFromDesigner = "render.export_from_designer";
constexpr std::array<OtherKind, 9> kOtherKinds{{
    {4, "ftypavi", "render.an_avif", kFromEditor},
    {4, "ftyphe", "render.a_heic", kFromPhone},
    {4, "ftypmif1", "render.a_heic", kFromPhone},
    {4, "JXL ", "render.a_jpeg_xl", kFromEditor},
    {0, "\xFF\x0A", "render.a_jpeg_xl", kFromEditor},
    {0, "8BPS", "render.a_photoshop_file", kFromEditor},
    {0, "%PDF", "render.a_pdf", kFromDesigner},
    {0, "%!PS", "render.an_eps", kFromDesigner},
    {0, "\xC5\xD0\xD3\xC6", "render.an_eps", kFromDesigner},
}};

StoredPicture read_stored(std::string_view bytes, const std::string& name) {
  if (is_png(bytes)) return read_png(bytes, name);
  if (is_jpeg(bytes)) return read_jpeg(bytes, name);
  if (is_webp(bytes)) return read_webp(bytes, name);
  try {
    return read_with_pixbuf(bytes, name);
  } catch (const InputError&) {
    for (const OtherKind& kind : kOtherKinds) {
      if (!has_at(bytes, kind.offset, kind.mark)) continue;
      throw InputError(phrase("render.other_picture_kind", {{"file", as_file(name)}, {"kind", phrase(kind.name)}}),
                       phrase(kind.remedy));
    }
    throw;
  }
}

/// Phones store a photograph on its side, with a note of how to turn it.
Pixels upright(Pixels stored, int orientation) {
  if (orientation == 1) return stored;
  const bool transposed = orientation >= 5;
  const bool from_right = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Pixels turned = transposed ? Pixels::blank(stored.height, stored.width) : Pixels::blank(stored.width, stored.height);
  for (int y = 0; y < stored.height; ++y) {
    const int down = from_bottom ? stored.height - 1 - y : y;
    for (int x = 0; x < stored.width; ++x) {
      const int across = from_right ? stored.width - 1 - x : x;
      std::copy_n(stored.at(x, y), 4, transposed ? turned.at(down, across) : turned.at(across, down));
    }
  }
  return turned;
}

/// Each colour is what its ink and the black let through.
void convert_cmyk_by_formula(Pixels& pixels) {
  for (std::size_t i = 0; i < pixels.rgba.size(); i += 4) {
    std::uint8_t* pixel = &pixels.rgba[i];
    for (int channel = 0; channel < 3; ++channel) pixel[channel] = pixel[channel] * pixel[3] / 255;
    pixel[3] = 255;
  }
}

}  // namespace

bool is_raster(std::string_view bytes) { return is_png(bytes) || is_jpeg(bytes) || is_webp(bytes); }

RasterPicture read_raster(std::string_view bytes, const std::string& name, Viewing viewing) {
  StoredPicture stored = read_stored(bytes, name);
  RasterPicture picture;
  if (stored.spoilt) {
    picture.flaws.push_back({Severity::error,
                             {},
                             phrase("render.garbled_picture", {{"file", as_file(name)}}),
                             phrase("render.copy_again")});
  }
  if (viewing == Viewing::faithful || is_webp(bytes)) {
    picture.corrected = convert_to_srgb(stored) || stored.orientation != 1 || is_webp(bytes);
  } else if (stored.cmyk) {
    convert_cmyk_by_formula(stored.pixels);
  } else if (is_png(bytes) && stored.orientation != 1) {
    stored.orientation = 1;
    picture.flaws.push_back({Severity::warning,
                             {},
                             phrase("render.turned_picture", {{"file", as_file(name)}}),
                             phrase("render.save_upright")});
  }
  picture.pixels = upright(std::move(stored.pixels), stored.orientation);
  return picture;
}

}  // namespace mazebook::render
