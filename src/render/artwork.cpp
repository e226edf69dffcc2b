#include "render/artwork.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "base/text.hpp"
#include "render/handles.hpp"
#include "render/picture/raster_picture.hpp"
#include "render/picture/svg_survey.hpp"
#include "render/platform/rsvg.hpp"

namespace mazebook::render {
namespace {

bool is_svg(std::string_view bytes, const std::string& name) {
  return ascii_lowercase(name).ends_with(".svg") && !is_raster(bytes);
}

bool has_no_alpha(const Pixels& pixels) {
  for (std::size_t i = 3; i < pixels.rgba.size(); i += 4) {
    if (pixels.rgba[i] != 255) return false;
  }
  return true;
}

/// Cairo's pixels are native-endian words, with the colours multiplied by alpha. They take the place of the bytes.
std::shared_ptr<cairo_surface_t> to_surface(Pixels pixels) {
  for (std::size_t i = 0; i < pixels.rgba.size(); i += 4) {
    std::uint8_t* in = &pixels.rgba[i];
    const std::uint32_t alpha = in[3];
    const std::uint32_t word =
        alpha << 24 | (in[0] * alpha / 255) << 16 | (in[1] * alpha / 255) << 8 | in[2] * alpha / 255;
    std::memcpy(in, &word, sizeof word);
  }
  auto* kept = new Pixels(std::move(pixels));
  std::shared_ptr<cairo_surface_t> surface(
      cairo_image_surface_create_for_data(kept->rgba.data(), CAIRO_FORMAT_ARGB32, kept->width, kept->height,
                                          4 * kept->width),
      cairo_surface_destroy);
  static const cairo_user_data_key_t owner{};
  require(
      cairo_surface_set_user_data(surface.get(), &owner, kept, [](void* data) { delete static_cast<Pixels*>(data); }));
  return surface;
}

}  // namespace

int whole_pixels(double count) { return static_cast<int>(std::clamp(std::ceil(count - 1e-6), 1.0, 16'000.0)); }

Artwork::Artwork(std::string_view bytes, const std::string& name, Viewing viewing) : is_vector_(is_svg(bytes, name)) {
  if (is_vector_) {
    SvgSurvey survey = survey_svg(bytes, name, viewing);
    const SvgDocument svg(survey.corrected ? *survey.corrected : bytes, name);
    size_ = svg.size();
    pixels_a_unit_ = survey.pixels_a_unit;
    flaws_ = std::move(survey.flaws);
    paint_ = [svg](cairo_t* context) { svg.draw(context); };
    return;
  }
  RasterPicture picture = read_raster(bytes, name, viewing);
  size_ = {1.0 * picture.pixels.width, 1.0 * picture.pixels.height};
  is_opaque_ = has_no_alpha(picture.pixels);
  pixels_a_unit_ = 1;
  flaws_ = std::move(picture.flaws);
  paint_ = [surface = to_surface(std::move(picture.pixels)), whole = size_](cairo_t* context) {
    cairo_set_source_surface(context, surface.get(), 0, 0);
    cairo_pattern_set_extend(cairo_get_source(context), CAIRO_EXTEND_PAD);
    cairo_rectangle(context, 0, 0, whole.width, whole.height);
    cairo_fill(context);
  };
}

std::vector<Diagnostic> Artwork::flaws(Severity of_loss) const {
  std::vector<Diagnostic> found = flaws_;
  for (Diagnostic& flaw : found) {
    if (flaw.severity == Severity::error) flaw.severity = of_loss;
  }
  return found;
}

void Artwork::draw(cairo_t* context, Extent size) const {
  cairo_save(context);
  cairo_scale(context, size.width / size_.width, size.height / size_.height);
  paint_(context);
  cairo_restore(context);
}

Pixels Artwork::pixels(int longest_side) const { return drawn(longest_side, false); }

Pixels Artwork::flattened(int longest_side) const { return drawn(longest_side, true); }

Pixels Artwork::drawn(int longest_side, bool on_white) const {
  const double fit = scale_to_fit(size_, {1.0 * longest_side, 1.0 * longest_side});
  const double scale = is_vector_ ? fit : std::min(fit, 1.0);
  Pixels out = Pixels::blank(whole_pixels(size_.width * scale), whole_pixels(size_.height * scale));
  const Surface surface(cairo_image_surface_create_for_data(
      out.rgba.data(), on_white ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, out.width, out.height, 4 * out.width));
  const Context context(cairo_create(surface.get()));
  cairo_set_source_rgb(context.get(), 1, 1, 1);
  if (on_white) cairo_paint(context.get());
  draw(context.get(), {1.0 * out.width, 1.0 * out.height});
  require(cairo_status(context.get()));
  cairo_surface_finish(surface.get());
  for (std::size_t i = 0; i < out.rgba.size(); i += 4) {
    std::uint32_t word = 0;
    std::memcpy(&word, &out.rgba[i], sizeof word);
    const std::uint32_t alpha = on_white ? 255 : word >> 24;
    for (std::size_t channel = 0; channel < 3; ++channel) {
      const std::uint32_t level = word >> (16 - 8 * channel) & 255;
      out.rgba[i + channel] = alpha == 0 ? 0 : std::min((level * 255 + alpha / 2) / alpha, 255U);
    }
    out.rgba[i + 3] = alpha;
  }
  return out;
}

Pixels read_pixels(std::string_view bytes, const std::string& name, int longest_side) {
  const Artwork art(bytes, name);
  if (!art.flaws().empty()) throw InputError(art.flaws());
  return art.pixels(longest_side);
}

}  // namespace mazebook::render
