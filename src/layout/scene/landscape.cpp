#include "layout/scene/landscape.hpp"

#include "layout/scene/backdrop.hpp"

namespace mazebook::layout {
namespace {

// The white round a character in black ink, as a share of its height and at most in points.
constexpr double kHaloShare = 0.13;
constexpr double kWidestHalo = 13;

double shared_area(const Rect& a, const Rect& b) {
  return std::max(std::min(a.right(), b.right()) - std::max(a.x, b.x), 0.0) *
         std::max(std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y), 0.0);
}

/// Finds places for a scenery's pictures: the large first, and smaller as they near the horizon.
class PropPlacer {
 public:
  /// Lines to colour in crowd a page sooner than colours do, so `sparse` has fewer pictures.
  PropPlacer(const Landscape& landscape, bool sparse, Random random)
      : landscape_(landscape),
        sparse_(sparse),
        scenery_(landscape.scenery),
        stage_(landscape.stage.box),
        scale_(landscape.stage.scale()),
        random_(random),
        turn_(random_.below(60)) {
    place_sun();
    place_landmark();
    place_tall();
    place_clumps();
    place_floating();
    std::ranges::stable_sort(standing_, {}, [](const PlacedProp& placed) { return placed.box.bottom(); });
  }

  [[nodiscard]] const std::vector<PlacedProp>& floating() const { return floating_; }
  [[nodiscard]] const std::vector<PlacedProp>& standing() const { return standing_; }

  /// Whether no picture so far has over `share` of `box`, or of its own box, in common with it.
  [[nodiscard]] bool has_room(const Rect& box, double share) const {
    const auto crowds = [&](const PlacedProp& other) {
      return shared_area(box, other.box) > share * std::min(box.width * box.height, other.box.width * other.box.height);
    };
    return std::ranges::none_of(standing_, crowds) && std::ranges::none_of(floating_, crowds) &&
           landscape_.is_free(box);
  }

 private:
  double between(double least, double most) { return random_between(random_, least, most); }

  /// They take turns, so that neighbours differ.
  [[nodiscard]] const Prop& next_of(const std::vector<Prop>& props) const { return props[turn_ % props.size()]; }

  /// `size` is that of a square of the same area, so that wide and narrow pictures weigh the same.
  static Rect box_of(const Prop& prop, Point foot, double size) {
    return standing_box(prop, foot, size / std::sqrt(std::max(prop.aspect, 0.8)));
  }

  bool add(std::vector<PlacedProp>& to, const Prop& prop, const Rect& box, double overlap, double least_shown) {
    if (shared_area(box, stage_) < least_shown * box.width * box.height || !has_room(box, overlap)) return false;
    to.push_back({&prop, box, random_.chance(0.5) && prop.mirrors});
    ++turn_;
    return true;
  }

  bool stand(const Prop& prop, Point foot, double size, double overlap) {
    const Rect box = box_of(prop, foot, size * scale_);
    return !box.overlaps(landscape_.plate) && add(standing_, prop, box, overlap, 0.66);
  }

  void place_sun() {
    if (scenery_.sun.empty()) return;
    const Prop& sun = next_of(scenery_.sun);
    const bool left = random_.chance(0.5);
    // As high as it can be and still be whole: beside the plate, or else under it.
    for (int attempt = 0; attempt < 48; ++attempt) {
      const int row = attempt / 2;
      const double inward = 43 * scale_;
      const Point foot{(attempt % 2 == 0) == left ? stage_.x + inward : stage_.right() - inward,
                       stage_.y + scale_ * (74 + 12 * row)};
      const Rect box = box_of(sun, foot, 66 * scale_);
      if (foot.y > landscape_.horizon - 50 * scale_) return;
      if (!box.inset(-2).overlaps(landscape_.plate) && add(floating_, sun, box, 0, 0.99)) return;
    }
  }

  void place_landmark() {
    if (scenery_.landmarks.empty()) return;
    for (int attempt = 0; attempt < 40; ++attempt) {
      const Point foot{between(stage_.x + 45 * scale_, stage_.right() - 45 * scale_),
                       landscape_.horizon + (12 + attempt) * scale_};
      if (stand(next_of(scenery_.landmarks), foot, 124 - 1.6 * attempt, 0.3)) return;
    }
  }

  void place_tall() {
    if (scenery_.tall.empty()) return;
    const double horizon = landscape_.horizon;
    // The foreground's corners frame the picture.
    for (const double x : {stage_.x + 26 * scale_, stage_.right() - 26 * scale_}) {
      const Point foot{x, stage_.bottom() - scale_ * between(6, 16)};
      for (int size = 116; size > 55 && !stand(next_of(scenery_.tall), foot, size, 0.1);) size -= 12;
    }
    const int most = scenery_.world == World::space ? 2 : (sparse_ ? 5 : 7);
    for (int attempt = 0; attempt < 60 && std::ssize(standing_) < most; ++attempt) {
      const double x = between(stage_.x, stage_.right());
      const Point foot{x, horizon + scale_ * between(3, 16)};
      stand(next_of(scenery_.tall), foot, between(0.8, 1) * (92 - 0.7 * attempt), 0.1);
    }
    for (int attempt = 0; attempt < (sparse_ ? 4 : 12) && scenery_.world == World::land; ++attempt) {
      const double inward = scale_ * between(10, 50);
      const Point foot{attempt % 2 == 0 ? stage_.x + inward : stage_.right() - inward,
                       between(horizon, stage_.bottom())};
      stand(next_of(scenery_.tall), foot, 84 - 2 * attempt, 0);
    }
  }

  void place_clumps() {
    if (scenery_.low.empty()) return;
    const double top = landscape_.horizon + 14 * scale_;
    const int most = (scenery_.world == World::land ? 8 : 4) / (sparse_ ? 2 : 1);
    for (int attempt = 0, clumps = 0; attempt < 110 && clumps < most; ++attempt) {
      // Every third try is along the foot, where the eye expects a foreground.
      const double near = attempt % 3 == 0 ? between(0.95, 1) : random_.fraction();
      const Point foot{between(stage_.x, stage_.right()), top + near * (stage_.bottom() - 5 * scale_ - top)};
      const double size = (32 + 18 * near) * (1 - attempt / 400.0);
      const Prop& prop = next_of(scenery_.low);
      if (!has_room(box_of(prop, foot, size * scale_).inset(-5 * scale_), 0.06) || !stand(prop, foot, size, 0.06))
        continue;
      ++clumps;
      const double aside = (random_.chance(0.5) ? 0.6 : -0.6) * size * scale_;
      const Point beside = foot + Point{aside, 3 * scale_};
      stand(next_of(scenery_.low), beside, 0.62 * size, 0.45);
    }
  }

  void place_floating() {
    if (scenery_.floating.empty()) return;
    const bool land = scenery_.world == World::land;
    const double top = scenery_.world == World::sea ? stage_.y + 0.2 * (landscape_.horizon - stage_.y) : stage_.y;
    const double lowest = landscape_.horizon - (land ? 38 : 24) * scale_;
    for (int attempt = 0; attempt < 130 && std::ssize(floating_) < (land || sparse_ ? 5 : 10); ++attempt) {
      const double x = between(stage_.x, stage_.right());
      const Point foot{x, between(top, lowest)};
      const Prop& prop = next_of(scenery_.floating);
      const Rect box = box_of(prop, foot, scale_ * between(0.8, 1) * (46 - 0.14 * attempt));
      if (!box.overlaps(landscape_.plate) && has_room(box.inset(-8 * scale_), 0)) add(floating_, prop, box, 0, 0.9);
    }
  }

  const Landscape& landscape_;
  bool sparse_;
  const Scenery& scenery_;
  Rect stage_;
  double scale_;
  Random random_;
  std::size_t turn_;
  std::vector<PlacedProp> floating_;
  std::vector<PlacedProp> standing_;
};

}  // namespace

Scenery without_lookalikes(Scenery scenery, const std::vector<std::string>& names) {
  for (std::vector<Prop>* props : {&scenery.sun, &scenery.landmarks, &scenery.floating, &scenery.tall, &scenery.low}) {
    std::erase_if(*props, [&](const Prop& prop) { return std::ranges::find(names, prop.name) != names.end(); });
  }
  return scenery;
}

Rect standing_box(const Prop& prop, Point foot, double height) {
  const double width = height * prop.aspect;
  return {foot.x - width / 2, foot.y - height, width, height};
}

void draw_plate(Pen& pen, const Rect& box, Colour edge) {
  const auto path = shared(Path::rectangle(box, std::min(0.25 * box.height, 22.0)));
  pen.line_art({path, {}, 1, kWhite});
  pen.line_art({path, {}, 1, pen.black_ink() ? Stroke{kBlack, 1.2} : Stroke{edge, 2}});
}

void draw_landscape(Pen& pen, const Landscape& landscape, Random random) {
  const PropPlacer placer(landscape, pen.black_ink(), random.branch(1));
  const auto draw = [&](const PlacedProp& placed) {
    // Finer lines than the hero's keep scenery in the background.
    draw_picture(pen, placed.prop->drawing, placed.box, {.mirrored = placed.mirrored, .line = kSceneryLine});
  };
  Group group = pen.record([&] {
    draw_sky(pen, landscape, random);
    for (const PlacedProp& placed : placer.floating()) {
      if (landscape.scenery.world == World::land) draw(placed);
    }
    draw_terrain(pen, landscape, random);
    draw_specks(
        pen, landscape, [&](const Rect& box) { return placer.has_room(box, 0); }, random);
    for (const PlacedProp& placed : placer.floating()) {
      if (landscape.scenery.world != World::land) draw(placed);
    }
    for (const PlacedProp& placed : placer.standing()) {
      if (placed.box.bottom() > landscape.horizon + 17 * landscape.stage.scale())
        draw_shadow(pen, landscape.light, placed.box.inset(0.1 * placed.box.width, 0));
      draw(placed);
    }
    if (!pen.black_ink()) return;
    for (const PlacedProp& character : landscape.characters) {
      const double halo = std::min(kHaloShare * character.box.height, kWidestHalo);
      draw_silhouette(pen, character.prop->drawing, character.box, kWhite, halo, character.mirrored);
    }
  });
  const Stage& stage = landscape.stage;
  const Path edge = Path::rectangle(stage.box, stage.bleeds ? 0 : std::min(16.0, 20 * stage.scale()));
  group.clip = edge;
  group.bleeds = stage.bleeds;
  pen.add(std::move(group));
  if (pen.black_ink() && !stage.bleeds) pen.line_art({shared(edge), {}, 1, Stroke{kBlack, 1.2}});
}

}  // namespace mazebook::layout
