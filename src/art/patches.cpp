#include "art/patches.hpp"

#include "base/regions.hpp"

namespace mazebook::art {
namespace {

/// Calls `visit(one, other, length)` for every two runs that touch.
template <typename Visit>
void for_each_contact(const std::vector<std::vector<PaintRun>>& rows, Visit visit) {
  for (std::size_t y = 0; y < rows.size(); ++y) {
    const std::vector<PaintRun>& row = rows[y];
    for (std::size_t i = 1; i < row.size(); ++i) visit(row[i - 1].paint, row[i].paint, 1);
    if (y == 0) continue;
    auto above = rows[y - 1].begin();
    int x = 0;
    for (auto run = row.begin(); run != row.end();) {
      const int end = std::min(run->end, above->end);
      visit(above->paint, run->paint, end - x);
      x = end;
      if (above->end == end) ++above;
      if (run->end == end) ++run;
    }
  }
}

}  // namespace

Patchwork::Patchwork(Painting painting, const std::vector<bool>& apart)
    : width_(painting.width), rows_(std::move(painting.rows)) {
  // For now, each run's paint is its own number.
  std::vector<const Painting::Paint*> paints;
  for (std::vector<PaintRun>& row : rows_) {
    for (PaintRun& run : row) {
      paints.push_back(&painting.paints[run.paint]);
      run.paint = static_cast<int>(paints.size()) - 1;
    }
  }
  Regions joined(static_cast<int>(paints.size()));
  for_each_contact(rows_, [&](int one, int other, int /*length*/) {
    const Painting::Paint& a = *paints[one];
    const Painting::Paint& b = *paints[other];
    if (a.layer >= 0 && b.layer >= 0 && a.colour == b.colour && (apart.empty() || apart[a.layer] == apart[b.layer]))
      joined.join(one, other);
  });

  std::vector<int> patch_of(paints.size(), -1);
  for (std::vector<PaintRun>& row : rows_) {
    int x = 0;
    for (PaintRun& run : row) {
      const Painting::Paint& paint = *paints[run.paint];
      int& patch = patch_of[joined.root(run.paint)];
      if (patch < 0 && paint.layer >= 0) {
        patch = static_cast<int>(patches_.size());
        patches_.push_back({paint.colour, paint.layer});
      }
      run.paint = patch;
      if (patch >= 0) patches_[patch].area += run.end - x;
      x = run.end;
    }
  }
  const auto add_border = [&](int patch, int other, int length) {
    if (patch < 0 || patch == other) return;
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
  for (int y = 0; y < stencil.height(); ++y) {
    int x = 0;
    for (const PaintRun run : rows_[y]) {
      if (run.paint >= 0 && chosen[run.paint]) stencil.fill(y, x, run.end);
      x = run.end;
    }
  }
  return stencil;
}

}  // namespace mazebook::art
