#include "render/picture/colour_profile.hpp"

#include <lcms2.h>

#include <algorithm>
#include <cmath>

#include "base/platform/parallel.hpp"
#include "render/handles.hpp"

namespace mazebook::render {
namespace {

using IccProfile = Handle<void, cmsCloseProfile>;
using IccTransform = Handle<void, cmsDeleteTransform>;

/// Null if the profile is not one for `format`. Without its cache, a transform can be shared by threads.
IccTransform transform_to_srgb(const IccProfile& profile, cmsUInt32Number format) {
  const IccProfile srgb(cmsCreate_sRGBProfile());
  return IccTransform(cmsCreateTransform(profile.get(), format, srgb.get(), TYPE_RGBA_8, INTENT_PERCEPTUAL,
                                         cmsFLAGS_BLACKPOINTCOMPENSATION | cmsFLAGS_NOCACHE));
}

/// Most profiles are sRGB under some name, and converting through them would only add rounding.
bool changes_colours(const IccTransform& transform, bool grey) {
  constexpr int kStep = 51;
  for (int i = 0; i < 6 * 6 * 6; ++i) {
    const auto level = [&](int place) { return static_cast<std::uint8_t>(i / (grey ? 1 : place) % 6 * kStep); };
    const std::array<std::uint8_t, 4> before{level(1), level(6), level(36), 255};
    std::array<std::uint8_t, 4> after = before;
    cmsDoTransform(transform.get(), before.data(), after.data(), 1);
    if (!std::ranges::equal(before, after, [](int a, int b) { return std::abs(a - b) <= 1; })) return true;
  }
  return false;
}

/// Mixes the colours of the solid inks and their overprints by the share of the paper that each covers.
void mix_press_inks(std::uint8_t* pixel) {
  // Paper, cyan, magenta, blue, yellow, green, red and all three, as coated stock shows them.
  constexpr std::array<std::array<float, 3>, 8> kSolids{{{255, 255, 255},
                                                         {0, 174, 239},
                                                         {236, 0, 140},
                                                         {46, 49, 146},
                                                         {255, 242, 0},
                                                         {0, 166, 81},
                                                         {237, 28, 36},
                                                         {54, 54, 57}}};
  std::array<float, 3> mixed{};
  for (std::size_t solid = 0; solid < kSolids.size(); ++solid) {
    float share = static_cast<float>(pixel[3]) / 255;
    for (std::size_t ink = 0; ink < 3; ++ink)
      share *= static_cast<float>((solid >> ink & 1) != 0 ? 255 - pixel[ink] : pixel[ink]) / 255;
    for (std::size_t channel = 0; channel < 3; ++channel) mixed[channel] += share * kSolids[solid][channel];
  }
  for (std::size_t channel = 0; channel < 3; ++channel) pixel[channel] = std::lround(mixed[channel]);
}

}  // namespace

std::string profile_of(const Calibration& calibration) {
  const Calibration srgb;
  const auto near = [](Point a, Point b) { return distance(a, b) < 0.01; };
  if (std::abs(calibration.encoding_gamma / srgb.encoding_gamma - 1) < 0.05 &&
      std::ranges::equal(calibration.white_and_primaries, srgb.white_and_primaries, near)) {
    return {};
  }
  const auto chromaticity = [&](int index) {
    return cmsCIExyY{calibration.white_and_primaries[index].x, calibration.white_and_primaries[index].y, 1};
  };
  const cmsCIExyY white = chromaticity(0);
  const cmsCIExyYTRIPLE primaries{chromaticity(1), chromaticity(2), chromaticity(3)};
  const Handle<cmsToneCurve, cmsFreeToneCurve> curve(cmsBuildGamma(nullptr, 1 / calibration.encoding_gamma));
  const std::array curves{curve.get(), curve.get(), curve.get()};
  const IccProfile profile(cmsCreateRGBProfile(&white, &primaries, curves.data()));
  cmsUInt32Number size = 0;
  if (!profile || cmsSaveProfileToMem(profile.get(), nullptr, &size) == FALSE) return {};
  std::string bytes(size, '\0');
  cmsSaveProfileToMem(profile.get(), bytes.data(), &size);
  return bytes;
}

bool convert_to_srgb(StoredPicture& picture) {
  // A grey pixel is read from its first byte, and the other three are stepped over.
  constexpr cmsUInt32Number kGreyInFour = COLORSPACE_SH(PT_GRAY) | EXTRA_SH(3) | CHANNELS_SH(1) | BYTES_SH(1);
  const IccProfile profile(
      picture.profile.empty() ? nullptr : cmsOpenProfileFromMem(picture.profile.data(), picture.profile.size()));
  const bool grey = profile && cmsGetColorSpace(profile.get()) == cmsSigGrayData;
  const cmsUInt32Number format = picture.cmyk ? TYPE_CMYK_8_REV : (grey ? kGreyInFour : TYPE_RGBA_8);
  const IccTransform transform = profile ? transform_to_srgb(profile, format) : nullptr;
  if (!picture.cmyk && !(transform && changes_colours(transform, grey))) return false;

  Pixels& pixels = picture.pixels;
  parallel_for(pixels.height, [&](std::size_t y) {
    std::uint8_t* row = pixels.at(0, static_cast<int>(y));
    if (transform) cmsDoTransform(transform.get(), row, row, pixels.width);
    for (int x = 0; picture.cmyk && x < pixels.width; ++x, row += 4) {
      if (!transform) mix_press_inks(row);
      row[3] = 255;
    }
  });
  picture.cmyk = false;
  return true;
}

}  // namespace mazebook::render
