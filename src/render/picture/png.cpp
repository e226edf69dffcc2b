#include <png.h>

#include <algorithm>
#include <csetjmp>

#include "render/picture/colour_profile.hpp"
#include "render/picture/stored_picture.hpp"

namespace mazebook::render {
namespace {

constexpr const char* kPngCutShort = "render.cut_short";

/// libpng reports an error by a long jump, so all that needs freeing is held here, outside the function that it leaves.
class PngReader {
 public:
  explicit PngReader(std::string_view bytes) : rest_(bytes) {
    const auto fail = [](png_structp png, png_const_charp message) {
      static_cast<PngReader*>(png_get_error_ptr(png))->error_ = message;
      png_longjmp(png, 1);
    };
    png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, png_const_charp) {});
    info_ = png_create_info_struct(png_);
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_read_fn(png_, &rest_, [](png_structp png, png_bytep into, std::size_t count) {
      std::string_view& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
      if (count > rest.size()) png_error(png, kPngCutShort);
      std::copy_n(unsigned_bytes(rest), count, into);
      rest.remove_prefix(count);
    });
  }
  PngReader(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  StoredPicture read(const std::string& name) {
    try_to_decode(name);
    picture_.spoilt = !has_all_rows_ && error_ == "Not enough image data";
    if (!has_all_rows_ && !picture_.spoilt)
      throw unreadable_picture(name, error_ == kPngCutShort ? phrase(error_) : verbatim(error_));
    png_bytep exif = nullptr;
    png_uint_32 size = 0;
    if (png_get_eXIf_1(png_, info_, &size, &exif) != 0) picture_.orientation = exif_orientation(bytes_at(exif, size));
    picture_.profile = profile();
    return std::move(picture_);
  }

 private:
  void try_to_decode(const std::string& name) {
    if (setjmp(png_jmpbuf(png_)) == 0) decode(name);
  }

  [[gnu::noinline]] void decode(const std::string& name) {
    png_read_info(png_, info_);
    const png_uint_32 width = png_get_image_width(png_, info_);
    const png_uint_32 height = png_get_image_height(png_, info_);
    refuse_too_many_pixels(name, width, height);
    png_set_expand(png_);
    png_set_strip_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 255, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
    picture_.pixels = Pixels::blank(static_cast<int>(width), static_cast<int>(height));
    for (int pass = 0; pass < passes; ++pass) {
      for (int y = 0; y < picture_.pixels.height; ++y) png_read_row(png_, picture_.pixels.at(0, y), nullptr);
    }
    has_all_rows_ = true;
    png_read_end(png_, info_);  // Exif may follow the pixels.
  }

  /// A PNG states its colours by a profile, or else by a gamma and primaries.
  [[nodiscard]] std::string profile() const {
    png_charp title = nullptr;
    int compression = 0;
    png_bytep bytes = nullptr;
    png_uint_32 size = 0;
    if (png_get_iCCP(png_, info_, &title, &compression, &bytes, &size) != 0) return std::string(bytes_at(bytes, size));
    if (png_get_valid(png_, info_, PNG_INFO_sRGB) != 0) return {};
    Calibration stated;
    auto& [white, red, green, blue] = stated.white_and_primaries;
    png_get_gAMA(png_, info_, &stated.encoding_gamma);
    png_get_cHRM(png_, info_, &white.x, &white.y, &red.x, &red.y, &green.x, &green.y, &blue.x, &blue.y);
    return profile_of(stated);
  }

  std::string_view rest_;
  png_structp png_ = nullptr;
  png_infop info_ = nullptr;
  std::string error_;
  StoredPicture picture_;
  bool has_all_rows_ = false;
};

}  // namespace

StoredPicture read_png(std::string_view bytes, const std::string& name) { return PngReader(bytes).read(name); }

}  // namespace mazebook::render
