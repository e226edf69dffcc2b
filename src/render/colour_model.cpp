#include "render/colour_model.hpp"

#include <lcms2.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <stdexcept>

#include "base/embedded.hpp"
#include "render/handles.hpp"
#include "render/pdf_numbers.hpp"

namespace mazebook::render {

std::span<const EmbeddedFile> profile_files();

namespace {

constexpr int kSolid = 255;
// A little under 240%, so that a printer's own rounding cannot pass it.
constexpr int kMostInk = 239 * kSolid / 100;
// A colour this near to grey fades into black ink alone, so that a photograph shows no step at its greys.
constexpr int kNearlyGrey = 8;

using Inks = std::array<int, 4>;

/// Without its cache, a transform can be shared by threads.
cmsHTRANSFORM press_transform() {
  static const Handle<void, cmsDeleteTransform> transform([] {
    const std::string_view bytes = find_embedded(profile_files(), "press").value();
    const Handle<void, cmsCloseProfile> press(cmsOpenProfileFromMem(bytes.data(), bytes.size()));
    const Handle<void, cmsCloseProfile> srgb(cmsCreate_sRGBProfile());
    return cmsCreateTransform(srgb.get(), TYPE_RGB_8, press.get(), TYPE_CMYK_8, INTENT_RELATIVE_COLORIMETRIC,
                              cmsFLAGS_BLACKPOINTCOMPENSATION | cmsFLAGS_NOCACHE);
  }());
  if (!transform) throw std::runtime_error("the press profile cannot be read");
  return transform.get();
}

/// The profile allows 300%. Black takes the place of the grey that the other three make, as far as is needed.
Inks within_limit(Inks inks) {
  const int coloured = inks[0] + inks[1] + inks[2];
  const int excess = coloured + inks[3] - kMostInk;
  if (excess <= 0) return inks;
  const int grey = std::min({inks[0], inks[1], inks[2], 2 * excess / 5});
  inks[3] += grey * (kSolid - inks[3]) / kSolid;
  const int left = coloured - 3 * grey;
  const int room = std::min(kMostInk - inks[3], left);
  for (int& ink : std::span(inks).first(3)) ink = (ink - grey) * room / left;
  return inks;
}

Inks toward_black_alone(Inks inks, int red, int green, int blue) {
  const int chroma = std::max({red, green, blue}) - std::min({red, green, blue});
  if (chroma >= kNearlyGrey) return inks;
  const Inks black{0, 0, 0, kSolid - green};
  for (std::size_t i = 0; i < inks.size(); ++i) inks[i] = black[i] + (inks[i] - black[i]) * chroma / kNearlyGrey;
  return inks;
}

std::array<double, 4> inks_of(Colour colour) {
  if (colour.is_grey()) return {0, 0, 0, 1 - colour.red};
  const auto byte = [](double level) { return static_cast<char>(std::lround(std::clamp(level, 0.0, 1.0) * kSolid)); };
  const std::string inks = to_cmyk(std::string{byte(colour.red), byte(colour.green), byte(colour.blue)});
  const auto share = [&](int ink) { return static_cast<double>(static_cast<unsigned char>(inks[ink])) / kSolid; };
  return {share(0), share(1), share(2), share(3)};
}

}  // namespace

std::string to_cmyk(std::string_view rgb) {
  const std::size_t count = rgb.size() / 3;
  std::string cmyk(4 * count, '\0');
  cmsDoTransform(press_transform(), rgb.data(), cmyk.data(), count);
  const auto* from = reinterpret_cast<const std::uint8_t*>(rgb.data());
  auto* to = reinterpret_cast<std::uint8_t*>(cmyk.data());
  for (std::size_t i = 0; i < count; ++i, from += 3, to += 4)
    std::ranges::copy(toward_black_alone(within_limit({to[0], to[1], to[2], to[3]}), from[0], from[1], from[2]), to);
  return cmyk;
}

std::string colour_operator(Colour colour, ColourModel ink, bool stroking) {
  std::string content;
  if (ink == ColourModel::cmyk) {
    const auto inks = inks_of(colour);
    add_operands(content, {inks[0], inks[1], inks[2], inks[3]}, 4) += stroking ? "K" : "k";
  } else if (ink == ColourModel::grey || colour.is_grey()) {
    add_operands(content, {colour.luma()}, 4) += stroking ? "G" : "g";
  } else {
    add_operands(content, {colour.red, colour.green, colour.blue}, 4) += stroking ? "RG" : "rg";
  }
  return content;
}

}  // namespace mazebook::render
