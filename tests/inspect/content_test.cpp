#include <fmt/format.h>

#include "base/text.hpp"
#include "inspect/sample.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

/// The rules that one page breaks by painting `content`.
std::string broken_by(Sample& sample, const std::string& content) {
  sample.page(1).content = content;
  return replaced(sample.content_faults(), ": page 1", "");
}

void add_picture(Sample& sample, const std::string& name, const std::string& entries, const std::string& hex) {
  const std::string picture = sample.add_stream(
      "/Subtype /Image /Width 2 /Height 2 /BitsPerComponent 8 /Filter /ASCIIHexDecode " + entries, hex + ">");
  sample.resources["XObject"] += fmt::format("/{} {} ", name, picture);
}

const std::string kLine = " 0 0 m 9 9 l S ";
const std::string kBox = " 0 0 9 9 re f ";
const std::string kAt300Dpi = ".48 0 0 .48 0 0 cm ";

TEST_CASE("every font must be embedded") {
  Sample sample(Printer::kdp, 1);
  const std::string file = sample.add_stream("", "glyphs");
  sample.resources["Font"] += fmt::format(
      "/Bare << /Subtype /Type1 /BaseFont /Helvetica >> /Simple << /FontDescriptor << /FontFile3 {0} >> >>"
      "/Wide << /Subtype /Type0 /DescendantFonts [<< /FontDescriptor << /FontFile2 {0} >> >>] >>"
      "/BareWide << /Subtype /Type0 /BaseFont /Min#1bcho /DescendantFonts [<< /FontDescriptor << >> >>] >>",
      file);
  sample.add_form("F", "BT /Own 9 Tf (a) Tj ET", "/Resources << /Font << /Own << /BaseFont /Courier >> >> >>");
  CHECK(broken_by(sample, "BT /T 9 Tf (a) Tj /Simple 9 Tf (a) Tj /Wide 9 Tf (a) Tj ET").empty());
  CHECK(broken_by(sample, "BT /BareWide 9 Tf (a) Tj ET") == "font");
  CHECK(broken_by(sample, "/F Do") == "font");
  CHECK(broken_by(sample, "/F Do BT /Bare 9 Tf (a) Tj /BareWide 9 Tf (a) Tj ET") == "font");
  CHECK(inspect_content({"sample.pdf", sample.bytes()}, Printer::kdp, Paper::white).at(0).message.english() ==
        "fonts are not embedded: Courier, Helvetica, Min\uFFFDcho");
  sample.printer = Printer::home;
  CHECK(sample.content_faults().empty());
}

TEST_CASE("lines are measured as printed") {
  Sample sample(Printer::kdp, 1);
  sample.add_form("Maze", kLine);
  sample.add_form("Half", "/Maze Do", "/Matrix [.5 0 0 .5 0 0]");
  sample.add_form("Fine", ".1 w");
  sample.resources["ExtGState"] = "/Thin << /LW .5 >>";
  CHECK(broken_by(sample, ".745 w" + kLine).empty());
  CHECK(broken_by(sample, ".73 w" + kLine) == "thin-line");
  CHECK(broken_by(sample, "0 w 0 0 9 9 re B") == "thin-line");
  CHECK(broken_by(sample, "/Thin gs" + kLine) == "thin-line");
  CHECK(broken_by(sample, "q .1 w" + kBox + "Q /Fine Do" + kLine).empty());
  CHECK(broken_by(sample, ".6 .8 -.8 .6 0 0 cm .75 w" + kLine).empty());
  CHECK(broken_by(sample, "4 0 0 .5 0 0 cm" + kLine) == "thin-line");
  CHECK(broken_by(sample, "7.5 w .1 0 0 -.1 0 0 cm /Maze Do").empty());
  CHECK(broken_by(sample, "7.5 w .1 0 0 -.1 0 0 cm /Maze Do /Half Do") == "thin-line");
  sample.printer = Printer::ingram;
  CHECK(broken_by(sample, ".125 w" + kLine).empty());
  CHECK(broken_by(sample, ".1 w" + kLine) == "thin-line");
  sample.page(1).extra = "/UserUnit 2";
  CHECK(sample.content_faults().empty());
}

TEST_CASE("type is measured as printed") {
  Sample sample(Printer::kdp, 1);
  sample.add_form("Label", "BT /T 1 Tf 10 0 0 -10 0 0 Tm [(a) 5 (a)] TJ ET");
  sample.resources["Font"] += "/Dots << /Subtype /Type3 /FontMatrix [1 0 0 -1 0 0] /FontBBox [0 -20 80 60] >>";
  CHECK(broken_by(sample, "BT /T 6.995 Tf (a) Tj ET").empty());
  CHECK(broken_by(sample, "BT /T 6.9 Tf (a) Tj ET") == "small-type");
  CHECK(broken_by(sample, "/Label Do").empty());
  CHECK(broken_by(sample, ".6 0 0 .6 0 0 cm /Label Do") == "small-type");
  CHECK(broken_by(sample, "BT /T 1 Tf 0 7 -7 0 0 0 Tm (a) Tj 3 0 0 7 0 0 Tm (a) Tj ET").empty());
  CHECK(broken_by(sample, "BT /T 1 Tf 9 0 0 9 0 0 Tm ET BT (a) ' ET") == "small-type");
  CHECK(broken_by(sample, "BT /T 2 Tf ( ) Tj 3 Tr (a) Tj ET").empty());
  CHECK(broken_by(sample, "BT /Dots .12 Tf (a) Tj ET").empty());
}

TEST_CASE("transparency is a fault, and a bare group only under PDF/X") {
  Sample sample(Printer::kdp, 1);
  for (const std::string effect : {"/ca .5", "/CA .99", "/BM /Multiply", "/BM [/Darken]", "/SMask << /S /Alpha >>"}) {
    sample.resources["ExtGState"] = "/G << " + effect + " >>";
    CHECK(broken_by(sample, "/G gs" + kBox) == "transparency");
    CHECK(inspect_content({"sample.pdf", sample.bytes()}, Printer::home, Paper::white).empty());
  }
  sample.resources["ExtGState"] = "/G << /ca 1 /CA 1.0 /BM /Normal /SMask /None >>";
  CHECK(broken_by(sample, "/G gs" + kBox).empty());
  add_picture(sample, "P", "/ColorSpace /DeviceGray /SMask " + sample.add_stream("", "0000"), "00000000");
  CHECK(broken_by(sample, kAt300Dpi + "/P Do") == "transparency");

  sample.page(1).extra = "/Group << /S /Transparency >>";
  CHECK(broken_by(sample, kBox).empty());
  CHECK(contains(joined(sample.inspect().notes), "transparency group"));
  sample.printer = Printer::ingram;
  CHECK(broken_by(sample, kBox) == "transparency-group");
}

TEST_CASE("a black interior has no colour, and for some printers no RGB") {
  Sample sample(Printer::lulu, 1);
  sample.add_form("Maze", kLine);
  sample.resources["ColorSpace"] = fmt::format(
      "/Icc [/ICCBased {}] /Spot [/Separation /Gold /DeviceGray null] /Key [/Separation /Black /DeviceGray null]",
      sample.add_stream("/N 3", ""));
  sample.resources["Shading"] = "/Sky << /ColorSpace /DeviceRGB /Function << /C0 [1 1 1] /C1 [0 0 1] >> >>";
  sample.resources["Pattern"] = "/Tiles " + sample.add_stream("/PatternType 1", "1 0 0 rg" + kBox);
  add_picture(sample, "Red", "/ColorSpace /DeviceRGB", "000000 808080 ffffff ff0000");
  add_picture(sample, "Grey", "/ColorSpace /DeviceRGB", "000000 808180 ffffff 101010");
  add_picture(sample, "Key", "/ColorSpace /DeviceCMYK", "00000000 00000080 000000ff 00000010");
  add_picture(sample, "Palette", "/ColorSpace [/Indexed /DeviceRGB 1 <000000 00ff00>]", "00010001");

  for (const std::string& black : {".5 g" + kBox, "0 0 0 1 k" + kBox, "/Key cs 1 scn" + kBox, "1 0 0 RG" + kBox,
                                   "q 1 0 0 rg Q" + kBox, kAt300Dpi + "/Key Do"}) {
    CAPTURE(black);
    CHECK(broken_by(sample, black).empty());
  }
  for (const std::string& mixed :
       {"0 0 0 rg" + kBox, ".6 .4 .4 1 K" + kLine, "/Icc cs .5 .5 .5 scn" + kBox, kAt300Dpi + "/Grey Do"}) {
    CAPTURE(mixed);
    CHECK(broken_by(sample, mixed) == "greyscale");
    CHECK(summary(inspect_content({"sample.pdf", sample.bytes()}, Printer::ingram, Paper::cream)) ==
          "greyscale: page 1");
    CHECK(inspect_content({"sample.pdf", sample.bytes()}, Printer::kdp, Paper::white).empty());
  }
  CHECK(contains(joined(inspect_pdf({{"sample.pdf", sample.bytes()}, Printer::kdp}).notes), "RGB"));
  for (const std::string& colour : std::vector<std::string>{
           "1 0 0 RG /Maze Do", "0 1 0 0 k" + kBox, "/Spot cs" + kBox, "/Icc CS 0 0 1 SCN" + kLine, "/Sky sh",
           "0 0 1 rg BT /T 9 Tf (a) Tj ET", "/Pattern cs /Tiles scn" + kBox, kAt300Dpi + "/Red Do",
           kAt300Dpi + "/Palette Do", "BI /W 1 /H 1 /BPC 8 /CS /RGB /F /AHx ID ff0000> EI"}) {
    CAPTURE(colour);
    CHECK(broken_by(sample, colour) == "colour");
    CHECK(inspect_content({"sample.pdf", sample.bytes()}, Printer::lulu, Paper::colour).empty());
    CHECK(inspect_content({"sample.pdf", sample.bytes()}, Printer::home, Paper::white).empty());
  }
}

TEST_CASE("a tint must be dark enough to print") {
  Sample sample(Printer::kdp, 1);
  CHECK(broken_by(sample, "1 g" + kBox + ".902 g" + kBox).empty());
  CHECK(broken_by(sample, ".95 g" + kBox) == "tint");
  sample.printer = Printer::lulu;
  CHECK(broken_by(sample, ".8 g" + kBox).empty());
  CHECK(broken_by(sample, "0 0 0 .15 k" + kBox) == "tint");
}

TEST_CASE("pictures need 300 dpi as printed") {
  Sample sample(Printer::kdp, 1);
  add_picture(sample, "P", "/ColorSpace /DeviceGray", "00ff00ff");
  sample.add_form("Double", kAt300Dpi + "/P Do", "/Matrix [2 0 0 2 0 0]");
  CHECK(broken_by(sample, "0 .48 -.48 0 0 0 cm /P Do").empty());
  CHECK(broken_by(sample, ".48 0 0 .49 0 0 cm /P Do") == "resolution");
  CHECK(broken_by(sample, "BI /W 2 /H 1 /BPC 8 /CS /G /F /AHx ID 00ff> EI") == "resolution");
  CHECK(broken_by(sample, "99 0 0 99 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 00> EI").empty());
  CHECK(broken_by(sample, "/Double Do") == "resolution");
  CHECK(contains(inspect_content({"sample.pdf", sample.bytes()}, Printer::kdp, Paper::white).at(0).message.english(),
                 "150 dpi"));
}

TEST_CASE("operands of the wrong type and missing resources are passed over") {
  Sample sample(Printer::kdp, 1);
  CHECK(broken_by(sample, "Q Q (x) w /A cm 1 Do /No Do /No gs /No sh Tf 7 cs [] scn rg EI Tj" + kLine).empty());
}

}  // namespace
}  // namespace mazebook::testing
