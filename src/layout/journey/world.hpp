#pragma once

#include <functional>
#include <map>
#include <span>
#include <vector>

#include "layout/journey/episode.hpp"
#include "layout/journey/room.hpp"
#include "layout/journey/stickers.hpp"

namespace mazebook::layout {

/// Where a scene lies, and what of it other things will cover.
struct SceneFrame {
  Stage stage;
  double horizon = 0;
  std::vector<Rect> covered;
};

/// All of a scene but its maze. The maze and its characters first take their room, and scenery is then packed into
/// what is left, by silhouette and largest first. So nothing can cover a path.
class SceneWorld {
 public:
  /// `unit` is the height of an ordinary tree.
  SceneWorld(Pen& pen, const Episode& episode, const SceneFrame& frame, double unit, Random random);

  /// For what the maze takes.
  Room& room() { return clear_; }
  [[nodiscard]] double unit() const { return unit_; }
  void add_character(const PlacedProp& character);
  /// At its natural size, as near to `wish` as it has room, or not at all if that is farther than `reach`.
  bool add_near(const Prop& prop, Point wish, double reach, double enlarged = 1);
  /// Takes a free box of that size likewise.
  std::optional<Rect> take_near(Extent size, Point wish, double reach);

  /// `draw_maze` paints what lies on the ground, under the characters. `landmarks` were kept clear for large things.
  void draw(const std::vector<Rect>& landmarks, const std::function<void()>& draw_maze);

 private:
  struct Figure {
    PlacedProp placed;
    bool lead = false;
  };
  struct Field {
    const Plot* plot = nullptr;
    Path edge;
    Path furrows;
  };
  /// How one round of pictures is spread.
  struct Sowing {
    double usual = 1;  ///< The stature of a picture whose own is not known.
    double share = 1;  ///< Of their natural size.
    double space = 0;  ///< Round each, as a share of its size. If it is negative they tuck behind each other.
    int most = 0;
    bool by_wayside = false;  ///< In rows, with their feet at the edge of a path.
  };

  [[nodiscard]] bool is_free(const Rect& box) const { return clear_.is_free(box) && crowd_.is_free(box); }
  [[nodiscard]] Rect ground() const;
  [[nodiscard]] double size_of(const Prop& prop, double usual) const;
  [[nodiscard]] bool may_come_again(const Prop& prop) const;
  void add(const PlacedProp& placed, bool lead = false);
  bool stand(const Prop& prop, Point foot, double size, double space);
  void scatter(std::span<const Prop> props, const Rect& feet, const Sowing& sowing);
  void place_sky();
  bool place_large(const Prop& prop, Point wish);
  bool place_plot(const Plot& plot, Point wish);
  void plant(Field& field, Point centre, double radius);
  void place_sights(const std::vector<Rect>& landmarks);
  void place_plants();

  Pen& pen_;
  const Episode& episode_;
  const Scenery& scenery_;
  const SceneFrame& frame_;
  double unit_;
  Random random_;
  Stickers stickers_;
  Room clear_;  // Of the paths, the characters and the words.
  Room crowd_;  // Of scenery, which may overlap a little.
  std::vector<Figure> figures_;
  std::map<std::string, int> shown_;
  std::vector<PlacedProp> in_sky_;
  std::vector<Field> fields_;
  std::size_t turn_ = 0;
};

}  // namespace mazebook::layout
