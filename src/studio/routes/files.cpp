#include "publish/presets.hpp"
#include "spec/keys.hpp"
#include "studio/routes.hpp"

namespace mazebook::studio {

Reply open_spec(ServerState& state, const Request& /*request*/) {
  Json presets = Json::object();
  for (const std::string& name : preset_names()) presets.set(name, parse_json(name, preset_text(name)));
  const SpecFile::Opened opened = state.file.open();
  return json_reply(Json::object({{"file", state.file.path().filename().string()},
                                  {"version", opened.version},
                                  {"spec", opened.spec},
                                  {"schema", spec_form().schema},
                                  {"presets", presets}}));
}

Reply save_spec(ServerState& state, const Request& request) {
  constexpr std::array kOutcomeNames{"saved", "changed", "comments"};
  const SpecFile::Saved saved = state.file.save(request.spec(), request.text("version"), request.flag("drop_comments"));
  return json_reply(
      Json::object({{"outcome", kOutcomeNames[static_cast<int>(saved.outcome)]}, {"version", saved.version}}));
}

Reply add_picture(ServerState& state, const Request& request) {
  const Job job(state.workload, Job::Kind::picture);
  return json_reply(Json::object({{"name", state.file.folder()->add_picture(request.text("name"), request.body)}}));
}

}  // namespace mazebook::studio
