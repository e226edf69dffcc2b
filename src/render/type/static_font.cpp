#include "render/type/static_font.hpp"

#include <hb-ot.h>
#include <hb-subset.h>

#include "base/text.hpp"
#include "render/handles.hpp"

namespace mazebook::render {
namespace {

using HbBlob = Handle<hb_blob_t, hb_blob_destroy>;
using HbFace = Handle<hb_face_t, hb_face_destroy>;

constexpr unsigned kMostFaces = 200;

HbBlob blob_of(std::string_view bytes) {
  return HbBlob(hb_blob_create(bytes.data(), bytes.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr));
}

std::string bytes_of_face(hb_face_t* face) {
  const HbBlob blob(hb_face_reference_blob(face));
  unsigned size = 0;
  const char* data = hb_blob_get_data(blob.get(), &size);
  return size == 0 ? "" : std::string(data, size);
}

std::string name_entry(hb_face_t* face, hb_ot_name_id_t id) {
  unsigned size = hb_ot_name_get_utf8(face, id, HB_LANGUAGE_INVALID, nullptr, nullptr) + 1;
  std::string text(size, '\0');
  hb_ot_name_get_utf8(face, id, HB_LANGUAGE_INVALID, &size, text.data());
  text.resize(size);
  return text;
}

std::vector<hb_tag_t> tables_of(hb_face_t* face) {
  unsigned count = hb_face_get_table_tags(face, 0, nullptr, nullptr);
  std::vector<hb_tag_t> tags(count);
  hb_face_get_table_tags(face, 0, &count, tags.data());
  return tags;
}

/// By its name, or else the upright one nearest to the weight.
HbFace chosen_face(hb_blob_t* blob, const Font& font) {
  const float weight = static_cast<float>(font.weight > 0 ? font.weight : kRegularWeight);
  std::vector<std::string> names;
  HbFace best;
  float nearest = 0;
  for (unsigned index = 0; index < std::min(hb_face_count(blob), kMostFaces); ++index) {
    HbFace face(hb_face_create(blob, index));
    names.push_back(name_entry(face.get(), HB_OT_NAME_ID_FULL_NAME));
    const auto is_asked = [&](const std::string& name) { return plain_lowercase(name) == plain_lowercase(font.face); };
    if (!font.face.empty() && is_asked(names.back())) return face;
    if (!font.face.empty() && !is_asked(name_entry(face.get(), HB_OT_NAME_ID_FONT_FAMILY))) continue;
    const Handle<hb_font_t, hb_font_destroy> styled(hb_font_create(face.get()));
    const float apart = std::abs(hb_style_get_value(styled.get(), HB_STYLE_TAG_WEIGHT) - weight) +
                        1000 * hb_style_get_value(styled.get(), HB_STYLE_TAG_ITALIC);
    if (best && apart >= nearest) continue;
    best = std::move(face);
    nearest = apart;
  }
  if (!best) {
    throw InputError(phrase("render.no_such_face", {{"font", as_file(font.name)}, {"face", font.face}}),
                     phrase("render.faces_are", {{"faces", names}}));
  }
  return best;
}

std::string face_alone(hb_face_t* face) {
  const HbFace builder(hb_face_builder_create());
  for (const hb_tag_t tag : tables_of(face))
    hb_face_builder_add_table(builder.get(), tag, HbBlob(hb_face_reference_table(face, tag)).get());
  return bytes_of_face(builder.get());
}

/// Every axis but the weight stays at its default.
std::string instance_of(hb_face_t* face, const Font& font) {
  const Handle<hb_subset_input_t, hb_subset_input_destroy> input(hb_subset_input_create_or_fail());
  for (const hb_subset_sets_t kept : {HB_SUBSET_SETS_UNICODE, HB_SUBSET_SETS_LAYOUT_FEATURE_TAG}) {
    hb_set_clear(hb_subset_input_set(input.get(), kept));
    hb_set_invert(hb_subset_input_set(input.get(), kept));
  }
  hb_subset_input_set_flags(input.get(), HB_SUBSET_FLAGS_NO_HINTING);

  unsigned count = hb_ot_var_get_axis_count(face);
  std::vector<hb_ot_var_axis_info_t> axes(count);
  hb_ot_var_get_axis_infos(face, 0, &count, axes.data());
  for (const hb_ot_var_axis_info_t& axis : axes) {
    float value = axis.default_value;
    if (axis.tag == HB_OT_TAG_VAR_AXIS_WEIGHT) {
      // A font's own default is often its thinnest.
      const float wanted = static_cast<float>(font.weight > 0 ? font.weight : kRegularWeight);
      value = std::clamp(wanted, axis.min_value, axis.max_value);
      if (font.weight > 0 && value != wanted) {
        throw InputError(phrase("render.no_such_weight", {{"font", as_file(font.name)}, {"weight", font.weight}}),
                         phrase("render.weights_are", {{"least", axis.min_value}, {"most", axis.max_value}}));
      }
    }
    hb_subset_input_pin_axis_location(input.get(), face, axis.tag, value);
  }

  // HarfBuzz 6 makes instances of TrueType outlines alone.
  const std::vector<hb_tag_t> tables = tables_of(face);
  const bool true_type = std::ranges::count(tables, HB_TAG('g', 'l', 'y', 'f')) > 0;
  const HbFace instance(true_type ? hb_subset_or_fail(face, input.get()) : nullptr);
  if (!instance) {
    throw InputError(
        phrase(true_type ? "render.damaged_variable_font" : "render.cff2_font", {{"font", as_file(font.name)}}),
        phrase("render.use_static_font"));
  }
  return bytes_of_face(instance.get());
}

}  // namespace

std::string static_font(std::string_view bytes, const Font& font) {
  const HbBlob blob = blob_of(bytes);
  if (hb_face_count(blob.get()) == 0) return std::string(bytes);
  const HbFace face = chosen_face(blob.get(), font);
  if (hb_ot_var_has_data(face.get()) != 0) return instance_of(face.get(), font);

  const Handle<hb_font_t, hb_font_destroy> styled(hb_font_create(face.get()));
  const float weight = hb_style_get_value(styled.get(), HB_STYLE_TAG_WEIGHT);
  if (font.weight > 0 && std::abs(weight - static_cast<float>(font.weight)) > 50) {
    throw InputError(
        phrase("render.nearest_weight", {{"font", as_file(font.name)}, {"weight", font.weight}, {"nearest", weight}}),
        phrase("render.name_weight_file"));
  }
  return bytes.starts_with("ttcf") ? face_alone(face.get()) : std::string(bytes);
}

bool may_be_embedded(std::string_view bytes, const Font& font) {
  // OpenType's fsType. In old fonts bits 1 to 3 go together, and the least strict of them holds. Cairo always embeds a
  // subset of the outlines.
  constexpr std::size_t kFsTypeAt = 8;
  constexpr unsigned kUsage = 0xE;
  constexpr unsigned kRestricted = 0x2;
  constexpr unsigned kNoSubsetOrOutlines = 0x300;
  const HbBlob blob = blob_of(bytes);
  if (hb_face_count(blob.get()) == 0) return true;
  const HbBlob table(hb_face_reference_table(chosen_face(blob.get(), font).get(), HB_TAG('O', 'S', '/', '2')));
  unsigned size = 0;
  const auto* data = reinterpret_cast<const unsigned char*>(hb_blob_get_data(table.get(), &size));
  if (size < kFsTypeAt + 2) return true;
  const unsigned flags = data[kFsTypeAt] << 8 | data[kFsTypeAt + 1];
  return (flags & kUsage) != kRestricted && (flags & kNoSubsetOrOutlines) == 0;
}

std::string notice_of_font(std::string_view bytes) {
  const HbFace face(hb_face_create(blob_of(bytes).get(), 0));
  std::vector<std::string> lines;
  for (const hb_ot_name_id_t id :
       {HB_OT_NAME_ID_FULL_NAME, HB_OT_NAME_ID_COPYRIGHT, HB_OT_NAME_ID_LICENSE, HB_OT_NAME_ID_LICENSE_URL}) {
    std::string line = trimmed(replaced(name_entry(face.get(), id), "\r", ""));
    if (!line.empty()) lines.push_back(std::move(line));
  }
  return joined(lines, "\n");
}

}  // namespace mazebook::render
