#include <algorithm>
#include <cmath>
#include <qpdf/Pl_String.hh>
#include <qpdf/QPDFTokenizer.hh>

#include "input/form.hpp"
#include "render/pdf_line_art.hpp"
#include "render/pdf_objects.hpp"

namespace mazebook::render {
namespace {

bool bars_rgb(ColourModel ink) { return ink == ColourModel::grey || ink == ColourModel::cmyk; }

bool is_family(PdfObject space, const char* name) {
  return (space.isArray() ? space.getArrayItem(0) : space).isNameAndEquals(name);
}

bool is_rgb(PdfObject space) {
  if (!is_family(space, "/ICCBased")) return is_family(space, "/DeviceRGB") || is_family(space, "/CalRGB");
  PdfObject profile = space.getArrayItem(1);
  return profile.isStream() && profile.getDict().getKey("/N").unparseResolved() == "3";
}

/// Restates `rg` and `RG`. Cairo sets colours in no other way, and nor do the user's pages once they are laid.
class ColourFilter : public PdfObject::TokenFilter {
 public:
  explicit ColourFilter(ColourModel ink) : ink_(ink) {}

  void handleToken(const QPDFTokenizer::Token& token) override {
    const auto type = token.getType();
    if (type == QPDFTokenizer::tt_integer || type == QPDFTokenizer::tt_real) {
      operands_.push_back(token.getValue());
    } else if (type != QPDFTokenizer::tt_space) {
      if (type == QPDFTokenizer::tt_word && operands_.size() == 3 &&
          (token.getValue() == "rg" || token.getValue() == "RG")) {
        const bool stroking = token.getValue().front() < 'a';
        const auto channel = [&](int index) { return parse_number(operands_[index]).value_or(0); };
        pending_ = " " + colour_operator({channel(0), channel(1), channel(2)}, ink_, stroking);
      } else {
        pending_ += token.getRawValue();
      }
      handleEOF();
      return;
    }
    pending_ += token.getRawValue();
  }

  void handleEOF() override {
    write(pending_);
    pending_.clear();
    operands_.clear();
  }

 private:
  ColourModel ink_;
  std::string pending_;
  std::vector<std::string> operands_;
};

std::optional<std::string> decoded(PdfObject data) {
  if (data.isString()) return data.getStringValue();
  std::string bytes;
  Pl_String sink("picture", nullptr, bytes);
  bool filtered = false;
  if (!data.isStream() || !data.pipeStreamData(&sink, &filtered, 0, qpdf_dl_all) || !filtered) return std::nullopt;
  return bytes;
}

std::string pixels_in_ink(const std::string& rgb, ColourModel ink) {
  if (ink == ColourModel::cmyk) return to_cmyk(rgb);
  std::string greys;
  const auto channel = [&](std::size_t index) { return static_cast<unsigned char>(rgb[index]) / 255.0; };
  for (std::size_t i = 0; i + 2 < rgb.size(); i += 3)
    greys += static_cast<char>(std::lround(Colour{channel(i), channel(i + 1), channel(i + 2)}.luma() * 255));
  return greys;
}

void convert_image(PdfObject image, ColourModel ink) {
  PdfObject keys = image.getDict();
  PdfObject space = keys.getKey("/ColorSpace");
  const PdfObject target = PdfObject::newName(ink == ColourModel::grey ? "/DeviceGray" : "/DeviceCMYK");
  if (is_family(space, "/Indexed") && is_rgb(space.getArrayItem(1))) {
    const std::optional<std::string> palette = decoded(space.getArrayItem(3));
    if (!palette) return;
    keys.replaceKey("/ColorSpace", PdfObject::newArray({space.getArrayItem(0), target, space.getArrayItem(2),
                                                        PdfObject::newString(pixels_in_ink(*palette, ink))}));
    return;
  }
  const bool plain = keys.getKey("/BitsPerComponent").unparseResolved() == "8" && !keys.hasKey("/Decode") &&
                     !keys.getKey("/Mask").isArray();
  const std::optional<std::string> rgb = plain && is_rgb(space) ? decoded(image) : std::nullopt;
  if (!rgb) return;
  set_deflated_data(image, deflated(pixels_in_ink(*rgb, ink)));
  keys.replaceKey("/ColorSpace", target);
}

}  // namespace

void set_deflated_data(PdfObject stream, const std::string& deflated_bytes) {
  stream.replaceStreamData(deflated_bytes, PdfObject::newName("/FlateDecode"), PdfObject::newNull());
}

std::string content_in_ink(PdfObject stream, ColourModel ink) {
  std::string content;
  Pl_String sink("content", nullptr, content);
  if (ink == ColourModel::rgb) {
    stream.pipeStreamData(&sink, nullptr, 0, qpdf_dl_generalized);
  } else {
    ColourFilter filter(ink);
    stream.filterAsContents(&filter, &sink);
  }
  return content;
}

void convert_objects(QPDF& pdf, ColourModel ink) {
  if (ink == ColourModel::rgb) return;
  for (PdfObject& object : pdf.getAllObjects()) {
    if (object.isImage() && bars_rgb(ink)) convert_image(object, ink);
    const bool is_pattern = object.isStream() && object.getDict().hasKey("/PatternType");
    if (!object.isFormXObject() && !is_pattern) continue;
    object.getDict().removeKey("/Group");
    set_deflated_data(object, deflated(content_in_ink(object, ink)));
  }
}

}  // namespace mazebook::render
