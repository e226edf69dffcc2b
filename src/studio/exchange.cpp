#include "studio/exchange.hpp"

#include <fmt/format.h>

#include <charconv>

#include "base/text.hpp"

namespace mazebook::studio {
namespace {

constexpr std::string_view kFormSource = "the form";

/// Null for one that only a command line can use.
Json action_name(Remedy::Action action) {
  switch (action) {
    case Remedy::Action::set: return "set";
    case Remedy::Action::add: return "add";
    case Remedy::Action::remove_text: return "remove_text";
    case Remedy::Action::change_format: return "change_format";
    case Remedy::Action::fit_pages: return "fit_pages";
    default: return {};
  }
}

Json problem_of(const Diagnostic& diagnostic) {
  const Place& place = diagnostic.place;
  const std::string file = place.source && place.source->name != kFormSource ? place.source->name : "";
  const bool of_names = file == kClassListName;
  Json problem =
      Json::object({{"severity", diagnostic.severity == Severity::error ? "error" : "warning"},
                    {"key", file.empty() ? place.key : std::string(of_names ? kNamesKey : "")},
                    {"message", file.empty() || of_names ? diagnostic.message.english()
                                                         : fmt::format("{}: {}", file, diagnostic.message.english())},
                    {"hint", diagnostic.hint.english()},
                    {"file", file},
                    {"remedies", Json::list()}});
  for (const Remedy& remedy : diagnostic.remedies) {
    if (!action_name(remedy.action).is_null()) problem.member("remedies").items.push_back(remedy_to_json(remedy));
  }
  return problem;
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

Json Request::read(const std::string& name, const Form& form) const {
  if (text(name).empty()) return {};
  Diagnostics diagnostics;
  Json value = form.read(text(name), {diagnostics, {}, name});
  diagnostics.stop_if_failed();
  return value;
}

Json Request::spec() const {
  Json spec = parse_json(std::string(kFormSource), body);
  if (!spec.is(Json::Kind::object)) throw InputError("a spec is an object in { }");
  return spec;
}

Order Request::order() const {
  Order order{spec()};
  order.names = trimmed(order.spec[kNamesKey].text).empty() ? "" : order.spec[kNamesKey].text;
  order.spec.erase(kNamesKey);
  return order;
}

Reply json_reply(const Json& value, Status status) { return {"application/json", to_compact_text(value), status}; }

Json remedy_to_json(const Remedy& remedy) {
  const bool is_json = remedy.action != Remedy::Action::remove_text && !remedy.value.empty();
  return Json::object({{"action", action_name(remedy.action)},
                       {"key", remedy.key},
                       {"value", is_json ? parse_json({}, remedy.value) : Json(remedy.value)}});
}

Json problems_to_json(const std::vector<Diagnostic>& diagnostics) {
  Json problems = Json::list();
  for (const Diagnostic& diagnostic : diagnostics) problems.items.push_back(problem_of(diagnostic));
  return problems;
}

Reply problem_reply(const std::vector<Diagnostic>& diagnostics, Status status) {
  return json_reply(Json::object({{"problems", problems_to_json(diagnostics)}}), status);
}

}  // namespace mazebook::studio
