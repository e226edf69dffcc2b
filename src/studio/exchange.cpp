#include "studio/exchange.hpp"

#include <fmt/format.h>

#include <charconv>

namespace mazebook::studio {
namespace {

constexpr std::string_view kFormSource = "the form";

std::string advice_for(const Diagnostic& diagnostic) {
  std::string advice = diagnostic.hint;
  for (const Remedy& remedy : diagnostic.remedies) {
    const char* lead = advice.empty() ? "" : " Or ";
    if (remedy.action == Remedy::Action::set) advice += fmt::format("{}set {} to {}.", lead, remedy.key, remedy.value);
    if (remedy.action == Remedy::Action::fit_pages) advice += fmt::format("{}fit it to {} pages.", lead, remedy.value);
  }
  return advice;
}

Json settings_in(const Diagnostic& diagnostic) {
  Json settings = Json::list();
  for (const Remedy& remedy : diagnostic.remedies) {
    if (remedy.action == Remedy::Action::set)
      settings.items.push_back(Json::object({{"key", remedy.key}, {"value", parse_json({}, remedy.value)}}));
  }
  return settings;
}

}  // namespace

std::string Request::text(const std::string& name) const {
  const auto found = parameters.find(name);
  return found == parameters.end() ? "" : found->second;
}

int Request::whole(const std::string& name, int least, int most) const {
  const std::string digits = text(name);
  const char* const end = digits.data() + digits.size();
  int value = 0;
  const auto parsed = std::from_chars(digits.data(), end, value);
  if (parsed.ec != std::errc() || parsed.ptr != end || value < least || value > most)
    throw Refusal(kBadRequest, fmt::format("\"{}\" must be a whole number from {} to {}", name, least, most));
  return value;
}

Json Request::spec() const {
  Json spec = parse_json(std::string(kFormSource), body);
  if (!spec.is(Json::Kind::object)) throw InputError("a spec is an object in { }");
  return spec;
}

Reply json_reply(const Json& value, Status status) { return {"application/json", to_compact_text(value), status}; }

Json problems_to_json(const std::vector<Diagnostic>& diagnostics) {
  Json problems = Json::list();
  for (const Diagnostic& diagnostic : diagnostics) {
    const Place& place = diagnostic.place;
    const bool elsewhere = place.source && place.source->name != kFormSource;
    problems.items.push_back(Json::object(
        {{"severity", diagnostic.severity == Severity::error ? "error" : "warning"},
         {"key", elsewhere ? "" : place.key},
         {"message", elsewhere ? fmt::format("{}: {}", place.source->name, diagnostic.message) : diagnostic.message},
         {"hint", advice_for(diagnostic)},
         {"remedies", settings_in(diagnostic)}}));
  }
  return problems;
}

Reply problem_reply(const std::vector<Diagnostic>& diagnostics, Status status) {
  return json_reply(Json::object({{"problems", problems_to_json(diagnostics)}}), status);
}

}  // namespace mazebook::studio
