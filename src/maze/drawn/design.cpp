#include "maze/drawn/design.hpp"

#include "art/raster.hpp"

namespace mazebook::maze::drawn {

Collage::Collage(Size size, Part ground) : design_{size, {}, {std::move(ground)}, {}, {}} {}

int Collage::add(Part part) {
  design_.parts.push_back(std::move(part));
  return static_cast<int>(design_.parts.size()) - 1;
}

void Collage::paint(const Path& shape, int part) {
  drawing_.layers.push_back({shape.placed({}, kPixels), kBlack});
  part_of_layer_.push_back(part);
}

Design Collage::finish() && {
  Painting painting = rasterise(drawing_, design_.size.columns * kPixels, design_.size.rows * kPixels);
  for_each_run(painting.rows, [&](int /*y*/, int /*left*/, Run& run) {
    const int layer = painting.paints[run.label].layer;
    run.label = layer < 0 ? 0 : part_of_layer_[layer];
  });
  design_.rows = std::move(painting.rows);
  return std::move(design_);
}

std::vector<Bulk> bulks_of(const RunRows& rows, const std::vector<Piece>& pieces) {
  std::vector<double> perimeters(pieces.size(), 1);
  for_each_contact(rows, [&](int one, int other, int length) {
    if (one == other) return;
    perimeters[one] += length;
    perimeters[other] += length;
  });
  for_each_run(rows, [&](int y, int left, Run run) {
    if (y == 0 || y + 1 == std::ssize(rows)) perimeters[run.label] += run.end - left;
    if (left == 0 || run.end == rows[y].back().end) ++perimeters[run.label];
  });
  std::vector<Bulk> bulks(pieces.size());
  for (std::size_t i = 0; i < pieces.size(); ++i)
    bulks[i] = {1.0 * pieces[i].area / (kPixels * kPixels), 2.0 * pieces[i].area / perimeters[i] / kPixels};
  return bulks;
}

}  // namespace mazebook::maze::drawn
