#include "maze/drawn/floor_plan.hpp"

#include <utility>

#include "art/trace.hpp"

namespace mazebook::maze::drawn {
namespace {

constexpr int kPixelsToDot = kPixels / kDots;
// Far closer than any two walls, so that hatching is not taken for passages.
constexpr int kHatchingPixels = 8;
// Anything thinner would be all outline.
constexpr double kThinnestHatched = 0.6;

Role role_of(const Part& part, const Bulk& bulk) {
  if (part.role == Role::floor && bulk.holds_passage()) return Role::floor;
  if (part.role != Role::floor && part.role != Role::hatched) return part.role;
  if (bulk.thickness < kThinnestHatched) return Role::solid;
  return part.role == Role::floor && (part.ground || part.tone > 0.6) ? Role::solid : Role::hatched;
}

/// Pieces of one area are taken for copies, turned or mirrored, and get one thickness, so that they share a role.
std::vector<Bulk> evened(std::vector<Bulk> bulks) {
  constexpr double kSameArea = 1.03;
  std::vector<Bulk*> by_area(bulks.size());
  std::ranges::transform(bulks, by_area.begin(), [](Bulk& bulk) { return &bulk; });
  std::ranges::stable_sort(by_area, {}, &Bulk::area);
  for (auto first = by_area.begin(); first != by_area.end();) {
    const double most = kSameArea * (*first)->area;
    const auto end = std::find_if(first, by_area.end(), [&](const Bulk* bulk) { return bulk->area > most; });
    Bulk mean{(*first)->area};
    for (auto copy = first; copy != end; ++copy)
      mean.thickness += (*copy)->thickness / static_cast<double>(end - first);
    for (; first != end; ++first) **first = mean;
  }
  return bulks;
}

Path outline_of(const Stencil& stencil, Point origin = {}) {
  return path_of(trace_contours(stencil)).placed(origin * (1.0 / kPixels), 1.0 / kPixels);
}

}  // namespace

FloorPlan::FloorPlan(Design from) : design(std::move(from)), pieces(number_pieces(design.rows)) {
  const std::vector<Bulk> bulks = is_shaded() ? bulks_of(design.rows, pieces) : evened(bulks_of(design.rows, pieces));
  std::vector<Role> roles(pieces.size());
  for (int piece = 0; piece < std::ssize(pieces); ++piece) {
    roles[piece] = role_of(part_of(piece), bulks[piece]);
    // In a photograph, a scrap of floor is a highlight.
    if (is_shaded() && part_of(piece).role == Role::floor && roles[piece] != Role::floor) roles[piece] = Role::white;
  }
  trace_features(roles);
  find_zones(roles);
  measure_depth();
}

int FloorPlan::piece_at(int x, int y) const {
  return std::ranges::upper_bound(design.rows[y], x, {}, &Run::end)->label;
}

Point FloorPlan::edge_between(int dot, int neighbour) const {
  const int x = dot % zones.width * kPixelsToDot + kPixelsToDot / 2;
  const int y = dot / zones.width * kPixelsToDot + kPixelsToDot / 2;
  const int dx = neighbour % zones.width - dot % zones.width;
  const int dy = neighbour / zones.width - dot / zones.width;
  const int piece = piece_at(x, y);
  int steps = 1;
  while (steps < kPixelsToDot && piece_at(x + steps * dx, y + steps * dy) == piece) ++steps;
  return zones.place_of(dot) + Point{1.0 * dx, 1.0 * dy} * ((steps - 0.5) / kPixels);
}

void FloorPlan::trace_features(const std::vector<Role>& roles) {
  Stencil all(design.size.columns * kPixels, design.size.rows * kPixels);
  Stencil solid = all;
  std::vector<Stencil> light(pieces.size());
  for_each_run(design.rows, [&](int y, int left, Run run) {
    const Role role = roles[run.label];
    if (role == Role::floor) return;
    all.fill(y, left, run.end);
    if (role == Role::solid) return solid.fill(y, left, run.end);
    const Block& block = pieces[run.label].block;
    if (light[run.label].width() == 0) light[run.label] = Stencil(block.width(), block.height());
    light[run.label].fill(y - block.top, left - block.left, run.end - block.left);
    if (role == Role::hatched && y % kHatchingPixels == 0)
      features.hatching.append(Path::polyline({{1.0 * left, y + 0.5}, {1.0 * run.end, y + 0.5}}));
  });
  features.all = outline_of(all);
  features.solid = outline_of(solid);
  features.hatching = features.hatching.placed({}, 1.0 / kPixels);
  for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
    const Block& block = pieces[piece].block;
    if (light[piece].width() > 0)
      features.outlines.append(outline_of(light[piece], {1.0 * block.left, 1.0 * block.top}));
  }
  for (const std::vector<Point>& ring : flattened(features.all)) {
    for (const Point point : evenly_along(ring, 0.15)) feature_edges.push_back(point);
  }
}

void FloorPlan::find_zones(const std::vector<Role>& roles) {
  zones = Field<int>::over(design.size);
  in_feature = Field<std::uint8_t>::over(design.size);
  std::vector<int> queue;
  for (int y = 0; y < zones.height; ++y) {
    auto run = design.rows[y * kPixelsToDot + kPixelsToDot / 2].begin();
    for (int x = 0; x < zones.width; ++x) {
      while (run->end <= x * kPixelsToDot + kPixelsToDot / 2) ++run;
      const int dot = y * zones.width + x;
      zones[dot] = run->label;
      in_feature[dot] = roles[run->label] == Role::floor ? 0 : 1;
      if (in_feature[dot] == 0) queue.push_back(dot);
    }
  }
  Field<std::uint8_t> unclaimed = in_feature;
  std::size_t done = 0;
  while (done < queue.size()) {
    const int dot = queue[done++];
    const int x = dot % zones.width;
    const int y = dot / zones.width;
    for (const int next :
         {zones.dot_at(x - 1, y), zones.dot_at(x + 1, y), zones.dot_at(x, y - 1), zones.dot_at(x, y + 1)}) {
      if (std::exchange(unclaimed[next], 0) == 0) continue;
      zones[next] = zones[dot];
      queue.push_back(next);
    }
  }
}

void FloorPlan::measure_depth() {
  std::vector<Point> edges = feature_edges;
  for (int y = 0; y < zones.height; ++y) {
    for (int x = 0; x < zones.width; ++x) {
      const int dot = y * zones.width + x;
      for (const int next : {zones.dot_at(x + 1, y), zones.dot_at(x, y + 1)}) {
        if (zones[next] != zones[dot] && in_feature[dot] + in_feature[next] == 0)
          edges.push_back(edge_between(dot, next));
      }
    }
  }
  const Field<int> nearest = nearest_of(edges, Field<int>::over(design.size));
  depth = Field<float>::over(design.size);
  for (int dot = 0; dot < depth.count(); ++dot) {
    const Point place = depth.place_of(dot);
    double least = std::min({place.x, place.y, design.size.columns - place.x, design.size.rows - place.y});
    if (nearest[dot] >= 0) least = std::min(least, distance(place, edges[nearest[dot]]));
    depth[dot] = static_cast<float>(in_feature[dot] != 0 ? -least : least);
  }
}

}  // namespace mazebook::maze::drawn
