#include "render/type/fallback.hpp"

#include <hb.h>

#include "art/gallery.hpp"
#include "base/text.hpp"
#include "spec/book.hpp"
#include "spec/scripts.hpp"

namespace mazebook::render {
namespace {

/// What a reader takes for one character, such as a letter with its accents.
struct Cluster {
  TextPiece piece;
  std::u32string visible;  ///< Without joiners, variation selectors and line breaks, which need no glyph.
  std::string script;      ///< Its code in ISO 15924. It is empty for digits, punctuation and symbols.
};

std::string script_code(char32_t character) {
  const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
  if (script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN) return {};
  std::string code(4, ' ');
  hb_tag_to_string(hb_script_to_iso15924_tag(script), code.data());
  return code;
}

std::vector<Cluster> clusters_of(const std::string& text) {
  const std::u32string characters = characters_of(text);
  std::vector<PangoLogAttr> breaks(characters.size() + 1);
  pango_get_log_attrs(text.data(), static_cast<int>(text.size()), -1, pango_language_from_string("en"), breaks.data(),
                      static_cast<int>(breaks.size()));
  std::vector<Cluster> clusters;
  unsigned offset = 0;
  for (std::size_t i = 0; i < characters.size(); ++i) {
    const char32_t character = characters[i];
    if (i == 0 || breaks[i].is_cursor_position != 0) clusters.push_back({{offset}, {}, script_code(character)});
    offset += utf8(character).size();
    clusters.back().piece.end = offset;
    const bool selects_variation = character >= 0xFE00 && character <= 0xFE0F;
    if (g_unichar_isprint(character) != 0 || g_unichar_isdefined(character) == 0) {
      if (!selects_variation) clusters.back().visible += character;
    }
  }
  return clusters;
}

/// Null if the gallery has none. A skin tone, which it lacks, is left out.
const GalleryPicture* picture_of(const Cluster& cluster, const std::string& text) {
  if (!cluster.script.empty() || cluster.piece.end - cluster.piece.start < 3) return nullptr;
  std::string emoji;
  for (const char32_t character :
       characters_of(text.substr(cluster.piece.start, cluster.piece.end - cluster.piece.start))) {
    if (character < 0x1F3FB || character > 0x1F3FF) emoji += utf8(character);
  }
  const GalleryPicture* picture = find_picture(emoji);
  return picture != nullptr && !picture->emoji.empty() ? picture : nullptr;
}

std::vector<InlinePicture> pictures_in(PangoLayout* layout, const std::vector<TextPiece>& pieces) {
  std::vector<InlinePicture> pictures;
  const Handle<PangoLayoutIter, pango_layout_iter_free> runs(pango_layout_get_iter(layout));
  for (bool more = true; more; more = pango_layout_iter_next_run(runs.get()) != 0) {
    const PangoLayoutRun* run = pango_layout_iter_get_run_readonly(runs.get());
    if (run == nullptr) continue;
    const auto piece = std::ranges::find(pieces, static_cast<unsigned>(run->item->offset), &TextPiece::start);
    if (piece == pieces.end() || piece->picture.empty()) continue;
    PangoRectangle ink;
    pango_layout_iter_get_run_extents(runs.get(), &ink, nullptr);
    pictures.push_back({piece->picture, rect_of(ink)});
  }
  return pictures;
}

InputError no_font_has(char32_t character, const TextRun& run) {
  const Message message =
      phrase("render.missing_character", {{"character", as_character(character)}, {"text", run.text}});
  const std::string code = script_code(character);
  const Script* script = code.empty() ? nullptr : script_with_code(code);
  const Remedy removal{Remedy::Action::remove_text, {}, utf8(character)};
  if (script == nullptr || std::ranges::count(*run.font, script->name, &Font::name) > 0) {
    return InputError(message, phrase("render.remove_character"), {}, {removal, {Remedy::Action::copy_template}});
  }
  return InputError(message,
                    phrase(code == "Hani" ? "render.add_han_script" : "render.add_script",
                           {{"package", script->package()}, {"script", as_choice(script->name)}}),
                    {}, {{Remedy::Action::add, Book::name_of(&Book::scripts), to_compact_text(script->name)}, removal});
}

}  // namespace

const Shaper& FontSetter::shaper_of(const FontChoices& fonts) {
  return shapers_.try_emplace(fonts, fonts, *source_).first->second;
}

std::optional<Font> FontSetter::first_with(const FontChoices& fonts, std::u32string_view characters) {
  for (const Font& font : fonts) {
    const Shaper& shaper = shaper_of({font});
    if (std::ranges::all_of(characters, [&](char32_t character) { return shaper.has(character); })) return font;
  }
  return std::nullopt;
}

SetText FontSetter::set(const TextRun& run) {
  for (const Font& font : *run.font) {
    // A script's font is for its own letters, and not for a whole text that merely has a symbol in it.
    if (font.built_in && script_named(font.name) != nullptr) continue;
    GHandle<PangoLayout> layout = shaper_of({font}).shape(run);
    if (!first_missing_character(layout.get())) return {std::move(layout)};
  }
  return set_piecemeal(run);
}

SetText FontSetter::set_piecemeal(const TextRun& run) {
  FontChoices offered = *run.font;
  offered.insert(offered.end(), {"lato", "symbols"});
  std::vector<Cluster> clusters = clusters_of(run.text);

  // The letters of one script keep to one font, so that no word changes its face in the middle.
  std::map<std::string, std::u32string> letters;
  for (const Cluster& cluster : clusters) letters[cluster.script] += cluster.visible;
  letters.erase("");
  std::map<std::string, FontChoices> order;
  FontChoices for_signs = offered;
  for (const auto& script : letters) {
    FontChoices& fonts = order[script.first] = offered;
    const std::optional<Font> whole = first_with(offered, script.second);
    if (!whole) continue;
    fonts.insert(fonts.begin(), *whole);
    if (letters.size() == 1 || script.first == "Latn") for_signs.insert(for_signs.begin(), *whole);
  }
  order[""] = for_signs;

  FontChoices used;
  std::vector<TextPiece> pieces;
  for (Cluster& cluster : clusters) {
    const FontChoices& fonts = order[cluster.script];
    std::optional<Font> font = first_with(fonts, cluster.visible);
    // The font of symbols has a few of the emoji too, but they would not match the rest.
    if (!font || (font->name == "symbols" && cluster.visible >= U"\U0001F000")) {
      if (const GalleryPicture* picture = picture_of(cluster, run.text)) {
        cluster.piece.picture = picture->name;
        font = for_signs.front();
      }
    }
    if (!font) font = first_with(fonts, cluster.visible.substr(0, 1));
    // It is large, so it is read only when nothing else will do.
    if (!font && cluster.visible.front() >= U'\u2E80') font = first_with({"cjk"}, cluster.visible);
    if (!font) throw no_font_has(cluster.visible.front(), run);
    cluster.piece.font = std::ranges::find(used, *font) - used.begin();
    if (cluster.piece.font == used.size()) used.push_back(*font);
    if (!pieces.empty() && pieces.back().font == cluster.piece.font && pieces.back().picture.empty() &&
        cluster.piece.picture.empty()) {
      pieces.back().end = cluster.piece.end;
    } else {
      pieces.push_back(cluster.piece);
    }
  }
  if (used.empty()) used.push_back(offered.front());

  GHandle<PangoLayout> layout = shaper_of(used).shape(run, pieces);
  if (const auto missing = first_missing_character(layout.get())) throw no_font_has(*missing, run);
  std::vector<InlinePicture> pictures = pictures_in(layout.get(), pieces);
  return {std::move(layout), std::move(pictures)};
}

}  // namespace mazebook::render
