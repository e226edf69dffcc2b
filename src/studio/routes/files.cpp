
#include <array>
#include <mutex>

#include "publish/presets.hpp"
#include "render/artwork.hpp"
#include "render/png_writer.hpp"
#include "spec/keys.hpp"
#include "studio/routes.hpp"

namespace mazebook::studio {
namespace {

/// The keys that a section takes from the top of the spec. The book has a template and a theme of its own.
Json inherited_keys() {
  Json names = Json::list();
  for (const AnyRow& row : Section::table().rows()) {
    const std::string& name = row.key.name;
    if (row.is(kInherited) && name != Section::name_of(&Section::look) && name != Section::name_of(&Section::theme))
      names.items.emplace_back(name);
  }
  return names;
}

Reply opened_reply(BookFile& file) {
  Json presets = Json::object();
  for (const std::string& name : preset_names()) presets.set(name, preset_spec(name));
  const BookFile::Opened opened = file.open();
  const Json manifest = file.describe_manifest();
  const char* const kind = is_project_name(opened.name) ? "project" : (manifest.is_null() ? "spec" : "manifest");
  return json_reply(Json::object({{"file", opened.name},
                                  {"kind", kind},
                                  {"version", opened.version},
                                  {"spec", opened.content.spec},
                                  {"spellings", opened.content.spellings},
                                  {"names", opened.names},
                                  {"manifest", manifest},
                                  {"format", newest_format().number},
                                  {"schema", spec_form().schema},
                                  {"inherited", inherited_keys()},
                                  {"presets", presets}}));
}

Reply stored(const Call& call, const std::string& name) {
  return json_reply(Json::object({{"name", call.file->add(name, call.request.body)}}));
}

}  // namespace

Reply open_book(Call& call) { return opened_reply(*call.file); }

Reply load_book(Call& call) {
  const std::string name = call.request.text("name");
  if (!is_plain_name(name, {".json", std::string(kProjectExtension)}))
    throw InputError(phrase("studio.not_a_book_name", {{"name", name}}), phrase("studio.choose_book"));
  // It is opened in memory first, so that no damaged file is copied into the folder.
  const auto memory = std::make_shared<MemoryWorkspace>("");
  auto file = std::make_shared<BookFile>(memory, memory->add(name, call.request.body));
  if (const std::shared_ptr<Workspace>& home = call.file->home(); home->is_lasting())
    file = std::make_shared<BookFile>(home, home->add(name, call.request.body));
  call.state.replace_file(file);
  return opened_reply(*file);
}

Reply report_version(Call& call) { return json_reply(Json::object({{"version", call.file->version()}})); }

Reply save_book(Call& call) {
  constexpr std::array kOutcomeNames{"saved", "changed", "comments", "taken"};
  const Request& request = call.request;
  const BookFile::Saved saved =
      request.has("name") ? call.file->save_as(request.order(), request.text("name"))
                          : call.file->save(request.order(), request.text("version"), request.flag("drop_comments"));
  return json_reply(Json::object(
      {{"outcome", kOutcomeNames[static_cast<int>(saved.outcome)]}, {"version", saved.version}, {"file", saved.name}}));
}

Reply add_picture(Call& call) {
  const std::string name = call.request.text("name");
  if (!is_plain_name(name, {".png", ".jpg", ".jpeg", ".webp", ".svg"})) {
    throw InputError(phrase("studio.not_a_picture_name", {{"name", name}}), phrase("studio.choose_picture"));
  }
  // One at a time, since decoding takes memory.
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  const Artwork picture(std::string(call.request.body), name);  // Throws if it is no picture.
  return stored(call, name);
}

Reply show_photo(Call& call) {
  constexpr int kShownSide = 640;
  const FileSource& source = *call.opener->source();
  const std::string name = call.request.read("name", text_form()).text;
  const std::filesystem::path file = (source.folder() / name).lexically_normal();
  source.admit(file);
  const Pixels pixels = read_pixels(source.read(file, kLargestPictureFile), name, kShownSide);
  std::vector<std::uint32_t> words(pixels.count());
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::uint8_t* rgba = &pixels.rgba[4 * i];
    for (int channel = 0; channel < 3; ++channel)
      words[i] = words[i] << 8 | (255 - (255 - rgba[channel]) * rgba[3] / 255);
  }
  return {"image/png", write_png(words.data(), pixels.width, pixels.height, 96, false, "")};
}

Reply add_document(Call& call) {
  const std::string name = call.request.text("name");
  if (!is_plain_name(name, {".pdf", ".csv", ".tsv", ".txt", ".json", ".ttf", ".otf"})) {
    throw InputError(phrase("studio.not_a_document_name", {{"name", name}}), phrase("studio.choose_document"));
  }
  return stored(call, name);
}

}  // namespace mazebook::studio
