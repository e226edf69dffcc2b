#include "render/pdf_inserts.hpp"

#include <fmt/format.h>

#include <qpdf/Pl_String.hh>
#include <qpdf/QPDFWriter.hh>

#include "base/colour.hpp"
#include "render/pdf_line_art.hpp"
#include "render/pdf_objects.hpp"

namespace mazebook::render {
namespace {

std::string bytes_in_ink(QPDF& pdf, ColourModel ink) {
  convert_objects(pdf, ink);
  std::string bytes;
  Pl_String sink("pdf", nullptr, bytes);
  QPDFWriter writer(pdf);
  writer.setOutputPipeline(&sink);
  writer.setStaticID(true);
  writer.setStreamDataMode(qpdf_s_preserve);
  writer.write();
  return bytes;
}

std::string greys_of(std::span<const std::uint8_t> rgb) {
  std::string greys(rgb.size() / 3, '\0');
  const std::uint8_t* pixel = rgb.data();
  for (char& grey : greys) {
    grey = static_cast<char>((luma_thousandths(pixel[0], pixel[1], pixel[2]) + 500) / 1000);
    pixel += 3;
  }
  return greys;
}

}  // namespace

std::string restated_pdf(std::string_view pdf, ColourModel ink) {
  QPDF document;
  document.setSuppressWarnings(true);
  document.processMemoryFile("inserted pages", pdf.data(), pdf.size());
  return bytes_in_ink(document, ink);
}

std::string pdf_of_picture(const PagePicture& picture, Extent page, ColourModel ink) {
  QPDF document;
  document.emptyPDF();
  const bool grey = ink == ColourModel::grey;
  PdfObject image = document.newStream();
  image.replaceDict(PdfObject::parse(
      fmt::format("<< /Type /XObject /Subtype /Image /Width {} /Height {} /BitsPerComponent 8 /ColorSpace {} >>",
                  picture.width, picture.height, grey ? "/DeviceGray" : "/DeviceRGB")));
  set_deflated_data(image, grey ? deflated(greys_of(picture.rgb))
                                : deflated({reinterpret_cast<const char*>(picture.rgb.data()), picture.rgb.size()}));

  const double dot = inches(1) / picture.dots_per_inch;
  PdfObject sheet = PdfObject::parse(fmt::format(
      "<< /Type /Page /MediaBox [0 0 {:f} {:f}] /Resources << /XObject << >> >> >>", page.width, page.height));
  sheet.getKey("/Resources").getKey("/XObject").replaceKey("/Picture", image);
  sheet.replaceKey("/Contents",
                   document.newStream(fmt::format("{:f} 0 0 {:f} 0 {:f} cm /Picture Do", picture.width * dot,
                                                  picture.height * dot, page.height - picture.height * dot)));
  document.addPage(document.makeIndirectObject(sheet), false);
  return bytes_in_ink(document, ink);
}

}  // namespace mazebook::render
