#include <fmt/format.h>

#include <mutex>

#include "publish/presets.hpp"
#include "render/artwork.hpp"
#include "spec/keys.hpp"
#include "studio/routes.hpp"

namespace mazebook::studio {
namespace {

/// Its name, and what its PDF held. Null if none is open.
Json describe_manifest(const SpecFile& file) {
  if (file.manifest().is_null()) return {};
  Json facts = Json::object({{"file", file.given().filename().string()}});
  for (const char* key : {"part", "reprint", "edition"}) facts.set(key, file.manifest()[key]);
  return facts;
}

Reply stored(const ServerState& state, const std::string& name, const std::string& bytes) {
  return json_reply(Json::object({{"name", state.file.folder().add(name, bytes)}}));
}

}  // namespace

Reply open_spec(ServerState& state, const Request& /*request*/) {
  Json presets = Json::object();
  for (const std::string& name : preset_names()) presets.set(name, parse_json(name, preset_text(name)));
  const SpecFile::Opened opened = state.file.open();
  return json_reply(Json::object({{"file", state.file.name()},
                                  {"version", opened.version},
                                  {"spec", opened.content.spec},
                                  {"spellings", opened.content.spellings},
                                  {"manifest", describe_manifest(state.file)},
                                  {"schema", spec_form().schema},
                                  {"presets", presets}}));
}

Reply report_version(ServerState& state, const Request& /*request*/) {
  return json_reply(Json::object({{"version", state.file.version()}}));
}

Reply save_spec(ServerState& state, const Request& request) {
  constexpr std::array kOutcomeNames{"saved", "changed", "comments", "taken"};
  const SpecFile::Saved saved =
      request.parameters.contains("name")
          ? state.file.save_as(request.spec(), request.text("name"))
          : state.file.save(request.spec(), request.text("version"), request.flag("drop_comments"));
  return json_reply(
      Json::object({{"outcome", kOutcomeNames[static_cast<int>(saved.outcome)]}, {"version", saved.version}}));
}

Reply add_picture(ServerState& state, const Request& request) {
  const Job job(state.workload, Job::Kind::picture);
  const std::string name = request.text("name");
  if (!is_plain_name(name, {".png", ".jpg", ".jpeg", ".webp", ".svg"})) {
    throw InputError(fmt::format("{} is not the name of a picture", in_quotes(name)),
                     "choose a .png, .jpg, .webp or .svg file. Export a phone's HEIC photo as a JPEG first.");
  }
  // One at a time, since decoding takes memory.
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  const Artwork picture(request.body, name);  // Throws if it is no picture.
  return stored(state, name, request.body);
}

Reply add_document(ServerState& state, const Request& request) {
  const std::string name = request.text("name");
  if (!is_plain_name(name, {".pdf", ".csv", ".tsv", ".txt", ".json"}) || name == state.file.name()) {
    throw InputError(fmt::format("the studio takes no file named {}", in_quotes(name)),
                     "choose a PDF, a table saved as CSV, or a template, theme or manifest.");
  }
  return stored(state, name, request.body);
}

}  // namespace mazebook::studio
