// The subject of a user's picture, against what ImageMagick drew.
#include "art/import/own_art.hpp"

#include "art/raster.hpp"
#include "art/svg.hpp"
#include "artwork/picture_folder.hpp"
#include "base/text.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

/// A disc of radius 120 in the middle of 300 pixels, with two eyes.
std::string face_in(const std::string& skin, const std::string& eyes) {
  return fmt::format(
      "-fill '{}' -draw 'circle 150,150 150,30' -stroke none -fill '{}' -draw 'circle 110,120 110,105' "
      "-draw 'circle 190,120 190,105'",
      skin, eyes);
}

Drawing subject_in(const std::string& bytes, const std::string& name) {
  return read_svg(stored_form(subject_of_pixels(read_pixels(bytes, name, kOwnArtPixels), name))).drawing;
}

std::string refusal_of_picture(const std::string& bytes) {
  try {
    subject_in(bytes, "a.png");
  } catch (const InputError& error) {
    return error.diagnostics().front().message.english();
  }
  return "";
}

/// The share of its box at which a drawing and the disc that fills that box disagree.
double unlike_disc(const Drawing& drawing) {
  const Bitmap bitmap = silhouette_of(drawing, 100, 100);
  int wrong = 0;
  for (int y = 0; y < 100; ++y) {
    for (int x = 0; x < 100; ++x) wrong += bitmap.inside(x, y) != (length({x - 49.5, y - 49.5}) < 50) ? 1 : 0;
  }
  return wrong / 1e4;
}

/// At shares of its box. Nothing where it is bare.
std::optional<Colour> paint_at(const Drawing& drawing, double across, double down) {
  const Rect box = drawing.bounds();
  std::optional<Colour> paint;
  for (const Layer& layer : drawing.layers) {
    if (layer.fill && covers(layer, box.origin() + Point{across * box.width, down * box.height})) paint = layer.fill;
  }
  return paint;
}

std::optional<Drawing> subject_in_svg(const std::string& body) {
  return subject_of_svg(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">)" + body + "</svg>");
}

}  // namespace

TEST_CASE("a subject and its eyes are found whatever the colours and the file") {
  const std::string made =
      GENERATE("xc:white " + face_in("#ffcc4d", "#640") + " a.png", "xc:none " + face_in("white", "black") + " a.png",
               "xc:white " + face_in("#ffffd0", "black") + " a.png", "xc:black " + face_in("white", "#c00") + " a.png",
               "xc:#8cf " + face_in("#f93", "black") + " -quality 30 a.jpg",
               "gradient:#124-#48a " + face_in("gold", "black") + " a.webp",
               "xc:white " + face_in("#4b4", "black") + " -resize 30% a.png",
               "xc:white " + face_in("#4b4", "black") + " -trim a.png",
               "xc:white " + face_in("#4b4", "black") + " -bordercolor white -border 900 a.png",
               "xc:white " + face_in("#4b4", "black") + " -draw 'point 3,3' -draw 'circle 290,290 290,291' a.png",
               "xc:#fdd " + face_in("#4b4", "black") + " -bordercolor none -border 8 a.png",
               "xc:white -stroke black -strokewidth 3 " + face_in("none", "black") + " a.png",
               "xc:none -stroke black -strokewidth 3 " + face_in("none", "black") + " a.png",
               "xc:white -stroke black -strokewidth 3 " + face_in("none", "black") +
                   " -fill white -draw 'rectangle 147,20 152,40' a.png",
               "xc:#eee -stroke black -strokewidth 3 " + face_in("none", "black") +
                   " -bordercolor black -border 3 -bordercolor '#eee' -border 9 -seed 1 -attenuate 0.2 +noise Gaussian "
                   "-quality 50 a.jpg");
  INFO(made);
  const Drawing drawing = subject_in(PictureFolder().convert("-size 300x300 " + made), "picture");
  CHECK(unlike_disc(drawing) < 0.02);
  const double skin = paint_at(drawing, 0.5, 0.7).value().luma();
  for (const double across : {0.335, 0.665}) CHECK(skin - paint_at(drawing, across, 0.375).value().luma() > 0.3);
  // Soft edges and noise make no patches of their own.
  CHECK(drawing.layers.size() <= 5);
}

TEST_CASE("a thick ring keeps its hole, and a silhouette gets a colour") {
  const Drawing ring = subject_in(
      PictureFolder().convert(
          "-size 300x300 xc:white -draw 'circle 150,150 150,30' -fill white -draw 'circle 150,150 150,100' a.png"),
      "a.png");
  CHECK_FALSE(paint_at(ring, 0.5, 0.5));
  CHECK(paint_at(ring, 0.5, 0.1).value().luma() > 0.7);
}

TEST_CASE("a photo on a busy ground, and a blank picture, are refused in plain words") {
  const PictureFolder folder;
  const std::string busy = "the picture a.png has no plain background, so its subject cannot be told from it";
  CHECK(refusal_of_picture(folder.convert("rose: -resize 400% a.jpg")) == busy);
  CHECK(refusal_of_picture(folder.convert("-seed 1 -size 300x200 plasma: a.png")) == busy);
  CHECK(refusal_of_picture(folder.convert("rose: -resize 400% -bordercolor white -border 8 a.png")) == busy);
  CHECK(refusal_of_picture(folder.convert("-size 280x300 xc:skyblue '(' rose: -resize 400% ')' -append a.png")) ==
        busy);
  for (const std::string blank : {"-size 50x50 xc:red a.png", "-size 50x50 xc:none a.png", "-size 1x1 xc:black a.png"})
    CHECK(refusal_of_picture(folder.convert(blank)) == "nothing in the picture a.png stands out from its background");
}

TEST_CASE("an SVG of plain paths keeps its own curves, and loses its ground") {
  const std::string face =
      R"(<circle cx="50" cy="50" r="46" fill="#ffcc4d"/><circle cx="35" cy="40" r="6" fill="#640"/>)";
  const std::string ground =
      GENERATE("", R"(<rect width="100" height="100" fill="#024"/>)", R"(<circle cx="300" r="40"/>)");
  const Drawing drawing = read_svg(stored_form(subject_in_svg(ground + face).value())).drawing;
  REQUIRE(drawing.layers.size() == 2);
  CHECK(drawing.layers[0].path.points.size() <= 14);
  CHECK(drawing.layers[0].fill == Colour{1, 0xcc / 255.0, 0x4d / 255.0});
  CHECK(unlike_disc(drawing) < 0.005);
}

// Books are made from these drawings, so a change here needs a new format.
TEST_CASE("a picture's subject is pinned") {
  Pixels pixels = Pixels::blank(200, 160);
  for (int y = 0; y < pixels.height; ++y) {
    for (int x = 0; x < pixels.width; ++x) {
      const auto cover = [&](Point centre, double radius) {
        return std::clamp(radius - distance({1.0 * x, 1.0 * y}, centre), 0.0, 1.0);
      };
      const Colour colour = kWhite.mixed({1, 0.6, 0}, std::max(cover({90, 90}, 60), cover({150, 50}, 35)))
                                .mixed(kBlack, cover({155, 45}, 7));
      const auto byte = [](double share) { return static_cast<std::uint8_t>(share * 255); };
      std::ranges::copy(std::array{byte(colour.red), byte(colour.green), byte(colour.blue), byte(1)}, pixels.at(x, y));
    }
  }
  CHECK(sha256(stored_form(subject_of_pixels(pixels, "bird"))).substr(0, 16) == "c2377720631403d6");
  CHECK(sha256(stored_form(subject_in_svg(R"(<path fill="none" stroke="black" d="M50 5Q95 40 95 95H5Z"/>)").value()))
            .substr(0, 16) == "a70c40a0bc95c7ad");
}

TEST_CASE("an SVG's bare outline gets a body") {
  const Drawing drawing = subject_in_svg(R"(<circle cx="50" cy="50" r="46" fill="none" stroke="black"/>)").value();
  CHECK(unlike_disc(drawing) < 0.005);
  CHECK(drawing.layers.back().stroke == kBlack);
}

TEST_CASE("an SVG whose subject is not simply its shapes is left to be traced") {
  CHECK_FALSE(subject_in_svg(
      R"svg(<linearGradient id="g"><stop/></linearGradient><circle cx="50" cy="50" r="40" fill="url(#g)"/>)svg"));
  CHECK_FALSE(subject_in_svg(R"(<path fill-rule="evenodd" d="M0 0H100V100H0ZM50 10L90 90H10Z"/>)"));
  CHECK_FALSE(subject_in_svg(R"(<circle cx="50" cy="90" r="40"/>)"));
  CHECK_FALSE(subject_in_svg("<g>"));
}

TEST_CASE("a photographed drawing is found, whatever lies round its sheet or across it") {
  const std::string sheet = "-fill '#e6e0d4' -draw 'polygon 40,50 365,35 375,455 30,465' ";
  const std::string disc = "-stroke '#445' -strokewidth 3 -fill none -draw 'circle 200,250 200,140' -stroke none ";
  const std::string shadow =
      R"(\( -size 400x500 xc:white -fill gray55 -draw 'polygon 330,0 400,0 400,500 110,500' -blur 0x9 \) )"
      "-compose multiply -composite ";
  const std::string scene =
      GENERATE_COPY("xc:'#754' " + sheet + disc, "xc:'#e6e0d4' " + disc + shadow, "xc:'#754' " + sheet + disc + shadow,
                    "xc:gray45 " + sheet + disc, "xc:gray70 " + sheet + disc,
                    "xc:'#754' " + sheet + disc + replaced(shadow, "0x9", "0x1"),
                    "xc:'#e6e0d4' -stroke gray50 " + sheet + disc + shadow,
                    "pattern:bricks +level-colors '#321,#a74' " + sheet + disc,
                    "xc:'#e6e0d4' -fill '#246' -draw 'polygon 0,0 400,0 400,20 0,45' " + disc);
  CAPTURE(scene);
  const std::string photo =
      PictureFolder().convert("-size 400x500 " + scene + "-seed 1 -attenuate 0.2 +noise Gaussian -quality 85 a.jpg");
  const Drawing drawing = subject_in(photo, "a.jpg");
  CHECK(unlike_disc(drawing) < 0.04);
  CHECK(paint_at(drawing, 0.8, 0.6) == kWhite);
}

TEST_CASE("a photo's grey subject is not taken for a shadow, though it reaches the edge") {
  const std::string photo = PictureFolder().convert(
      "-size 400x400 xc:'#eee' -fill gray55 -draw 'circle 200,215 200,25' -seed 1 -attenuate 0.2 +noise Gaussian "
      "a.jpg");
  CHECK(unlike_disc(subject_in(photo, "a.jpg")) < 0.05);
}

TEST_CASE("a cutting machine's hairlines are a drawing") {
  const auto cut = [](const char* width) {
    return fmt::format(R"(<circle cx="50" cy="50" r="40" fill="none" stroke="red" stroke-width="{}"/>)", width);
  };
  CHECK(unlike_disc(subject_in_svg(cut("0.01")).value()) < 0.03);
  const std::string in_units =
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="-300 -300 700 700">)" + cut("0.001in");
  CHECK(unlike_disc(subject_in(in_units + "</svg>", "a.svg")) < 0.04);
}

}  // namespace mazebook::testing
