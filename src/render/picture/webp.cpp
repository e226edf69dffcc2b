#include <webp/decode.h>
#include <webp/demux.h>

#include "render/handles.hpp"
#include "render/picture/stored_picture.hpp"

namespace mazebook::render {
namespace {

std::string_view chunk_of(const WebPDemuxer* file, const char* kind) {
  WebPChunkIterator found;
  if (WebPDemuxGetChunk(file, kind, 1, &found) == 0) return {};
  const std::string_view bytes = bytes_at(found.chunk.bytes, found.chunk.size);
  WebPDemuxReleaseChunkIterator(&found);
  return bytes;
}

}  // namespace

StoredPicture read_webp(std::string_view bytes, const std::string& name) {
  const WebPData data{unsigned_bytes(bytes), bytes.size()};
  WebPDemuxState state = WEBP_DEMUX_PARSE_ERROR;
  const Handle<WebPDemuxer, WebPDemuxDelete> file(WebPDemuxPartial(&data, &state));
  if (state != WEBP_DEMUX_DONE)
    throw unreadable_picture(
        name, state == WEBP_DEMUX_PARSE_ERROR ? phrase("render.damaged_webp") : phrase("render.cut_short"));
  const auto width = static_cast<int>(WebPDemuxGetI(file.get(), WEBP_FF_CANVAS_WIDTH));
  const auto height = static_cast<int>(WebPDemuxGetI(file.get(), WEBP_FF_CANVAS_HEIGHT));
  refuse_too_many_pixels(name, width, height);

  StoredPicture picture{.pixels = Pixels::blank(width, height),
                        .profile = std::string(chunk_of(file.get(), "ICCP")),
                        .orientation = exif_orientation(chunk_of(file.get(), "EXIF"))};
  // Of an animation, the first frame, which may fill only part of the canvas.
  WebPIterator frame;
  bool decoded = WebPDemuxGetFrame(file.get(), 1, &frame) != 0;
  if (decoded) {
    std::uint8_t* corner = picture.pixels.at(frame.x_offset, frame.y_offset);
    const std::size_t room = picture.pixels.rgba.size() - (corner - picture.pixels.rgba.data());
    decoded = WebPDecodeRGBAInto(frame.fragment.bytes, frame.fragment.size, corner, room, 4 * width) != nullptr;
    WebPDemuxReleaseIterator(&frame);
  }
  if (!decoded) throw unreadable_picture(name, phrase("render.damaged_webp"));
  return picture;
}

}  // namespace mazebook::render
