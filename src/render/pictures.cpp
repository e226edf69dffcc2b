#include "render/pictures.hpp"

#include <fmt/format.h>

#include <map>
#include <tuple>

#include "base/embedded.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "render/artwork.hpp"
#include "render/handles.hpp"

namespace mazebook::render {
namespace {

/// Points to each of the picture's own units.
double scale_of(const Picture& picture, Extent size) {
  if (!picture.bleeds) return scale_to_fit(size, picture.box.extent());
  return std::max(picture.box.width / size.width, picture.box.height / size.height);
}

/// White paper that stands for `shown`, with `backdrop` on it.
Surface draw_backdrop(const Backdrop& backdrop, const Rect& shown, int width, int height) {
  Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height));
  const Context context(cairo_create(surface.get()));
  cairo_set_source_rgb(context.get(), 1, 1, 1);
  cairo_paint(context.get());
  cairo_scale(context.get(), width / shown.width, height / shown.height);
  cairo_translate(context.get(), -shown.x, -shown.y);
  if (backdrop) backdrop(context.get());
  require(cairo_status(context.get()));
  cairo_surface_flush(surface.get());
  return surface;
}

/// Enough of a backdrop to tell it from another, so that pages with the same one share a picture.
struct Glimpse {
  std::string digest;
  bool is_plain = true;
};

Glimpse glimpse_of(const Backdrop& backdrop, const Rect& shown) {
  constexpr int kSide = 128;
  const Surface surface = draw_backdrop(backdrop, shown, kSide, kSide);
  const std::string_view bytes(reinterpret_cast<const char*>(cairo_image_surface_get_data(surface.get())),
                               4 * kSide * kSide);
  return {sha256(bytes), bytes.substr(4) == bytes.substr(0, bytes.size() - 4)};
}

}  // namespace

struct PictureStore::State {
  Files source;
  bool flatten = false;
  std::map<Asset, Artwork> artworks;
  std::map<std::tuple<Asset, int, std::string>, Surface> surfaces;  // By width, and backdrop if it is flattened.

  const Artwork& artwork(const Asset& asset) {
    if (const auto found = artworks.find(asset); found != artworks.end()) return found->second;
    const std::string name = asset.built_in ? fmt::format("templates/pictures/{}.svg", asset.name) : asset.name;
    const std::string bytes = asset.built_in ? std::string(find_embedded(project_files(), name).value())
                                             : source->read(name, kLargestPictureFile);
    return artworks.try_emplace(asset, bytes, name).first->second;
  }
};

PictureStore::PictureStore(Files source, bool flatten)
    : state_(std::make_unique<State>(State{std::move(source), flatten})) {}
PictureStore::~PictureStore() = default;

Extent PictureStore::size_of(const Asset& asset) { return state_->artwork(asset).size(); }

bool PictureStore::is_vector(const Asset& asset) { return state_->artwork(asset).is_vector(); }

Pixels PictureStore::pixels_of(const Asset& asset, int longest_side) {
  return state_->artwork(asset).pixels(longest_side);
}

std::vector<Diagnostic> PictureStore::flaws_of(const Asset& asset, Severity of_loss) {
  return state_->artwork(asset).flaws(of_loss);
}

std::optional<double> PictureStore::dots_per_inch(const Picture& picture) {
  const Artwork& art = state_->artwork(picture.asset);
  if (!art.pixels_a_unit()) return std::nullopt;
  return *art.pixels_a_unit() * inches(1) / scale_of(picture, art.size());
}

void PictureStore::draw(cairo_t* context, const Picture& picture, const Backdrop& backdrop) {
  const Artwork& art = state_->artwork(picture.asset);
  const double scale = scale_of(picture, art.size());
  const Rect shown = Rect::around(picture.box.centre(), {art.size().width * scale, art.size().height * scale});

  const bool flattened = state_->flatten && backdrop && !picture.asset.built_in;
  const Backdrop seen = flattened && !art.is_opaque() ? backdrop : Backdrop();
  const Glimpse glimpse = seen ? glimpse_of(seen, shown) : Glimpse{flattened ? "unseen" : ""};

  // Pixels beyond 600 dpi only make the file larger. An SVG that stays vector is recorded large, because Cairo draws
  // its blurs and masks at one pixel a unit. Lines that show through a coarse picture must not turn coarse too.
  const double wanted = (picture.bleeds && art.is_vector() ? 300 : 600) * in_inches(scale);
  const double own = glimpse.is_plain ? 1 : std::max(1.0, kLeastPictureDpi * in_inches(scale));
  const double units = picture.asset.built_in ? 1 : (art.is_vector() ? wanted : std::min(wanted, own));
  const int width = whole_pixels(art.size().width * units);
  const int height = whole_pixels(art.size().height * units);

  Surface& surface = state_->surfaces[{picture.asset, width, glimpse.digest}];
  if (!surface) {
    const cairo_rectangle_t extents{0, 0, 1.0 * width, 1.0 * height};
    if (flattened) {
      surface = draw_backdrop(seen, shown, width, height);
    } else {
      surface.reset(art.is_vector() ? cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &extents)
                                    : cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height));
    }
    art.draw(Context(cairo_create(surface.get())).get(), {extents.width, extents.height});
  }

  cairo_save(context);
  if (picture.bleeds) {
    cairo_rectangle(context, picture.box.x, picture.box.y, picture.box.width, picture.box.height);
    cairo_clip(context);
  }
  cairo_translate(context, shown.x, shown.y);
  cairo_scale(context, shown.width / width, shown.height / height);
  cairo_set_source_surface(context, surface.get(), 0, 0);
  cairo_paint(context);
  cairo_restore(context);
}

Bitmap read_silhouette(const std::string& bytes, const Json& path, const FormatRules& format, Severity of_loss,
                       Diagnostics& diagnostics) {
  constexpr int kFinestMask = 600;
  const Artwork art(bytes, path.text, format.fitted_masks ? Viewing::faithful : Viewing::format_1_mask);
  diagnostics.absorb(InputError(art.flaws(of_loss)), path.place);
  const Pixels pixels = art.flattened(kFinestMask);
  Bitmap bitmap = Bitmap::blank(pixels.width, pixels.height);
  for (std::size_t i = 0; i < bitmap.pixels.size(); ++i) {
    const unsigned luma = luma_thousandths(pixels.rgba[4 * i], pixels.rgba[4 * i + 1], pixels.rgba[4 * i + 2]);
    bitmap.pixels[i] = luma < 128'000 ? 1 : 0;
  }
  return bitmap;
}

}  // namespace mazebook::render
