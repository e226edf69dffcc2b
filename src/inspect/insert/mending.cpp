#include "inspect/insert/mending.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/colour.hpp"
#include "inspect/operations.hpp"
#include "inspect/samples.hpp"

namespace mazebook::inspect {
namespace {

constexpr double kMeantAsWhite = 0.025;
constexpr double kWithinRounding = 0.005;

Finding greyed() { return {"colour", phrase("inspect.turned_grey"), phrase("inspect.look_or_choose_colour")}; }

double grey_of(const std::vector<double>& colour) {
  if (colour.size() == 1) return colour[0];
  const double luma = Colour{colour[0], colour[1], colour[2]}.luma();
  return colour.size() == 3 ? luma : 1 - std::min(1.0, luma + colour[3]);
}

bool hides_nothing(const Object& alpha) {
  bool opaque = true;
  const SampleLayout layout{static_cast<int>(std::clamp(number_or(entry(alpha, "/BitsPerComponent"), 0), 0.0, 16.0)), 1,
                            static_cast<std::int64_t>(std::clamp(number_or(entry(alpha, "/Width"), 0), 0.0, 1e9)),
                            numbers_in(items(entry(alpha, "/Decode")))};
  return read_samples(alpha, layout, [&](std::span<const double> pixel) { opaque &= pixel[0] > 0.999; }) && opaque;
}

/// In thousandths of an em. The standard fonts need not state theirs.
double width_of_space(const Object& font) {
  const double first = number_or(entry(font, "/FirstChar"), -1);
  if (first >= 0 && first <= ' ') return number_or(item(entry(font, "/Widths"), ' ' - static_cast<int>(first)), 0);
  const std::string name = name_of(entry(font, "/BaseFont"));
  if (name.starts_with("/Courier")) return 600;
  return name.starts_with("/Times") || name == "/Symbol" ? 250 : 278;
}

bool has_plain_space(const Object& font) {
  double code = 0;
  for (Object difference : items(entry(entry(font, "/Encoding"), "/Differences"))) {
    if (difference.isName() && code == ' ') return difference.getName() == "/space";
    code = number_or(difference, code + 1);
  }
  return name_of(entry(font, "/Subtype")) != "/Type0";
}

}  // namespace

std::optional<Restated> Mending::restate(const ColourSpace& space, std::span<const double> colour) const {
  if (!rules_.press || (space.is_calibrated() && !black_ && !rules_.pdf_x)) return std::nullopt;
  Restated paint{space.plain_colour(colour)};
  std::vector<double>& inks = paint.colour;
  if (inks.empty()) return std::nullopt;
  const double coloured = inks.size() == 4 ? inks[0] + inks[1] + inks[2] : 0;
  if (black_) {
    paint.greyed = space.ink_of(colour).plates == Plates::coloured;
    double tint = 1 - grey_of(inks);
    if (tint >= kWithinRounding && tint < rules_.lightest_tint - kWithinRounding) {
      paint.darkened = tint >= kMeantAsWhite;
      tint = paint.darkened ? rules_.lightest_tint : 0;
    }
    inks = {1 - tint};
  } else if (inks.size() == 4 && coloured == 0) {
    inks = {1 - inks[3]};  // The same on a press, and not a dark grey if the page is drawn as a picture.
  } else if (rules_.most_ink > 0 && inks.size() == 4 && coloured + inks[3] > rules_.most_ink + kWithinRounding) {
    paint.thinned = true;
    for (int i = 0; i < 3; ++i) inks[i] *= (rules_.most_ink - 2 * kWithinRounding - inks[3]) / coloured;
  }
  return paint;
}

void Mending::used(const Restated& paint) {
  if (paint.greyed) changes_.fault(page_, greyed());
  if (paint.darkened) {
    changes_.fault(page_, {"tint",
                           phrase("inspect.greys_darkened",
                                  {{"percent", rules_.lightest_tint * 100}, {"printer", rules_.named()}}),
                           phrase("inspect.look_or_whiten")});
  }
  if (paint.thinned) {
    changes_.fault(
        page_,
        {"ink-limit", phrase("inspect.ink_thinned", {{"percent", rules_.most_ink * 100}, {"printer", rules_.named()}}),
         phrase("inspect.look")});
  }
}

std::optional<double> Mending::thicken(double width, const QPDFMatrix& ctm) {
  const double scale = least_scale(ctm);
  if (!rules_.press || std::abs(width) * scale >= rules_.thinnest_line - 0.01) return std::nullopt;
  // Under uneven scaling, what is enough in one direction would be a blot in the other.
  if (!(scale > 0) || std::abs(ctm.a * ctm.d - ctm.b * ctm.c) > 2 * scale * scale) return std::nullopt;
  changes_.fault(
      page_,
      {"thin-line",
       phrase("inspect.lines_thickened",
              {{"points", std::abs(width) * scale}, {"least", rules_.thinnest_line}, {"printer", rules_.named()}}),
       phrase("inspect.look_at_drawings"), -std::abs(width) * scale});
  return rules_.thinnest_line / scale;
}

void Mending::picture(Object picture, const Object& resources) {
  Object keys = picture.getDict();
  const auto [known, is_new] = pictures_.try_emplace(picture.getObjGen(), false);
  if (is_new) {
    keys.removeKey("/OC");
    // An inline picture may name one of the page's spaces, which are not carried over.
    Object named = entry(entry(resources, "/ColorSpace"), name_of(entry(picture, "/ColorSpace")));
    if (!named.isNull()) keys.replaceKey("/ColorSpace", named);
  }
  if (is_new && rules_.press) {
    const ColourSpace space(entry(picture, "/ColorSpace"), Object::newNull());
    const bool listed = name_of(item(entry(picture, "/ColorSpace"), 0)) == "/Indexed";
    if (space.is_calibrated() && !space.needs_profile() && !listed && rules_.pdf_x)
      keys.replaceKey("/ColorSpace",
                      Object::newName(space.plain_colour({}).size() == 1 ? "/DeviceGray" : "/DeviceCMYK"));
    if (hides_nothing(entry(picture, "/SMask"))) keys.removeKey("/SMask");
    known->second = black_ && space.ink_of_picture(picture).plates == Plates::coloured;
  }
  if (known->second) changes_.fault(page_, greyed());
}

Object Mending::stand_in_for(const Object& font, const std::string& codes) {
  if (codes.find_first_not_of(' ') != std::string::npos || !has_plain_space(font)) return Object::newNull();
  const double width = width_of_space(font);
  if (const auto found = spaces_.find(width); found != spaces_.end()) return found->second;
  Object blank = Object::parse(fmt::format(
      "<< /Type /Font /Subtype /Type3 /FontBBox [0 0 0 0] /FontMatrix [.001 0 0 .001 0 0] /FirstChar 32 /LastChar 32 "
      "/Widths [{:f}] /Encoding << /Differences [32 /space] >> /CharProcs << >> /Resources << >> >>",
      width));
  blank.getKey("/CharProcs").replaceKey("/space", document_.pdf().newStream(fmt::format("{:f} 0 0 0 0 0 d1", width)));
  return spaces_[width] = document_.pdf().makeIndirectObject(blank);
}

}  // namespace mazebook::inspect
