#pragma once

#include <cstdint>
#include <vector>

#include "maze/drawn/design.hpp"
#include "maze/drawn/drawn.hpp"

namespace mazebook::maze::drawn {

/// Of the wall between two zones, and of the frame.
constexpr double kBorderWeight = 0.412;
/// How far lanes stay from edges.
constexpr double kLaneMargin = (kClearWidth + kBorderWeight) / 2 + 0.04;

/// A design, measured. A zone is a connected piece of floor, with the nearer half of any feature beside it.
class FloorPlan {
 public:
  explicit FloorPlan(Design from);

  [[nodiscard]] const Part& part_of(int zone) const { return design.parts[pieces[zone].label]; }
  /// Whether tone varies within a zone, as in a photograph.
  [[nodiscard]] bool is_shaded() const { return !design.tones.values.empty(); }
  [[nodiscard]] double tone_at(Point place) const {
    return is_shaded() ? interpolated(design.tones, place) : part_of(zones.at(place)).tone;
  }
  /// Where the piece under one dot ends, on the way to a dot beside it.
  [[nodiscard]] Point edge_between(int dot, int neighbour) const;

  Design design;  ///< Its runs are labelled with their pieces.
  std::vector<Piece> pieces;
  Field<int> zones;  ///< Each has the number of its piece.
  Field<std::uint8_t> in_feature;
  Field<float> depth;  ///< From the nearest border or feature, and below 0 inside a feature.
  Features features;
  std::vector<Point> feature_edges;

 private:
  [[nodiscard]] int piece_at(int x, int y) const;
  void trace_features(const std::vector<Role>& roles);
  void find_zones(const std::vector<Role>& roles);
  void measure_depth();
};

}  // namespace mazebook::maze::drawn
