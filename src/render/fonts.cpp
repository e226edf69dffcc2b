#include "render/fonts.hpp"

#include <fmt/format.h>
#include <pango/pangocairo.h>

#include <unordered_map>

#include "base/text.hpp"
#include "render/type/fallback.hpp"

namespace mazebook::render {
namespace {

bool parts_a_word(PangoLayout* layout, const std::string& text) {
  for (const GSList* line = pango_layout_get_lines_readonly(layout); line != nullptr; line = line->next) {
    const int start = static_cast<PangoLayoutLine*>(line->data)->start_index;
    if (start > 0 && text[start - 1] != ' ' && text[start - 1] != '\n') return true;
  }
  return false;
}

}  // namespace

struct Typesetter::State {
  struct Shaped {
    GHandle<PangoLayout> layout;
    TextMetrics metrics;  // At kShapingSize.
  };

  FontSetter setter;
  std::unordered_map<std::string, Shaped> shaped;

  const Shaped& shape(const TextRun& run) {
    std::string key = fmt::format("{} {} {} {} {}", run.tracking, run.leading, run.width / run.size,
                                  static_cast<int>(run.align), run.breaks_words);
    for (const Font& font : *run.font)
      key.append(1, '\0').append(font.name).append(std::to_string(font.weight)).append(font.face);
    key.append(2, '\0').append(run.text);
    const auto lock = lock_glyph_cache();
    if (const auto found = shaped.find(key); found != shaped.end()) return found->second;

    auto [layout, pictures] = setter.set(run);
    PangoRectangle ink;
    PangoRectangle box;
    pango_layout_get_extents(layout.get(), &ink, &box);
    const TextMetrics metrics{rect_of(box), rect_of(ink),
                              pango_units_to_double(pango_layout_get_baseline(layout.get())),
                              parts_a_word(layout.get(), run.text), std::move(pictures)};
    return shaped[key] = {std::move(layout), metrics};
  }
};

void shut_out_system_fonts() {
  static std::once_flag done;
  std::call_once(done, [] {
    const Handle<FcConfig, FcConfigDestroy> empty(FcConfigCreate());
    FcConfigSetCurrent(empty.get());
  });
}

Typesetter::Typesetter(Files source) : state_(std::make_unique<State>(State{FontSetter(std::move(source))})) {
  shut_out_system_fonts();
}

Typesetter::~Typesetter() {
  const auto lock = lock_glyph_cache();
  state_.reset();
}

void Typesetter::forget_texts() {
  const auto lock = lock_glyph_cache();
  state_->shaped.clear();
}

TextMetrics Typesetter::measure(const TextRun& run) {
  const TextMetrics& metrics = state_->shape(run).metrics;
  const double scale = run.size / kShapingSize;
  const auto scaled = [&](const Rect& box) {
    return Rect{box.x * scale, box.y * scale, box.width * scale, box.height * scale};
  };
  TextMetrics result{scaled(metrics.box), scaled(metrics.ink), metrics.baseline * scale, metrics.parts_a_word};
  for (const InlinePicture& picture : metrics.pictures) result.pictures.push_back({picture.name, scaled(picture.box)});
  return result;
}

Path Typesetter::outline(const TextRun& run) {
  const auto lock = lock_glyph_cache();
  const Surface surface(cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nullptr));
  const Context context(cairo_create(surface.get()));
  pango_cairo_layout_path(context.get(), state_->shape(run).layout.get());
  const Handle<cairo_path_t, cairo_path_destroy> traced(cairo_copy_path(context.get()));
  require(traced->status);

  // In the order of Cairo's own verbs.
  constexpr std::array kVerbs{Path::Verb::move, Path::Verb::line, Path::Verb::curve, Path::Verb::close};
  Path path;
  for (int i = 0; i < traced->num_data; i += traced->data[i].header.length) {
    const cairo_path_data_t* element = &traced->data[i];
    const int next = i + element->header.length;
    // Cairo moves back to the start of each part that it closes.
    if (element->header.type == CAIRO_PATH_MOVE_TO &&
        (next == traced->num_data || traced->data[next].header.type == CAIRO_PATH_MOVE_TO))
      continue;
    path.verbs.push_back(kVerbs[element->header.type]);
    for (int point = 1; point <= Path::point_count(path.verbs.back()); ++point)
      path.points.push_back(Point{element[point].point.x, element[point].point.y} * (run.size / kShapingSize));
  }
  return path;
}

bool Typesetter::has_every_character(const Font& font, const std::string& text) {
  const auto lock = lock_glyph_cache();
  return state_->setter.first_with({font}, characters_of(replaced(text, "\n", " "))).has_value();
}

void Typesetter::draw(cairo_t* context, const TextRun& run) {
  const auto lock = lock_glyph_cache();
  cairo_save(context);
  cairo_scale(context, run.size / kShapingSize, run.size / kShapingSize);
  cairo_move_to(context, 0, 0);
  pango_cairo_show_layout(context, state_->shape(run).layout.get());
  cairo_restore(context);
  cairo_new_path(context);
}

}  // namespace mazebook::render
