#include "inspect/content_rules.hpp"

#include "base/text.hpp"

namespace mazebook::inspect {
namespace {

// Writers round the numbers in a PDF.
constexpr double kSizeRounding = 0.01;
constexpr double kTintRounding = 0.005;
constexpr double kInkRounding = 0.01;
constexpr double kDpiRounding = 1;

constexpr std::size_t kLongestName = 127;

}  // namespace

bool is_embedded(const Object& font) {
  const std::string kind = name_of(entry(font, "/Subtype"));
  if (kind == "/Type3") return true;  // Its glyphs are drawings in the file.
  const Object descriptor =
      entry(kind == "/Type0" ? item(entry(font, "/DescendantFonts"), 0) : font, "/FontDescriptor");
  return entry(descriptor, "/FontFile").isStream() || entry(descriptor, "/FontFile2").isStream() ||
         entry(descriptor, "/FontFile3").isStream();
}

void ContentRules::font(const Object& font) {
  if (is_embedded(font)) return;
  const std::string name = name_of(entry(font, "/BaseFont"));
  findings_.add(rules_.press, page_,
                {"font",
                 phrase("inspect.fonts_not_embedded"),
                 phrase("inspect.embed_fonts"),
                 0,
                 {name.empty() ? phrase("inspect.unnamed_font") : verbatim(printable(name.substr(1, kLongestName)))}});
}

void ContentRules::type(double size) {
  if (size >= rules_.smallest_type - kSizeRounding) return;
  findings_.fault(page_, {"small-type", phrase("inspect.small_type", {{"points", size}}),
                          phrase("inspect.enlarge_type", {{"points", rules_.smallest_type}}), -size});
}

void ContentRules::line(double width) {
  if (width >= rules_.thinnest_line - kSizeRounding) return;
  findings_.fault(page_, {"thin-line", phrase("inspect.thin_lines", {{"points", width}}),
                          phrase("inspect.thicken_lines", {{"points", rules_.thinnest_line}}), -width});
}

void ContentRules::space(const ColourSpace& space) {
  if (bars_profiles_ && space.needs_profile() && !black_interior_) {
    findings_.fault(page_, {"pdfx-rgb", phrase("inspect.rgb"), phrase("inspect.export_cmyk")});
  } else if (bars_profiles_ && space.is_calibrated() && !space.needs_profile()) {
    findings_.fault(page_, {"icc-profile", phrase("inspect.profile"), phrase("inspect.export_without_profiles")});
  }
  if (!rules_.bars_spot_colours) return;
  for (const std::string& ink : space.spot_inks()) {
    findings_.fault(page_, {"spot-colour",
                            phrase("inspect.spot_colours"),
                            phrase("inspect.convert_spots"),
                            0,
                            {verbatim(printable(ink.substr(0, kLongestName)))}});
  }
}

void ContentRules::ink(const Inking& inking) {
  if (inking.unread && (black_interior_ || rules_.most_ink > 0)) findings_.leave_unread(page_);
  if (rules_.most_ink > 0 && inking.total > rules_.most_ink + kInkRounding) {
    findings_.fault(page_, {"ink-limit", phrase("inspect.too_much_ink", {{"percent", inking.total * 100}}),
                            phrase("inspect.limit_ink", {{"percent", rules_.most_ink * 100}}), inking.total});
  }
  if (!black_interior_) return;
  if (inking.plates == Plates::coloured) {
    findings_.fault(page_, {"colour", phrase("inspect.colour_in_black"), phrase("inspect.export_grey_or_colour")});
  } else if (inking.plates == Plates::mixed) {
    findings_.add(rules_.demands_greyscale, page_,
                  {"greyscale", phrase("inspect.mixed_black"), phrase("inspect.export_grey")});
  }
}

void ContentRules::tint(double share) {
  if (!black_interior_ || share < kTintRounding || share >= rules_.lightest_tint - kTintRounding) return;
  findings_.fault(page_, {"tint", phrase("inspect.light_grey", {{"percent", share * 100}}),
                          phrase("inspect.darken_grey", {{"percent", rules_.lightest_tint * 100}}), -share});
}

void ContentRules::picture(const Object& picture) {
  if (entry(picture, "/SMask").isStream() || number_or(entry(picture, "/SMaskInData"), 0) != 0) {
    transparency(phrase("inspect.alpha_channel"));
  }
  const auto bar = [&](bool found, const Message& kind) {
    if (!found || !rules_.pdf_x) return;
    findings_.fault(page_,
                    {"pdfx-picture", phrase("inspect.picture_storage"), phrase("inspect.export_8_bits"), 0, {kind}});
  };
  for (const std::string& filter : filters_of(picture)) {
    bar(filter == "/JPXDecode", verbatim("JPEG 2000"));
    bar(filter == "/JBIG2Decode", verbatim("JBIG2"));
  }
  bar(number_or(entry(picture, "/BitsPerComponent"), 8) > 8, phrase("inspect.16_bits"));
}

void ContentRules::resolution(const Object& picture, Extent size) {
  for (const auto& [key, length] : {std::pair{"/Width", size.width}, {"/Height", size.height}}) {
    const double pixels = number_or(entry(picture, key), 0);
    // One pixel, stretched, is a flat fill with no detail to lose.
    if (pixels <= 1 || pixels >= (kLeastPictureDpi - kDpiRounding) * in_inches(length)) continue;
    const double dpi = pixels / in_inches(length);
    findings_.add(rules_.press, page_,
                  {"resolution", phrase("inspect.coarse_pictures", {{"dpi", dpi}}),
                   phrase("inspect.use_more_pixels", {{"dpi", kLeastPictureDpi}}), -dpi});
  }
}

void ContentRules::effects(const Object& state) {
  if (number_or(entry(state, "/ca"), 1) < 1 || number_or(entry(state, "/CA"), 1) < 1)
    transparency(phrase("inspect.opacity"));
  if (entry(state, "/SMask").isDictionary()) transparency(phrase("inspect.soft_mask"));
  Object modes = entry(state, "/BM");
  const std::string mode = name_of(modes.isArray() ? item(modes, 0) : modes);
  if (!mode.empty() && mode != "/Normal" && mode != "/Compatible") transparency(phrase("inspect.blend_mode"));
  for (const char* key : {"/TR", "/TR2"}) {
    Object curve = entry(state, key);  // A name is /Identity or /Default, which change nothing.
    if (!rules_.pdf_x || curve.isNull() || curve.isName()) continue;
    findings_.fault(page_, {"pdfx-transfer", phrase("inspect.transfer_function"), phrase("inspect.apply_transfer")});
  }
}

void ContentRules::group(const Object& holder) {
  if (!rules_.press || name_of(entry(entry(holder, "/Group"), "/S")) != "/Transparency") return;
  // Cairo and word processors put a group on every page. With opaque content it changes nothing in print, but the
  // PDF/X versions asked for are built on PDF 1.3, which has no groups.
  findings_.add(rules_.pdf_x, page_,
                {"transparency-group", phrase("inspect.transparency_group"),
                 rules_.pdf_x ? phrase("inspect.export_without_groups") : phrase("inspect.group_is_harmless")});
}

void ContentRules::transparency(const Message& kind) {
  if (!rules_.press) return;
  findings_.fault(page_,
                  {"transparency", phrase("inspect.transparency"), phrase("inspect.flatten_transparency"), 0, {kind}});
}

}  // namespace mazebook::inspect
