#include "inspect/content_rules.hpp"

#include <fmt/format.h>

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
                 "fonts are not embedded",
                 "export with every font embedded.",
                 0,
                 {name.empty() ? "one with no name" : printable(name.substr(1, kLongestName))}});
}

void ContentRules::type(double size) {
  if (size >= rules_.smallest_type - kSizeRounding) return;
  findings_.fault(page_, {"small-type", fmt::format("type is as small as {:.2f} pt", size),
                          fmt::format("set all type at {:g} pt or more.", rules_.smallest_type), -size});
}

void ContentRules::line(double width) {
  if (width >= rules_.thinnest_line - kSizeRounding) return;
  findings_.fault(page_,
                  {"thin-line", fmt::format("lines are as thin as {:.2f} pt", width),
                   fmt::format("make every line {:g} pt or more, after any scaling.", rules_.thinnest_line), -width});
}

void ContentRules::space(const ColourSpace& space) {
  if (bars_profiles_ && space.needs_profile() && !black_interior_) {
    findings_.fault(page_, {"pdfx-rgb", "there is RGB or Lab colour, which PDF/X allows only with an embedded profile",
                            "export in CMYK."});
  } else if (bars_profiles_ && space.is_calibrated() && !space.needs_profile()) {
    findings_.fault(page_, {"icc-profile", "grey or CMYK is given through a colour profile",
                            "export without profiles, as PDF/X-1a:2001 does."});
  }
  if (!rules_.bars_spot_colours) return;
  for (const std::string& ink : space.spot_inks()) {
    findings_.fault(page_, {"spot-colour",
                            "there are spot colours",
                            "convert them to CMYK or to grey when you export.",
                            0,
                            {printable(ink.substr(0, kLongestName))}});
  }
}

void ContentRules::ink(const Inking& inking) {
  if (inking.unread && (black_interior_ || rules_.most_ink > 0)) findings_.leave_unread(page_);
  if (rules_.most_ink > 0 && inking.total > rules_.most_ink + kInkRounding) {
    findings_.fault(page_, {"ink-limit", fmt::format("the inks add up to as much as {:.0f}%", inking.total * 100),
                            fmt::format("keep every spot to {:.0f}% or less.", rules_.most_ink * 100), inking.total});
  }
  if (!black_interior_) return;
  if (inking.plates == Plates::coloured) {
    findings_.fault(page_,
                    {"colour", "there is colour in a black interior", "export in greyscale, or choose colour paper."});
  } else if (inking.plates == Plates::mixed) {
    findings_.add(rules_.demands_greyscale, page_,
                  {"greyscale", "black or grey is given as RGB or as a mix of inks",
                   "export in greyscale, so that it prints in black ink alone."});
  }
}

void ContentRules::tint(double share) {
  if (!black_interior_ || share < kTintRounding || share >= rules_.lightest_tint - kTintRounding) return;
  findings_.fault(page_, {"tint", fmt::format("a grey is as light as {:.0f}%", share * 100),
                          fmt::format("make it {:.0f}% or darker, or white.", rules_.lightest_tint * 100), -share});
}

void ContentRules::picture(const Object& picture) {
  if (entry(picture, "/SMask").isStream() || number_or(entry(picture, "/SMaskInData"), 0) != 0) {
    transparency("a picture with an alpha channel");
  }
  const auto bar = [&](bool found, const char* kind) {
    if (!found || !rules_.pdf_x) return;
    findings_.fault(page_, {"pdfx-picture",
                            "pictures are stored in a way that these versions of PDF/X do not have",
                            "export them with 8 bits, as JPEG or ZIP.",
                            0,
                            {kind}});
  };
  for (const std::string& filter : filters_of(picture)) {
    bar(filter == "/JPXDecode", "JPEG 2000");
    bar(filter == "/JBIG2Decode", "JBIG2");
  }
  bar(number_or(entry(picture, "/BitsPerComponent"), 8) > 8, "16 bits");
}

void ContentRules::resolution(const Object& picture, Extent size) {
  for (const auto& [key, length] : {std::pair{"/Width", size.width}, {"/Height", size.height}}) {
    const double pixels = number_or(entry(picture, key), 0);
    // One pixel, stretched, is a flat fill with no detail to lose.
    if (pixels <= 1 || pixels >= (kLeastPictureDpi - kDpiRounding) * in_inches(length)) continue;
    const double dpi = pixels / in_inches(length);
    findings_.add(rules_.press, page_,
                  {"resolution", fmt::format("pictures are as coarse as {:.0f} dpi", dpi),
                   fmt::format("use more pixels or print them smaller, to reach {:g} dpi.", kLeastPictureDpi), -dpi});
  }
}

void ContentRules::effects(const Object& state) {
  if (number_or(entry(state, "/ca"), 1) < 1 || number_or(entry(state, "/CA"), 1) < 1) transparency("partial opacity");
  if (entry(state, "/SMask").isDictionary()) transparency("a soft mask");
  Object modes = entry(state, "/BM");
  const std::string mode = name_of(modes.isArray() ? item(modes, 0) : modes);
  if (!mode.empty() && mode != "/Normal" && mode != "/Compatible") transparency("a blend mode");
  for (const char* key : {"/TR", "/TR2"}) {
    Object curve = entry(state, key);  // A name is /Identity or /Default, which change nothing.
    if (!rules_.pdf_x || curve.isNull() || curve.isName()) continue;
    findings_.fault(page_,
                    {"pdfx-transfer", "there is a transfer function", "apply it to the colours when you export."});
  }
}

void ContentRules::group(const Object& holder) {
  if (!rules_.press || name_of(entry(entry(holder, "/Group"), "/S")) != "/Transparency") return;
  // Cairo and word processors put a group on every page. With opaque content it changes nothing in print, but the
  // PDF/X versions asked for are built on PDF 1.3, which has no groups.
  findings_.add(rules_.pdf_x, page_,
                {"transparency-group", "a transparency group is declared",
                 rules_.pdf_x ? "export as PDF/X-1a:2001 or PDF/X-3:2002, which have none."
                              : "by itself it makes nothing transparent, and does no harm."});
}

void ContentRules::transparency(const std::string& kind) {
  if (!rules_.press) return;
  findings_.fault(
      page_,
      {"transparency", "transparency is used", "flatten transparency when you export, or use solid tints.", 0, {kind}});
}

}  // namespace mazebook::inspect
