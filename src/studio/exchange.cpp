#include "studio/exchange.hpp"
#include "input/message_json.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <charconv>
#include <memory>

#include "base/files.hpp"
#include "base/text.hpp"

namespace mazebook::studio {
namespace {

constexpr std::string_view kFormSource = "the form";
constexpr std::size_t kMostWarningsInHeader = 10;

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

Json remedy_to_json(const Remedy& remedy) {
  const bool is_json = remedy.action != Remedy::Action::remove_text && !remedy.value.empty();
  return Json::object({{"action", action_name(remedy.action)},
                       {"key", remedy.key},
                       {"value", is_json ? parse_json({}, remedy.value) : Json(remedy.value)}});
}

/// A pasted list stands where a file would, but its name is ours, and so is translated.
void name_class_list(std::vector<Argument>& arguments) {
  for (Argument& argument : arguments) {
    name_class_list(argument.items);
    if (argument.type == Argument::Type::file && argument.text == kClassListName)
      argument = {argument.name, phrase("studio.class_list")};
  }
}

/// Empty if `value`, which is at `key`, nowhere names the file.
std::string key_naming(const std::string& file, const Json& value, const std::string& key) {
  if (value.is(Json::Kind::text)) return !value.text.empty() && ('/' + file).ends_with('/' + value.text) ? key : "";
  for (std::size_t i = 0; i < value.items.size(); ++i) {
    const std::string name = value.is(Json::Kind::list) ? std::to_string(i + 1) : value.items[i].key;
    std::string found = key_naming(file, value.items[i], key.empty() ? name : fmt::format("{}.{}", key, name));
    if (!found.empty()) return found;
  }
  return {};
}

Json problem_of(const Diagnostic& diagnostic, const Json& spec) {
  const Place& place = diagnostic.place;
  const std::string file = place.source && place.source->name != kFormSource ? place.source->name : "";
  const bool of_names = file == kClassListName;
  Json problem = Json::object(
      {{"severity", diagnostic.severity == Severity::error ? "error" : "warning"},
       {"key", file.empty() ? place.key : (of_names ? std::string(kNamesKey) : key_naming(file, spec, {}))},
       {"file", file},
       {"remedies", Json::list()}});
  Message message = diagnostic.message;
  if (!file.empty() && !of_names) message = phrase("studio.in_file", {{"file", as_file(file)}, {"fault", message}});
  name_class_list(message.arguments);
  set_messages(problem, message, diagnostic.hint);
  for (const Remedy& remedy : diagnostic.remedies) {
    if (!action_name(remedy.action).is_null()) problem.member("remedies").items.push_back(remedy_to_json(remedy));
  }
  return problem;
}

Reply problem_reply(const std::vector<Diagnostic>& diagnostics, Status status, const Json& spec = {}) {
  return json_reply(Json::object({{"problems", problems_to_json(diagnostics, spec)}}), status);
}

std::string percent_encoded(const std::string& text) {
  const std::unique_ptr<char, decltype(&g_free)> escaped(g_uri_escape_string(text.c_str(), nullptr, FALSE), g_free);
  return escaped.get();
}

}  // namespace

Refusal too_large(std::size_t limit) {
  return {kTooLarge, phrase("studio.body_too_large", {{"megabytes", limit / kMegabyte}})};
}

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
    throw Refusal(kBadRequest, phrase("studio.bad_number", {{"name", name}, {"least", least}, {"most", most}}));
  return value;
}

Json Request::read(const std::string& name, const Form& form) const {
  if (text(name).empty()) return {};
  Diagnostics diagnostics;
  Json value = form.read(text(name), {diagnostics, {}, name});
  diagnostics.stop_if_failed();
  return value;
}

Order Request::order() const {
  Order order{parse_json(std::string(kFormSource), std::string(body))};
  if (!order.spec.is(Json::Kind::object)) throw InputError(phrase("studio.not_an_object"));
  order.names = trimmed(order.spec[kNamesKey].text).empty() ? "" : order.spec[kNamesKey].text;
  order.name_column = order.spec[kNameColumnKey].text;
  order.spec.erase(kNamesKey);
  order.spec.erase(kNameColumnKey);
  return order;
}

Reply json_reply(const Json& value, Status status) { return {"application/json", to_compact_text(value), status}; }

Reply download_reply(std::string type, const std::string& name, std::string bytes, std::vector<Diagnostic> warnings) {
  Reply reply{std::move(type), std::move(bytes), kOk, {{"Mazebook-Name", percent_encoded(name)}}};
  if (warnings.empty()) return reply;
  warnings.resize(std::min(warnings.size(), kMostWarningsInHeader));
  reply.headers["Mazebook-Warnings"] = percent_encoded(to_compact_text(problems_to_json(warnings)));
  return reply;
}

Json settings_to_json(const std::vector<Remedy>& settings) {
  Json list = Json::list();
  for (const Remedy& one : settings) list.items.push_back(remedy_to_json(one));
  return list;
}

Reply settings_reply(const std::vector<Remedy>& settings) {
  return json_reply(Json::object({{"settings", settings_to_json(settings)}}));
}

Json problems_to_json(const std::vector<Diagnostic>& diagnostics, const Json& spec) {
  Json problems = Json::list();
  for (const Diagnostic& diagnostic : diagnostics) problems.items.push_back(problem_of(diagnostic, spec));
  return problems;
}

Reply failure_reply(const std::exception_ptr& failure, const Json& spec) {
  try {
    std::rethrow_exception(failure);
  } catch (const InputError& error) {
    return problem_reply(error.diagnostics(), kUnprocessable, spec);
  } catch (const Refusal& refusal) {
    return problem_reply({{.message = refusal.message}}, refusal.status);
  } catch (const std::exception& error) {
    return problem_reply({{.message = describe_failure(error)}}, kFailed);
  }
}

}  // namespace mazebook::studio
