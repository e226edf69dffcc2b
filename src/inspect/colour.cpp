#include "inspect/colour.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "inspect/samples.hpp"
#include "inspect/sink.hpp"

namespace mazebook::inspect {
namespace {

// How far the components of a grey may differ. Pictures get more, because JPEG leaves noise in them.
constexpr double kFlatTolerance = 0.02;
constexpr double kPictureTolerance = 0.05;
constexpr std::size_t kLargestPalette = std::size_t{256} * 32;
// JPEG also overshoots at edges, so a picture's total of ink is the most that it keeps up for this many pixels.
constexpr std::size_t kSustainedPixels = 4;
constexpr int kMostBlends = 1000;
constexpr std::array<std::string_view, 4> kProcessInks{"/Cyan", "/Magenta", "/Yellow", "/Black"};

double spread(std::span<const double> colour) {
  const auto [least, most] = std::minmax({colour[0], colour[1], colour[2]});
  return most - least;
}

Plates ink_named(const std::string& name) {
  if (name == "/Black" || name == "/None") return Plates::black;
  return name == "/All" ? Plates::mixed : Plates::coloured;
}

std::string palette_in(Object table) {
  if (!table.isStream()) return table.isString() ? table.getStringValue().substr(0, kLargestPalette) : "";
  std::string bytes;
  Sink sink([&](std::string_view block) { bytes += block.substr(0, kLargestPalette - bytes.size()); });
  table.pipeStreamData(&sink, nullptr, 0, qpdf_dl_specialized);
  return bytes;
}

}  // namespace

void Inking::include(const Inking& other) {
  plates = std::max(plates, other.plates);
  total = std::max(total, other.total);
  unread |= other.unread;
}

ColourSpace::ColourSpace(Object space, const Object& resources) {
  const Object named = entry(resources, "/ColorSpace");
  if (Object found = entry(named, name_of(space)); !found.isNull()) space = found;
  const std::string family = name_of(space.isArray() ? item(space, 0) : space);
  pattern_ = family == "/Pattern";
  if (family == "/Indexed") palette_ = palette_in(item(space, 3));
  if (pattern_ || family == "/Indexed") space = item(space, 1);
  read_model(space);
  // A page can send its device colours through a profile, as with /DefaultGray for /DeviceGray.
  const std::string device = name_of(space);
  calibrated_ |= device.starts_with("/Device") && entry(named, "/Default" + device.substr(7)).isArray();
}

void ColourSpace::read_model(Object space) {
  const std::string family = name_of(space.isArray() ? item(space, 0) : space);
  const double channels = family == "/ICCBased" ? number_or(entry(item(space, 1), "/N"), 1) : 0;
  calibrated_ = family == "/ICCBased" || family.starts_with("/Cal");
  if (family == "/DeviceRGB" || family == "/CalRGB" || channels == 3) model_ = Model::rgb;
  if (family == "/DeviceCMYK" || channels == 4) model_ = Model::cmyk;
  if (family == "/Lab") model_ = Model::lab;
  if (family == "/Separation") named_inks_ = {name_of(item(space, 1))};
  if (family == "/DeviceN") {
    for (const Object& name : items(item(space, 1))) named_inks_.push_back(name_of(name));
  }
  if (!named_inks_.empty()) model_ = Model::named_inks;
}

std::vector<std::string> ColourSpace::spot_inks() const {
  std::vector<std::string> spots;
  for (const std::string& ink : named_inks_) {
    if (ink.size() > 1 && ink != "/All" && ink != "/None" && std::ranges::count(kProcessInks, ink) == 0)
      spots.push_back(ink.substr(1));
  }
  return spots;
}

int ColourSpace::components() const {
  if (model_ == Model::named_inks) return static_cast<int>(named_inks_.size());
  if (model_ == Model::grey) return 1;
  return model_ == Model::cmyk ? 4 : 3;
}

std::vector<double> ColourSpace::palette_colour(std::size_t index) const {
  std::vector<double> colour;
  for (std::size_t at = index * components(); at < std::min((index + 1) * components(), palette_.size()); ++at) {
    colour.push_back(static_cast<unsigned char>(palette_[at]) / 255.0);
  }
  return colour;
}

std::vector<double> ColourSpace::components_of(std::span<const double> colour) const {
  std::vector<double> numbers(colour.begin(), colour.end());
  if (!palette_.empty())
    numbers = palette_colour(colour.empty() ? 0 : static_cast<std::size_t>(std::clamp(colour[0], 0.0, 255.0)));
  if (std::ssize(numbers) < components()) {
    // A space that has just been chosen starts at black, or at the full strength of its named inks.
    numbers.assign(components(), model_ == Model::named_inks ? 1 : 0);
    if (model_ == Model::cmyk) numbers[3] = 1;
  }
  numbers.resize(components());
  for (double& number : numbers) number = model_ == Model::lab ? number : std::clamp(number, 0.0, 1.0);
  return numbers;
}

std::vector<double> ColourSpace::plain_colour(std::span<const double> colour) const {
  if (pattern_ || model_ == Model::lab || !spot_inks().empty() || std::ranges::count(named_inks_, "/None") > 0)
    return {};
  std::vector<double> numbers = components_of(colour);
  if (model_ != Model::named_inks) return numbers;
  std::vector<double> inks(4);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    // /All, the colour of crop marks, looks black.
    inks[std::find(kProcessInks.begin(), kProcessInks.end() - 1, named_inks_[i]) - kProcessInks.begin()] = numbers[i];
  }
  return inks;
}

Plates ColourSpace::plates_of(std::span<const double> colour, double tolerance) const {
  if (model_ == Model::grey) return Plates::black;
  if (model_ == Model::rgb) return spread(colour) > tolerance ? Plates::coloured : Plates::mixed;
  if (model_ == Model::lab)
    return std::hypot(colour[1], colour[2]) > 100 * tolerance ? Plates::coloured : Plates::mixed;
  if (model_ == Model::cmyk) {
    if (std::max({colour[0], colour[1], colour[2]}) <= tolerance) return Plates::black;
    // Under heavy black the other inks make a rich black, whatever their balance.
    return spread(colour) * (1 - colour[3]) > tolerance ? Plates::coloured : Plates::mixed;
  }
  Plates worst = Plates::black;
  for (std::size_t i = 0; i < named_inks_.size(); ++i) {
    if (colour[i] > tolerance) worst = std::max(worst, ink_named(named_inks_[i]));
  }
  return worst;
}

Inking ColourSpace::ink_of_components(std::span<const double> colour, double tolerance) const {
  Inking inking{plates_of(colour, tolerance)};
  if (model_ == Model::cmyk) inking.total = std::accumulate(colour.begin(), colour.end(), 0.0);
  for (std::size_t i = 0; i < named_inks_.size(); ++i)
    inking.total += named_inks_[i] == "/None" ? 0 : (named_inks_[i] == "/All" ? 4 : 1) * colour[i];
  return inking;
}

Inking ColourSpace::ink_of_unread() const {
  if (model_ == Model::grey) return {};
  Plates worst = named_inks_.empty() ? Plates::mixed : Plates::black;
  for (const std::string& ink : named_inks_) worst = std::max(worst, ink_named(ink));
  return {worst, 0, true};
}

Inking ColourSpace::ink_of(std::span<const double> colour) const {
  return ink_of_components(components_of(colour), kFlatTolerance);
}

double ColourSpace::tint_of(std::span<const double> colour) const {
  const std::vector<double> numbers = components_of(colour);
  switch (model_) {
    case Model::grey: return 1 - numbers[0];
    case Model::rgb: return 1 - numbers[1];
    case Model::cmyk: return numbers[1] + numbers[3];
    case Model::lab: return 1 - numbers[0] / 100;
    case Model::named_inks: break;
  }
  return *std::max_element(numbers.begin(), numbers.end());
}

Inking ColourSpace::ink_of_samples(const Object& stream, double bits, double row_length, const Object& ranges,
                                   std::size_t run) const {
  SampleLayout layout{static_cast<int>(std::clamp(bits, 0.0, 64.0)), components(),
                      static_cast<std::int64_t>(std::clamp(row_length, 0.0, 1e9)), numbers_in(items(ranges))};
  if (model_ == Model::lab && layout.ranges.empty()) layout.ranges = {0, 100, -128, 127, -128, 127};
  Inking worst;
  std::vector<double> totals(run);
  std::size_t count = 0;
  const bool read = read_samples(stream, layout, [&](std::span<const double> pixel) {
    if (worst.plates == Plates::coloured && needs_profile()) return;
    Inking inking = ink_of_components(pixel, kPictureTolerance);
    totals[count++ % run] = inking.total;
    if (inking.total > worst.total) inking.total = *std::min_element(totals.begin(), totals.end());
    worst.include(inking);
  });
  if (!read) worst.include(ink_of_unread());
  return worst;
}

Inking ColourSpace::ink_of_picture(const Object& picture) const {
  // Only JPEG 2000 may keep its colour space to itself.
  if (model_ == Model::grey) return {.unread = entry(picture, "/ColorSpace").isNull()};
  if (palette_.empty()) {
    const double width = number_or(entry(picture, "/Width"), 0);
    const bool is_jpeg = std::ranges::count(filters_of(picture), "/DCTDecode") > 0 && width > 2 * kSustainedPixels;
    return ink_of_samples(picture, number_or(entry(picture, "/BitsPerComponent"), 0), width, entry(picture, "/Decode"),
                          is_jpeg ? kSustainedPixels : 1);
  }
  if (model_ == Model::lab) return ink_of_unread();
  Inking worst;
  for (std::size_t index = 0; index < palette_.size() / components(); ++index)
    worst.include(ink_of_components(palette_colour(index), kPictureTolerance));
  return worst;
}

/// A gradient is a blend between two colours, a table of samples, or several of either end to end.
Inking ColourSpace::ink_of_function(const Object& function, int& budget) const {
  if (--budget < 0) return ink_of_unread();
  if (Object bits = entry(function, "/BitsPerSample"); bits.isNumber()) {
    Object ranges = entry(function, "/Decode");
    return ink_of_samples(function, number_or(bits, 0), 0, ranges.isArray() ? ranges : entry(function, "/Range"), 1);
  }
  Inking worst;
  const std::vector<Object> parts = items(entry(function, "/Functions"));
  for (const Object& part : parts) worst.include(ink_of_function(part, budget));
  if (!parts.empty()) return worst;
  for (const char* end : {"/C0", "/C1"}) {
    const std::vector<double> colour = numbers_in(items(entry(function, end)));
    worst.include(colour.empty() ? ink_of_unread() : ink_of(colour));
  }
  return worst;
}

Inking ColourSpace::ink_of_shading(const Object& shading) const {
  int budget = kMostBlends;
  Inking worst = ink_of_function(entry(shading, "/Function"), budget);
  if (Object ground = entry(shading, "/Background"); ground.isArray()) worst.include(ink_of(numbers_in(items(ground))));
  return worst;
}

}  // namespace mazebook::inspect
