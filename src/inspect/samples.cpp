#include "inspect/samples.hpp"

#include "inspect/sink.hpp"

namespace mazebook::inspect {

bool read_samples(Object stream, SampleLayout layout, const std::function<void(std::span<const double>)>& take) {
  bool decodable = false;
  if (stream.isStream()) stream.pipeStreamData(nullptr, &decodable, 0, qpdf_dl_all, true);  // This only asks.
  if (!decodable || layout.bits < 1 || layout.bits > 32) return false;
  while (std::ssize(layout.ranges) < 2 * layout.components)
    layout.ranges.push_back(layout.ranges.size() % 2 == 0 ? 0 : 1);

  const std::uint64_t greatest = (std::uint64_t{1} << layout.bits) - 1;
  const double step = 1 / static_cast<double>(greatest);
  std::vector<double> pixel(layout.components);
  std::size_t component = 0;
  std::int64_t column = 0;
  std::uint64_t held = 0;
  int bits_held = 0;
  Sink sink([&](std::string_view block) {
    for (const char byte : block) {
      held = held << 8 | static_cast<unsigned char>(byte);
      for (bits_held += 8; bits_held >= layout.bits;) {
        bits_held -= layout.bits;
        const double* range = &layout.ranges[2 * component];
        pixel[component] = range[0] + (range[1] - range[0]) * static_cast<double>(held >> bits_held & greatest) * step;
        if (++component < pixel.size()) continue;
        take(pixel);
        component = 0;
        if (++column == layout.row_length) column = bits_held = 0;
      }
    }
  });
  return stream.pipeStreamData(&sink, nullptr, 0, qpdf_dl_all);
}

}  // namespace mazebook::inspect
