#include "art/patches.hpp"

#include <tuple>

namespace mazebook::art {

Patchwork::Patchwork(Painting painting, const std::vector<bool>& apart)
    : width_(painting.width), rows_(std::move(painting.rows)) {
  // Paints that may share a patch all take the label of the first that shows.
  std::map<std::tuple<double, double, double, bool>, int> labels;
  for_each_run(rows_, [&](int /*y*/, int /*left*/, Run& run) {
    const auto& [colour, layer] = painting.paints[run.label];
    if (layer >= 0)
      run.label = labels.try_emplace({colour.red, colour.green, colour.blue, !apart.empty() && apart[layer]}, run.label)
                      .first->second;
  });

  std::vector<int> patch_of;
  for (const Piece& piece : number_pieces(rows_)) {
    const auto& [colour, layer] = painting.paints[piece.label];
    patch_of.push_back(layer < 0 ? -1 : static_cast<int>(patches_.size()));
    if (layer >= 0) patches_.push_back({colour, layer, 1.0 * piece.area});
  }
  for_each_run(rows_, [&](int /*y*/, int /*left*/, Run& run) { run.label = patch_of[run.label]; });

  const auto add_border = [&](int patch, int other, int length) {
    if (patch < 0 || patch == other || length == 0) return;
    patches_[patch].perimeter += length;
    (other < 0 ? patches_[patch].ground_border : patches_[patch].borders[other]) += length;
  };
  for_each_contact(rows_, [&](int one, int other, int length) {
    add_border(one, other, length);
    add_border(other, one, length);
  });
}

Stencil Patchwork::stencil_of(const std::vector<bool>& chosen) const {
  Stencil stencil(width_, static_cast<int>(rows_.size()));
  for_each_run(rows_, [&](int y, int left, Run run) {
    if (run.label >= 0 && chosen[run.label]) stencil.fill(y, left, run.end);
  });
  return stencil;
}

}  // namespace mazebook::art
