#include "artwork/picture_folder.hpp"
#include "support/catch.hpp"

namespace mazebook::testing {
namespace {

constexpr Rgba kGreen{40, 160, 70, 255};
const std::string kGreenSquare = "-size 16x16 xc:'rgb(40,160,70)' -type TrueColor -depth 8 -quality 100 ";

Rgba middle_of(const std::string& bytes, Viewing viewing = Viewing::faithful) {
  return colour_at(Artwork(bytes, "picture", viewing).pixels(16), 8, 8);
}

}  // namespace

TEST_CASE("colours are converted through the embedded profile, in every kind of file") {
  const PictureFolder folder;
  for (const char* kind : {"jpg", "png", "webp", "tiff"}) {
    CAPTURE(kind);
    const std::string wide = folder.convert(kGreenSquare + "-profile @srgb.icc -profile @a98.icc wide." + kind);
    CHECK(farthest_channel(middle_of(wide), kGreen) <= 6);
    CHECK(farthest_channel(middle_of(folder.convert(fmt::format("wide.{0} -strip bare.{0}", kind))), kGreen) > 40);
  }
  const std::string cmyk = folder.convert(kGreenSquare + "-profile @srgb.icc -profile @default_cmyk.icc cmyk.jpg");
  const std::string seen = folder.convert("cmyk.jpg -black-point-compensation -profile @srgb.icc -strip seen.png");
  CHECK(farthest_channel(middle_of(cmyk), middle_of(seen)) <= 2);
  CHECK(farthest_channel(middle_of(cmyk), kGreen) <= 15);  // It is a little beyond what the inks can print.
  // With no profile, it is still not the neon that the plain formula gives, which a format 1 mask keeps.
  CHECK(farthest_channel(middle_of(folder.convert("cmyk.jpg -strip bare.jpg")), kGreen) <= 25);
  CHECK(middle_of(cmyk, Viewing::format_1_mask)[1] > 210);

  CHECK(middle_of(folder.convert(kGreenSquare + "-profile @srgb.icc plain.png")) == kGreen);
}

TEST_CASE("greys follow a grey profile or a PNG's gamma, and keep their alpha") {
  const PictureFolder folder;
  // Half the light is 188 in sRGB.
  const std::string half = "-size 16x16 xc:'graya(128,0.8)' -depth 8 ";
  CHECK(farthest_channel(middle_of(folder.convert(half + "-profile @ps_gray.icc a.png")), {188, 188, 188, 204}) <= 2);
  CHECK(farthest_channel(middle_of(folder.convert(half + "-set gamma 1 b.png")), {188, 188, 188, 204}) <= 2);
  CHECK(farthest_channel(middle_of(folder.convert(half + "c.png")), {128, 128, 128, 204}) <= 1);
}

TEST_CASE("all eight orientations are honoured, in JPEG, PNG and WebP") {
  const PictureFolder folder;
  const std::string jpeg = folder.convert("-size 48x32 xc:white -draw 'rectangle 0,0 15,7' -quality 100 plain.jpg");
  for (int orientation = 1; orientation <= 8; ++orientation) {
    folder.write("turned.jpg", with_orientation(jpeg, orientation));
    folder.convert("turned.jpg -write turned.png -write turned.webp -auto-orient -strip upright.png");
    const Pixels wanted = read_pixels(folder.read("upright.png"), "upright.png", 100);
    for (const char* name : {"turned.jpg", "turned.png", "turned.webp"}) {
      CAPTURE(orientation, name);
      const Pixels found = read_pixels(folder.read(name), name, 100);
      REQUIRE(found.width == wanted.width);
      CHECK(std::ranges::equal(found.rgba, wanted.rgba, [](int a, int b) { return std::abs(a - b) < 60; }));
    }
  }
  // A released mask keeps its mazes: only a JPEG was turned.
  CHECK(Artwork(folder.read("turned.jpg"), "a", Viewing::format_1_mask).size() == Extent{32, 48});
  const Artwork stored(folder.read("turned.png"), "a", Viewing::format_1_mask);
  CHECK(stored.size() == Extent{48, 32});
  CHECK(stored.flaws().at(0).severity == Severity::warning);
}

TEST_CASE("a file that lacks only its end is whole, and one that lacks pixels is refused") {
  const PictureFolder folder;
  const std::string noise = "-seed 1 -size 64x64 plasma: -depth 8 ";
  for (const char* interlace : {"none", "plane"}) {
    CAPTURE(interlace);
    const std::string jpeg = folder.convert(fmt::format("{} -interlace {} a.jpg", noise, interlace));
    const std::vector<std::uint8_t> whole = read_pixels(jpeg, "a.jpg", 64).rgba;
    for (const char* trailer : {"", "a phone's trailer"})
      CHECK(read_pixels(jpeg.substr(0, jpeg.size() - 2) + trailer, "a.jpg", 64).rgba == whole);
    for (std::size_t length = 20; length + 8 < jpeg.size(); length += 29)
      CHECK(contains(picture_refusal(jpeg.substr(0, length), "a.jpg"), "cut short"));
    CHECK(contains(picture_refusal(jpeg.substr(0, jpeg.rfind("\xFF\xDA")), "a.jpg"), "cut short"));
    // Format 1 has always drawn this one, so it is a flaw and not an exception.
    CHECK(Artwork(jpeg.substr(0, jpeg.size() - 200) + "\xFF\xD9", "a.jpg").flaws().at(0).severity == Severity::error);
  }
  const std::string png = folder.convert(noise + "-strip a.png");
  CHECK(picture_refusal(png.substr(0, png.size() - 12), "a.png") == "");
  for (const std::string& file : {png, folder.convert(noise + "a.webp")}) {
    for (std::size_t length = 20; length + 40 < file.size(); length += 97)
      CHECK(contains(picture_refusal(file.substr(0, length), "a"), "cut short"));
  }
}

TEST_CASE("a picture is known by its bytes, and one that cannot be read is named") {
  const PictureFolder folder;
  const std::string webp = folder.convert("-size 16x16 xc:'rgba(0,0,255,0.6)' -define webp:lossless=true a.webp");
  for (const char* name : {"a.webp", "a.jpg", "a.svg"})
    CHECK(colour_at(read_pixels(webp, name, 16), 8, 8) == Rgba{0, 0, 255, 153});
  CHECK(middle_of(folder.convert(kGreenSquare + "a.gif")) == kGreen);

  using namespace std::string_literals;
  const std::string heic = picture_refusal(
      "\0\0\0\x18"
      "ftypheic\0\0\0\0mif1heic"s,
      "IMG_1.jpg");
  CHECK(contains(heic, "IMG_1.jpg is a HEIC photo"));
  CHECK(contains(heic, "export it as a JPEG"));
  CHECK(contains(picture_refusal("\0\0\0\x1c"
                                 "ftypavif\0\0\0\0"s,
                                 "a.png"),
                 "AVIF"));
  CHECK(contains(picture_refusal("%PDF-1.4\n", "a.png"), "is a PDF"));
}

}  // namespace mazebook::testing
