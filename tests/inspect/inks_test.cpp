// What a press makes of colours, wherever a page keeps them.
#include <fmt/format.h>

#include "base/diagnostic.hpp"
#include "base/text.hpp"
#include "inspect/sample.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

const std::string kPatch = " 150 150 50 50 re f ";

/// Each way to put the colour of four `inks` on a page: the content that does so, once `sample` has its resources.
std::vector<std::string> ways_to_paint(Sample& sample, const std::string& inks, const std::string& hex) {
  const std::string fill = inks + " k 0 0 500 500 re f";
  const auto picture = [&](const std::string& entries, const std::string& data) {
    return sample.add_stream("/Subtype /Image /Width 1 /Height 1 /Filter /ASCIIHexDecode " + entries, data + ">");
  };
  std::string wide;
  std::string narrow;
  for (std::size_t i = 0; i < hex.size(); i += 2) {
    wide += hex.substr(i, 2) + hex.substr(i, 2);
    narrow += hex[i];
  }
  const std::string cmyk = "/ColorSpace /DeviceCMYK ";
  sample.resources["XObject"] =
      fmt::format("/P8 {} /P4 {} /Listed {} ", picture(cmyk + "/BitsPerComponent 8", hex),
                  picture(cmyk + "/BitsPerComponent 4", narrow),
                  picture(fmt::format("/BitsPerComponent 8 /ColorSpace [/Indexed /DeviceCMYK 0 <{}>]", hex), "00"));
  sample.add_form("Form", fill);
  sample.resources["Pattern"] = "/Tile " + sample.add_stream("/PatternType 1 /PaintType 1", fill);
  sample.resources["Shading"] = fmt::format(
      "/Deep << {0} /Function << /Functions [<< /Functions [<< /C0 [0 0 0 0] /C1 [{1}] >>] >>] >> >> "
      "/Table << {0} /Function {2} >>",
      cmyk, inks, sample.add_stream("/FunctionType 0 /BitsPerSample 16 /Filter /ASCIIHexDecode", wide + ">"));
  sample.resources["Font"] = fmt::format(
      "/Drawn << /Subtype /Type3 /Encoding << /Differences [97 /a /b] >> /CharProcs << /a {} /b {} >> >>",
      sample.add_stream("", "9 0 0 0 9 9 d1 1 1 1 1 k 0 0 9 9 re f"), sample.add_stream("", "9 0 d0 " + fill));
  sample.resources["ColorSpace"] = "/Four [/DeviceN [/Cyan /Magenta /Yellow /Black] /DeviceCMYK null]";
  return {fill,
          "/P8 Do",
          "/P4 Do",
          "/Listed Do",
          "/Form Do",
          "/Pattern cs /Tile scn" + kPatch,
          "/Deep sh",
          "/Table sh",
          "BT /Drawn 12 Tf (ab) Tj ET",
          "/Four cs " + inks + " scn" + kPatch,
          fmt::format("BI /W 1 /H 1 /BPC 8 /CS /CMYK /F /AHx ID {}> EI", hex)};
}

std::string faults_of(Sample& sample, const std::string& content) {
  sample.page(1).content = content;
  return replaced(sample.content_faults(), ": page 1", "");
}

}  // namespace

TEST_CASE("colour and heavy ink are found wherever a page can draw from") {
  struct Case {
    Paper paper;
    const char* inks;
    const char* hex;
    const char* broken;
  };
  for (const Case& one : {Case{Paper::colour, "1 1 1 1", "ffffffff", "ink-limit"},
                          {Paper::colour, ".6 .4 .4 1", "996666ff", ""},
                          {Paper::white, "0 1 0 0", "00ff0000", "colour"},
                          {Paper::white, "0 0 0 1", "000000ff", ""}}) {
    Sample sample(Printer::ingram, 1);
    sample.paper = one.paper;
    for (const std::string& content : ways_to_paint(sample, one.inks, one.hex)) {
      CAPTURE(one.inks, content);
      CHECK(faults_of(sample, content) == one.broken);
    }
  }
}

TEST_CASE("Ingram takes no spot colours, profiles, transfer functions or newer kinds of picture") {
  Sample sample(Printer::ingram, 1);
  sample.paper = Paper::colour;
  const std::string profile = "[/ICCBased " + sample.add_stream("/N 1", "") + "]";
  sample.resources["ColorSpace"] =
      "/Gold [/Separation /Gold /DeviceGray null] /Marks [/Separation /All /DeviceGray null] "
      "/Cyan [/Separation /Cyan /DeviceGray null] /Icc " +
      profile;
  sample.resources["ExtGState"] = "/Curve << /TR << /FunctionType 2 >> >> /Plain << /TR /Identity /TR2 /Default >>";
  const std::string grey = "/Subtype /Image /Width 1 /Height 1 /ColorSpace /DeviceGray ";
  sample.resources["XObject"] = fmt::format("/Jpx {} /Deep {} ", sample.add_stream(grey + "/Filter /JPXDecode", "x"),
                                            sample.add_stream(grey + "/BitsPerComponent 16", "xx"));
  sample.add_form("Managed", "0 g" + kPatch, "/Resources << /ColorSpace << /DefaultGray " + profile + " >> >>");
  for (const auto& [content, rule] :
       std::vector<std::pair<std::string, std::string>>{{"/Gold cs 1 scn" + kPatch, "spot-colour"},
                                                        {"/Marks cs 1 scn" + kPatch, "ink-limit"},
                                                        {"/Cyan cs 1 scn /Plain gs" + kPatch, ""},
                                                        {"/Icc cs 0 scn" + kPatch, "icc-profile"},
                                                        {"/Managed Do", "icc-profile"},
                                                        {"/Curve gs", "pdfx-transfer"},
                                                        {"/Jpx Do", "pdfx-picture"},
                                                        {"/Deep Do", "pdfx-picture"}}) {
    CAPTURE(content);
    sample.printer = Printer::ingram;
    CHECK(faults_of(sample, content) == rule);
    sample.printer = Printer::kdp;
    CHECK(faults_of(sample, content) == "");
  }
}

TEST_CASE("colours that cannot be read are looked at, and their page is listed as unchecked") {
  Sample sample(Printer::kdp, 24);
  CHECK_FALSE(contains(joined(sample.inspect().unchecked), "calculated"));
  const auto gradient = [&](const char* program) {
    return fmt::format("<< /ShadingType 2 /ColorSpace /DeviceRGB /Coords [150 0 200 0] /Function {} >>",
                       sample.add_stream("/FunctionType 4 /Domain [0 1] /Range [0 1 0 1 0 1]", program));
  };
  sample.resources["Shading"] = fmt::format("/Red {} /Grey {}", gradient("{0 0}"), gradient("{dup dup}"));
  sample.page(3).content += "150 150 50 50 re W n /Red sh";
  sample.page(20).content += "150 150 50 50 re W n /Grey sh";
  const Inspection inspection = sample.inspect();
  CHECK(summary(inspection.faults) == "colour: page 3");
  CHECK(contains(joined(inspection.unchecked), "calculated gradients, on pages 3, 20"));
}

TEST_CASE("Ingram's glue needs a white strip, even under art that bleeds") {
  Sample sample(Printer::ingram, 18, true);
  sample.page(1).content += ".5 g 0 0 441 40 re f";
  sample.page(2).content += ".5 g 0 0 441 40 re f";
  sample.page(3).content += ".5 g 9 0 441 40 re f";
  sample.page(4).content += ".5 g 0 0 432 40 re f";
  CHECK(sample.faults() == "glue: pages 1-2");
}

TEST_CASE("the binding decides the trims and the page count") {
  const auto faults = [](const Sample& sample, Binding binding) {
    return summary(inspect_pdf({{"a.pdf", sample.bytes()}, sample.printer, Paper::white, {}, {}, binding}).faults);
  };
  Sample kdp(Printer::kdp, 24);
  CHECK(faults(kdp, Binding::hardcover) == "page-count");
  CHECK_THROWS_AS(faults(kdp, Binding::coil), InputError);
  for (Sample::Page& page : kdp.pages) page.boxes = "/MediaBox [0 0 612 792]";
  CHECK(faults(kdp, Binding::paperback) == "");
  CHECK(faults(kdp, Binding::hardcover) == "page-count; trim");

  Sample lulu(Printer::lulu, 2);
  CHECK(faults(lulu, Binding::coil) == "");
  CHECK(faults(lulu, Binding::paperback) == "page-count");
  for (Sample::Page& page : lulu.pages) page.boxes = "/MediaBox [0 0 595 842]";  // A4, rounded to points.
  CHECK(faults(lulu, Binding::coil) == "");
  for (Sample::Page& page : lulu.pages) page.boxes = "/MediaBox [0 0 576 720]";
  CHECK(faults(lulu, Binding::coil) == "trim");
}

}  // namespace mazebook::testing
