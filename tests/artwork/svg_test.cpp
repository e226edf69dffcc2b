#include "artwork/picture_folder.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

std::string svg_of(const std::string& body) {
  return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:s="http://www.w3.org/2000/svg"
      xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 100 100"><path d="M50 5L95 95H5Z"/>)" +
         body + "</svg>";
}

std::string svg_refusal(const std::string& body) { return picture_refusal(svg_of(body), "a.svg"); }

std::string embedded(const PictureFolder& folder, const std::string& file) {
  return fmt::format(R"(xlink:href="data:image/png;base64,{}")", folder.ok("base64 " + file));
}

}  // namespace

TEST_CASE("text that draws nothing is no reason to refuse an SVG") {
  for (const char* body : {
           R"(<text x="5" y="5"><tspan x="5" y="5"/></text>)",
           R"(<text x="5" y="5"> <title>A name</title> </text><!-- <text>a</text> -->)",
           R"(<flowRoot><flowRegion><rect width="30" height="20"/></flowRegion><flowPara/></flowRoot>)",
           R"(<g style="display:none"><text x="5" y="50">Draft</text></g>)",
           R"(<style>.notes { display: none }</style><text class="notes" x="5" y="50">Draft</text>)",
           R"(<defs><text id="unused" x="5" y="50">Draft</text></defs>)",
           R"(<text x="5" y="300">A note below the page</text>)",
           R"(<switch><foreignObject requiredExtensions="http://ns.adobe.com/AdobeIllustrator/10.0/" width="1"
              height="1">data</foreignObject><g/></switch>)",
       }) {
    CAPTURE(body);
    CHECK(svg_refusal(body) == "");
  }
}

TEST_CASE("words that would be drawn are quoted, however they are written") {
  for (const char* body : {
           R"(<text x="5" y="300">Unseen</text><text x="5" y="50">Hello</text>)",
           R"(<text x="100" y="100" text-anchor="end">Hello</text>)",
           R"(<s:text><s:tspan x="5" y="50">Hello</s:tspan></s:text>)",
           R"(<flowRoot><flowRegion><rect width="30" height="20"/></flowRegion><flowPara>Hello</flowPara></flowRoot>)",
           R"(<defs><text id="word" x="5" y="50">Hello</text></defs><use xlink:href="#word"/>)",
           R"(<foreignObject width="50" height="50"><p xmlns="http://www.w3.org/1999/xhtml">Hello</p></foreignObject>)",
       }) {
    CAPTURE(body);
    CHECK(contains(svg_refusal(body), "holds text, \"Hello\""));
  }
  const PictureFolder folder;
  folder.write("a.svg", svg_of(R"(<text x="5" y="50">Hello</text>)"));
  CHECK(contains(picture_refusal(folder.ok("gzip -c a.svg"), "a.svg"), "Hello"));
}

TEST_CASE("a linked or unreadable photo is named, unless it is hidden") {
  const std::string link = R"(<image xlink:href="photos/cat.jpg" width="50" height="50"/>)";
  CHECK(contains(svg_refusal(link), "links to photos/cat.jpg"));
  CHECK(contains(svg_refusal(R"(<use href="parts.svg#wheel"/>)"), "links to parts.svg#wheel"));
  CHECK(
      contains(svg_refusal(R"(<image href="data:image/png;base64,iVBORw0KGgo=" width="9" height="9"/>)"), "cut short"));
  CHECK(svg_refusal(R"(<g display="none">)" + link + "</g>") == "");
}

TEST_CASE("a style sheet in another file is named as lost") {
  const auto with_sheet = [](const char* address) {
    return picture_refusal(fmt::format(R"(<?xml-stylesheet type="text/css" href="{}"?>)", address) + svg_of(""),
                           "a.svg");
  };
  CHECK(contains(with_sheet("colours.css"), "links to a style sheet"));
  CHECK(with_sheet("#own") == "");
}

TEST_CASE("an embedded photo's resolution is measured as it is drawn") {
  const PictureFolder folder;
  folder.convert("-size 200x100 gradient: photo.png");
  const std::string photo = embedded(folder, "photo.png");
  const auto density = [&](const std::string& before, const std::string& after = "") {
    return Artwork(svg_of(fmt::format("{} {} />{}", before, photo, after)), "a.svg").pixels_a_unit().value_or(0);
  };
  CHECK(density(R"(<image width="100" height="100")") == Approx(2).epsilon(0.06));
  CHECK(density(R"(<image width="100" height="100" preserveAspectRatio="xMidYMid slice")") == Approx(1).epsilon(0.06));
  CHECK(density(R"svg(<image width="100" height="50" transform="translate(40 10) rotate(30) scale(.5)")svg") ==
        Approx(4).epsilon(0.08));
  CHECK(density(R"(<defs><image id="p" width="200" height="100")", R"(</defs><use href="#p"/>)") ==
        Approx(1).epsilon(0.06));
  CHECK(density(R"(<image width="100" height="100" display="none")") == 0);
}

TEST_CASE("an embedded photo is shown as a viewer shows it, at any size") {
  const PictureFolder folder;
  const auto drawn = [&](const std::string& file) {
    return read_pixels(svg_of(fmt::format(R"(<image width="100" height="100" {}/>)", embedded(folder, file))), "a.svg",
                       20);
  };
  folder.convert(
      "-size 16x16 xc:'rgb(40,160,70)' -depth 8 -profile @srgb.icc -profile @a98.icc -quality 100 wide.webp");
  CHECK(farthest_channel(colour_at(drawn("wide.webp"), 10, 10), {40, 160, 70, 255}) <= 6);

  const std::string red = folder.convert("-size 16x16 xc:red -strip red.png");
  folder.write("large.png", std::string(red).append(9'000'000, 'x'));
  CHECK(colour_at(drawn("large.png"), 10, 10) == Rgba{255, 0, 0, 255});
}

TEST_CASE("entities work, but read no file and do not swell") {
  const std::string red = R"(<rect width="100" height="100" fill="&ink;"/>)";
  const auto with_entities = [](const std::string& entities, const std::string& body) {
    return fmt::format("<!DOCTYPE svg [{}]>{}", entities, svg_of(body));
  };
  CHECK(colour_at(read_pixels(with_entities(R"(<!ENTITY ink "red">)", red), "a.svg", 9), 4, 4) == Rgba{255, 0, 0, 255});

  const PictureFolder folder;
  folder.write("secret", "Secret");
  const std::string outside = fmt::format(R"(<!ENTITY word SYSTEM "{}">)", folder.path("secret").string());
  CHECK_FALSE(
      contains(picture_refusal(with_entities(outside, R"(<text x="5" y="50">&word;</text>)"), "a.svg"), "Secret"));

  std::string doubling = R"(<!ENTITY e0 "red">)";
  for (int i = 1; i < 40; ++i) doubling += fmt::format(R"(<!ENTITY e{0} "&e{1};&e{1};">)", i, i - 1);
  for (const std::size_t padding : {0, 9'500'000}) {
    const std::string body = "<desc>&e39;</desc><!--" + std::string(padding, ' ') + "-->";
    CHECK(contains(picture_refusal(with_entities(doubling, body), "a.svg"), "cannot read the picture"));
  }
}

TEST_CASE("a colour in a CSS variable is drawn as a browser draws it") {
  for (const char* body : {
           R"svg(<style>:root { --a: #f00 }</style><rect width="99" height="99" style="fill: var(--a, blue)"/>)svg",
           R"svg(<rect width="99" height="99" fill="var(--none, var(--nor, rgb(255, 0, 0)))"/>)svg",
           R"svg(<style>svg { --a: blue } .b { fill: var(--a) } /* .b { fill: blue } */</style>
              <g style="--c: red; --a: var(--c)"><rect class="x b" width="99" height="99"/></g>)svg",
           R"svg(<style>:root { --a: red } @media (prefers-color-scheme: dark) { :root { --a: blue } }
              g rect { fill: var(--a) }</style><g><rect width="99" height="99"/></g>)svg",
           R"svg(<style>#r { fill: red } .b { fill: var(--a, blue) }</style>
              <rect id="r" class="b" width="99" height="99"/>)svg",
           R"svg(<g fill="red" style="--a: var(--a)"><rect width="99" height="99" style="fill: var(--a)"/></g>)svg",
       }) {
    CAPTURE(body);
    CHECK(colour_at(read_pixels(svg_of(body), "a.svg", 50), 25, 25) == Rgba{255, 0, 0, 255});
  }
  CHECK(contains(svg_refusal(R"svg(<defs><path id="p" d="M0 0H9V9Z" fill="var(--a)"/></defs>
      <use xlink:href="#p" style="--a: red"/>)svg"),
                 "CSS variables"));
}

TEST_CASE("an imported style sheet is named, unless it could change nothing") {
  for (const char* rule : {"@import url(inks.css);", "@import 'inks.css';", "@import url( \"inks.css\" ) print;"})
    CHECK(contains(svg_refusal(fmt::format("<style>{}</style>", rule)), "imports the style sheet \"inks.css\""));
  CHECK(svg_refusal("<style>/* @import 'inks.css'; */ @import 'fonts.css';</style>") == "");
}

}  // namespace mazebook::testing
