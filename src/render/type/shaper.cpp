#include "render/type/shaper.hpp"

#include <fmt/format.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#include "render/type/font_store.hpp"

namespace mazebook::render {
namespace {

/// Adds a font under a family name of its own, since two files may claim the same one.
FcPattern* add_font(FcConfig* config, const Font& font, const FileSource& source, int position) {
  FcConfigAppFontAddFile(config, reinterpret_cast<const FcChar8*>(path_of_font(font, source).c_str()));
  const FcFontSet* found = FcConfigGetFonts(config, FcSetApplication);
  if (found == nullptr || found->nfont != position + 1) throw not_a_font(font);
  FcPattern* pattern = found->fonts[position];
  const auto is = [&](const char* property) {
    FcBool value = FcFalse;
    return FcPatternGetBool(pattern, property, 0, &value) == FcResultMatch && value == FcTrue;
  };
  if (is(FC_COLOR) || !is(FC_OUTLINE)) {
    throw InputError(phrase("render.colour_font", {{"font", as_file(font.name)}}), phrase("render.use_plain_font"));
  }
  FcPatternDel(pattern, FC_FAMILY);
  FcPatternAddString(pattern, FC_FAMILY, reinterpret_cast<const FcChar8*>(fmt::format("font{}", position).c_str()));
  return pattern;
}

PangoAttribute* room_for_picture() {
  const auto units = [](double share) { return pango_units_from_double(share * kShapingSize); };
  const PangoRectangle ink{units(0.05), units(-0.85), units(1), units(1)};
  const PangoRectangle advance{0, ink.y, units(1.1), ink.height};
  return pango_attr_shape_new(&ink, &advance);
}

}  // namespace

Shaper::Shaper(const FontChoices& fonts, const FileSource& source) : config_(FcConfigCreate()) {
  for (const Font& font : fonts) {
    FcPattern* pattern = add_font(config_.get(), font, source, static_cast<int>(descriptions_.size()));
    descriptions_.emplace_back(pango_fc_font_description_from_pattern(pattern, FALSE));
    pango_font_description_set_absolute_size(descriptions_.back().get(), kShapingSize * PANGO_SCALE);
  }
  const GHandle<PangoFontMap> map(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
  pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map.get()), config_.get());
  context_.reset(pango_font_map_create_context(map.get()));
  pango_context_set_language(context_.get(), pango_language_from_string("en"));  // And not the locale's.
  pango_context_set_round_glyph_positions(context_.get(), FALSE);
  const Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context_.get(), options.get());
  pango_context_set_font_description(context_.get(), descriptions_.front().get());
}

bool Shaper::has(char32_t character) const {
  FcCharSet* characters = nullptr;
  FcPatternGetCharSet(FcConfigGetFonts(config_.get(), FcSetApplication)->fonts[0], FC_CHARSET, 0, &characters);
  return FcCharSetHasChar(characters, character) == FcTrue;
}

GHandle<PangoLayout> Shaper::shape(const TextRun& run, const std::vector<TextPiece>& pieces) const {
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
  if (!pieces.empty()) pango_attr_list_insert(attributes.get(), pango_attr_fallback_new(FALSE));
  for (const TextPiece& piece : pieces) {
    const auto apply = [&](PangoAttribute* attribute, unsigned start) {
      attribute->start_index = start;
      attribute->end_index = piece.end;
      pango_attr_list_insert(attributes.get(), attribute);
    };
    apply(pango_attr_font_desc_new(descriptions_[piece.font].get()), piece.start);
    if (piece.picture.empty()) continue;
    // Pango leaves the room for every character, and an emoji may be several.
    const PangoRectangle none{};
    apply(room_for_picture(), piece.start);
    const auto rest = static_cast<unsigned>(g_utf8_next_char(&run.text[piece.start]) - run.text.data());
    if (rest < piece.end) apply(pango_attr_shape_new(&none, &none), rest);
  }
  pango_layout_set_attributes(layout.get(), attributes.get());
  if (run.width > 0)
    pango_layout_set_width(layout.get(), static_cast<int>(run.width / run.size * kShapingSize * PANGO_SCALE));
  pango_layout_set_wrap(layout.get(), run.breaks_words ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD);
  pango_layout_set_alignment(layout.get(), kAlignments[static_cast<int>(run.align)]);
  pango_layout_set_text(layout.get(), run.text.data(), static_cast<int>(run.text.size()));
  return layout;
}

Rect rect_of(const PangoRectangle& box) {
  return {pango_units_to_double(box.x), pango_units_to_double(box.y), pango_units_to_double(box.width),
          pango_units_to_double(box.height)};
}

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

}  // namespace mazebook::render
