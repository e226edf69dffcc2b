#include "render/fonts.hpp"

#include <fmt/format.h>
#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#include <map>

#include "base/embedded.hpp"
#include "base/files.hpp"
#include "base/platform/nameless_file.hpp"
#include "base/text.hpp"
#include "base/truncation.hpp"
#include "render/handles.hpp"

namespace mazebook::render {

std::span<const EmbeddedFile> font_files();

namespace {

// Text is shaped at this size and scaled, so that Pango's whole-number units cost no precision and each font is loaded
// at one size.
constexpr double kShapingSize = 100;

InputError not_a_font(const Asset& font) {
  return InputError(fmt::format("{} is damaged, or is not a font", font.name), "give a TrueType or OpenType file.");
}

/// Pango 1.50 reads fonts by path alone, and Cairo remembers them by it. So each becomes a nameless file that lasts as
/// long as the program.
std::string path_of(const Asset& font, const FileSource& source) {
  static std::map<std::string, NamelessFile> files;
  if (font.built_in)
    return files.try_emplace(font.name, find_embedded(font_files(), font.name).value()).first->second.path();
  const std::string bytes = source.read(font.name, kLargestFontFile);
  if (is_cut_short(bytes)) throw not_a_font(font);
  return files.try_emplace(sha256(bytes), bytes).first->second.path();
}

/// One font in a font map of its own, so that nothing can fall back to another.
class Face {
 public:
  Face(const Asset& font, const FileSource& source) {
    const Handle<FcConfig, FcConfigDestroy> config(FcConfigCreate());
    const std::string path = path_of(font, source);
    FcConfigAppFontAddFile(config.get(), reinterpret_cast<const FcChar8*>(path.c_str()));
    const FcFontSet* found = FcConfigGetFonts(config.get(), FcSetApplication);
    if (found == nullptr || found->nfont == 0) throw not_a_font(font);
    const auto has = [&](const char* property) {
      FcBool value = FcFalse;
      return FcPatternGetBool(found->fonts[0], property, 0, &value) == FcResultMatch && value == FcTrue;
    };
    if (found->nfont > 1 || has(FC_VARIABLE) || has(FC_COLOR) || !has(FC_OUTLINE)) {
      throw InputError(
          fmt::format("{} is a variable, colour or bitmap font, or a collection, and would not print reliably",
                      font.name),
          "use a static .ttf or .otf of one weight; font downloads often have them in a folder named static.");
    }

    const GHandle<PangoFontMap> map(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map.get()), config.get());
    context_.reset(pango_font_map_create_context(map.get()));
    pango_context_set_language(context_.get(), pango_language_from_string("en"));  // And not the locale's.
    pango_context_set_round_glyph_positions(context_.get(), FALSE);
    const Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context_.get(), options.get());
    const Handle<PangoFontDescription, pango_font_description_free> description(
        pango_fc_font_description_from_pattern(found->fonts[0], FALSE));
    pango_font_description_set_absolute_size(description.get(), kShapingSize * PANGO_SCALE);
    pango_context_set_font_description(context_.get(), description.get());
  }

  [[nodiscard]] GHandle<PangoLayout> shape(const TextRun& run) const {
    constexpr std::array kAlignments{PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER, PANGO_ALIGN_RIGHT};
    GHandle<PangoLayout> layout(pango_layout_new(context_.get()));
    const Handle<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
    // Lining figures suit numbers that stand alone, and text without ligatures can be searched.
    pango_attr_list_insert(attributes.get(), pango_attr_font_features_new("lnum=1,liga=0"));
    pango_attr_list_insert(attributes.get(), pango_attr_insert_hyphens_new(FALSE));
    pango_attr_list_insert(attributes.get(),
                           pango_attr_line_height_new_absolute(pango_units_from_double(run.leading * kShapingSize)));
    if (run.tracking != 0)
      pango_attr_list_insert(attributes.get(),
                             pango_attr_letter_spacing_new(pango_units_from_double(run.tracking * kShapingSize)));
    pango_layout_set_attributes(layout.get(), attributes.get());
    if (run.width > 0)
      pango_layout_set_width(layout.get(), static_cast<int>(run.width / run.size * kShapingSize * PANGO_SCALE));
    pango_layout_set_wrap(layout.get(), run.breaks_words ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD);
    pango_layout_set_alignment(layout.get(), kAlignments[static_cast<int>(run.align)]);
    pango_layout_set_text(layout.get(), run.text.data(), static_cast<int>(run.text.size()));
    return layout;
  }

 private:
  GHandle<PangoContext> context_;
};

std::optional<char32_t> first_missing_character(PangoLayout* layout) {
  for (const GSList* line = pango_layout_get_lines_readonly(layout); line != nullptr; line = line->next) {
    for (const GSList* run = static_cast<PangoLayoutLine*>(line->data)->runs; run != nullptr; run = run->next) {
      const PangoGlyphString* glyphs = static_cast<PangoGlyphItem*>(run->data)->glyphs;
      for (int i = 0; i < glyphs->num_glyphs; ++i) {
        const PangoGlyph glyph = glyphs->glyphs[i].glyph;
        if ((glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0) return glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
      }
    }
  }
  return std::nullopt;
}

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

  Files source;
  std::map<Asset, Face> faces;
  std::map<std::string, Shaped> shaped;

  const Shaped& shape(const TextRun& run) {
    std::string key = fmt::format("{} {} {} {} {}", run.tracking, run.leading, run.width / run.size,
                                  static_cast<int>(run.align), run.breaks_words);
    for (const Asset& font : *run.font) key.append(1, '\0').append(font.name);
    key.append(2, '\0').append(run.text);
    if (const auto found = shaped.find(key); found != shaped.end()) return found->second;

    const auto lock = lock_glyph_cache();
    char32_t missing = 0;
    for (const Asset& font : *run.font) {
      GHandle<PangoLayout> layout = faces.try_emplace(font, font, *source).first->second.shape(run);
      if (const auto character = first_missing_character(layout.get())) {
        missing = *character;
        continue;
      }
      PangoRectangle ink;
      PangoRectangle box;
      pango_layout_get_extents(layout.get(), &ink, &box);
      const auto rect = [](const PangoRectangle& in) {
        return Rect{pango_units_to_double(in.x), pango_units_to_double(in.y), pango_units_to_double(in.width),
                    pango_units_to_double(in.height)};
      };
      const TextMetrics metrics{rect(box), rect(ink), pango_units_to_double(pango_layout_get_baseline(layout.get())),
                                parts_a_word(layout.get(), run.text)};
      return shaped[key] = {std::move(layout), metrics};
    }
    throw InputError(fmt::format("the font {} has no character {}, which is in {}", run.font->back().name,
                                 describe_character(missing), in_quotes(run.text)),
                     R"(remove it, or name a font file that has it under "fonts" in a template.)", {},
                     {{Remedy::Action::copy_template}});
  }
};

void shut_out_system_fonts() {
  static std::once_flag done;
  std::call_once(done, [] {
    const Handle<FcConfig, FcConfigDestroy> empty(FcConfigCreate());
    FcConfigSetCurrent(empty.get());
  });
}

Typesetter::Typesetter(Files source) : state_(std::make_unique<State>(State{std::move(source)})) {
  shut_out_system_fonts();
}

Typesetter::~Typesetter() {
  const auto lock = lock_glyph_cache();
  state_.reset();
}

TextMetrics Typesetter::measure(const TextRun& run) {
  const TextMetrics& metrics = state_->shape(run).metrics;
  const double scale = run.size / kShapingSize;
  const auto scaled = [&](const Rect& box) {
    return Rect{box.x * scale, box.y * scale, box.width * scale, box.height * scale};
  };
  return {scaled(metrics.box), scaled(metrics.ink), metrics.baseline * scale, metrics.parts_a_word};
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
