#include "inspect/colour.hpp"

#include <algorithm>
#include <cmath>

#include "inspect/sink.hpp"

namespace mazebook::inspect {
namespace {

// How far the components of a grey may differ. Pictures get more, because JPEG leaves noise in them.
constexpr double kFlatTolerance = 0.02;
constexpr double kPictureTolerance = 0.05;
constexpr std::size_t kLargestPalette = std::size_t{256} * 32;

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

ColourSpace::ColourSpace(Object space, const Object& resources) {
  if (Object named = entry(entry(resources, "/ColorSpace"), name_of(space)); !named.isNull()) space = named;
  const std::string family = name_of(space.isArray() ? item(space, 0) : space);
  pattern_ = family == "/Pattern";
  const bool indexed = family == "/Indexed" || family == "/I";
  if (indexed) palette_ = palette_in(item(space, 3));
  read_model(pattern_ || indexed ? item(space, 1) : space);
}

void ColourSpace::read_model(Object space) {
  const std::string family = name_of(space.isArray() ? item(space, 0) : space);
  const double channels = family == "/ICCBased" ? number_or(entry(item(space, 1), "/N"), 1) : 0;
  if (family == "/DeviceRGB" || family == "/RGB" || family == "/CalRGB" || channels == 3) model_ = Model::rgb;
  if (family == "/DeviceCMYK" || family == "/CMYK" || channels == 4) model_ = Model::cmyk;
  if (family == "/Lab") model_ = Model::lab;
  if (family == "/Separation") named_inks_ = {ink_named(name_of(item(space, 1)))};
  if (family == "/DeviceN") {
    for (const Object& name : items(item(space, 1))) named_inks_.push_back(ink_named(name_of(name)));
  }
  if (!named_inks_.empty()) model_ = Model::named_inks;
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

Plates ColourSpace::ink_of_components(std::span<const double> colour, double tolerance) const {
  if (model_ == Model::grey) return Plates::black;
  // A space that has just been chosen starts at black, or at the full strength of its named inks.
  if (std::ssize(colour) < components()) return model_ == Model::cmyk ? Plates::black : ink_of_unread();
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
    if (colour[i] > tolerance) worst = std::max(worst, named_inks_[i]);
  }
  return worst;
}

Plates ColourSpace::ink_of_unread() const {
  if (model_ == Model::named_inks) return *std::max_element(named_inks_.begin(), named_inks_.end());
  return model_ == Model::grey ? Plates::black : Plates::mixed;
}

Plates ColourSpace::ink_of(std::span<const double> colour) const {
  if (palette_.empty()) return ink_of_components(colour, kFlatTolerance);
  const double index = colour.empty() ? 0 : std::clamp(colour[0], 0.0, 255.0);
  return ink_of_components(palette_colour(static_cast<std::size_t>(index)), kFlatTolerance);
}

double ColourSpace::tint_of(std::span<const double> colour) const {
  if (!palette_.empty() || std::ssize(colour) < components()) return 1;
  switch (model_) {
    case Model::grey: return 1 - colour[0];
    case Model::rgb: return 1 - colour[1];
    case Model::cmyk: return colour[1] + colour[3];
    case Model::lab: return 1 - colour[0] / 100;
    case Model::named_inks: break;
  }
  return *std::max_element(colour.begin(), colour.end());
}

Plates ColourSpace::ink_of_samples(Object stream, bool inverted) const {
  Plates worst = Plates::black;
  std::vector<double> pixel;
  Sink sink([&](std::string_view block) {
    for (const char byte : block) {
      if (worst == Plates::coloured) return;
      const double sample = static_cast<unsigned char>(byte) / 255.0;
      pixel.push_back(inverted ? 1 - sample : sample);
      if (std::ssize(pixel) < components()) continue;
      worst = std::max(worst, ink_of_components(pixel, kPictureTolerance));
      pixel.clear();
    }
  });
  bool decodable = false;
  stream.pipeStreamData(nullptr, &decodable, 0, qpdf_dl_all);  // With no pipeline, this only asks.
  if (!decodable) return ink_of_unread();
  stream.pipeStreamData(&sink, nullptr, 0, qpdf_dl_all);
  return worst;
}

Plates ColourSpace::ink_of_picture(const Object& picture) const {
  if (model_ == Model::grey) return Plates::black;
  if (!palette_.empty()) {
    Plates worst = Plates::black;
    for (std::size_t index = 0; index < palette_.size() / components(); ++index) {
      worst = std::max(worst, ink_of_components(palette_colour(index), kPictureTolerance));
    }
    return worst;
  }
  if (model_ == Model::lab || number_or(entry(picture, "/BitsPerComponent"), 0) != 8) return ink_of_unread();
  return ink_of_samples(picture, number_or(item(entry(picture, "/Decode"), 0), 0) == 1);
}

Plates ColourSpace::ink_of_shading(const Object& shading) const {
  // A gradient is one blend between two colours, or several such blends end to end.
  const Object function = entry(shading, "/Function");
  std::vector<Object> blends = items(entry(function, "/Functions"));
  if (blends.empty()) blends = {function};
  Plates worst = Plates::black;
  for (const Object& blend : blends) {
    for (const char* end : {"/C0", "/C1"}) {
      const std::vector<double> colour = numbers_in(items(entry(blend, end)));
      worst = std::max(worst, colour.empty() ? ink_of_unread() : ink_of(colour));
    }
  }
  return worst;
}

}  // namespace mazebook::inspect
