#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>

// These need <cstdio> first, and to be in this order.
#include <jpeglib.h>
//
#include <jerror.h>

#include "render/picture/stored_picture.hpp"

namespace mazebook::render {
namespace {

constexpr int kExifMarker = JPEG_APP0 + 1;
constexpr int kProfileMarker = JPEG_APP0 + 2;

/// libjpeg reports an error by a long jump, so all that needs freeing is held here, outside the function that it
/// leaves.
class JpegReader {
 public:
  JpegReader() {
    jpeg_.err = jpeg_std_error(&errors_);
    jpeg_.client_data = this;
    errors_.error_exit = [](j_common_ptr jpeg) { std::longjmp(static_cast<JpegReader*>(jpeg->client_data)->exit_, 1); };
    errors_.emit_message = [](j_common_ptr jpeg, int /*level*/) {
      static_cast<JpegReader*>(jpeg->client_data)->take_warning(jpeg->err->msg_code);
    };
  }
  JpegReader(const JpegReader&) = delete;
  ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

  StoredPicture read(std::string_view bytes, const std::string& name) {
    const bool decoded = try_to_decode(bytes, name);
    if (ran_out_ && (!decoded || picture_.spoilt)) throw unreadable_picture(name, phrase("render.cut_short"));
    if (decoded) return std::move(picture_);
    std::array<char, JMSG_LENGTH_MAX> message{};
    errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), message.data());
    throw unreadable_picture(name, verbatim(message.data()));
  }

 private:
  /// Running out of file is no loss in itself: some phones leave off the end marker.
  void take_warning(int code) {
    ran_out_ |= code == JWRN_JPEG_EOF;
    picture_.spoilt |= code == JWRN_HIT_MARKER || code == JWRN_MUST_RESYNC || code == JWRN_HUFF_BAD_CODE;
  }

  bool try_to_decode(std::string_view bytes, const std::string& name) {
    if (setjmp(exit_) != 0) return false;
    decode(bytes, name);
    return true;
  }

  [[gnu::noinline]] void decode(std::string_view bytes, const std::string& name) {
    jpeg_create_decompress(&jpeg_);
    jpeg_mem_src(&jpeg_, unsigned_bytes(bytes), bytes.size());
    for (const int marker : {kExifMarker, kProfileMarker}) jpeg_save_markers(&jpeg_, marker, 0xFFFF);
    jpeg_read_header(&jpeg_, TRUE);
    refuse_too_many_pixels(name, jpeg_.image_width, jpeg_.image_height);
    read_markers();
    picture_.cmyk = jpeg_.out_color_space == JCS_CMYK;
    if (!picture_.cmyk) jpeg_.out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(&jpeg_);
    picture_.pixels = Pixels::blank(static_cast<int>(jpeg_.output_width), static_cast<int>(jpeg_.output_height));
    for (int y = 0; y < picture_.pixels.height; ++y) {
      JSAMPROW row = picture_.pixels.at(0, y);
      jpeg_read_scanlines(&jpeg_, &row, 1);
    }
    // Arithmetic coding gives no sign of missing data.
    picture_.spoilt |= ran_out_ && (jpeg_.arith_code != FALSE || lacks_scans());
  }

  void read_markers() {
    for (jpeg_saved_marker_ptr marker = jpeg_.marker_list; marker != nullptr; marker = marker->next) {
      const std::string_view block = bytes_at(marker->data, marker->data_length);
      if (marker->marker == kExifMarker && block.starts_with("Exif")) picture_.orientation = exif_orientation(block);
    }
    JOCTET* profile = nullptr;
    unsigned int size = 0;
    if (jpeg_read_icc_profile(&jpeg_, &profile, &size) != FALSE) picture_.profile = bytes_at(profile, size);
    std::free(profile);
  }

  /// As when a file is cut between two passes over the picture.
  [[nodiscard]] bool lacks_scans() const {
    for (int i = 0; i < jpeg_.num_components; ++i) {
      if (jpeg_.comp_info[i].quant_table == nullptr) return true;
      const auto unfinished = [](int bits_to_come) { return bits_to_come != 0; };
      if (jpeg_.coef_bits != nullptr && std::ranges::any_of(jpeg_.coef_bits[i], unfinished)) return true;
    }
    return false;
  }

  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  std::jmp_buf exit_{};
  StoredPicture picture_;
  bool ran_out_ = false;
};

}  // namespace

StoredPicture read_jpeg(std::string_view bytes, const std::string& name) { return JpegReader().read(bytes, name); }

}  // namespace mazebook::render
