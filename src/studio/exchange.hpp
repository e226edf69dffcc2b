#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "input/form.hpp"

namespace mazebook::studio {

// Requests and replies, whether they travel over HTTP or to a browser's Worker.

enum Status : std::uint16_t {
  kOk = 200,
  kBadRequest = 400,
  kForbidden = 403,
  kNotFound = 404,
  kLengthRequired = 411,
  kTooLarge = 413,
  kUnprocessable = 422,
  kFailed = 500,
  kTryAgain = 503
};

/// A request that is turned away for something other than a mistake in the spec.
struct Refusal : std::runtime_error {
  Refusal(Status code, Message why) : std::runtime_error(why.english()), status(code), message(std::move(why)) {}

  Status status;
  Message message;
};

/// Of a body that is past a limit of that many bytes.
Refusal too_large(std::size_t limit);

/// What the page wants made.
struct Order {
  Json spec;
  std::string names;        ///< A class list as it was pasted, or empty.
  std::string name_column;  ///< Empty unless the user chose one.

  [[nodiscard]] Order with(Json other) const { return {std::move(other), names, name_column}; }
};

/// The member of a request's spec that holds a class list, and the key of that list's problems.
constexpr std::string_view kNamesKey = "$names";
constexpr std::string_view kNameColumnKey = "$name_column";
constexpr std::string_view kClassListName = "the class list";

struct Request {
  std::string route;
  std::map<std::string, std::string> parameters;
  std::string_view body;
  /// Told how much is done, from 0 to 1. Someone is then watching who can cancel the work, so it has no time limit.
  std::function<void(double)> progress;
  /// Asked between mazes and between pages.
  std::function<bool()> cancelled;

  /// Empty if it is missing.
  [[nodiscard]] std::string text(const std::string& name) const;
  [[nodiscard]] bool has(const std::string& name) const { return parameters.contains(name); }
  [[nodiscard]] bool flag(const std::string& name) const { return text(name) == "true"; }
  [[nodiscard]] int whole(const std::string& name, int least, int most) const;
  /// Null if it is missing.
  [[nodiscard]] Json read(const std::string& name, const Form& form) const;
  /// The body, which is the spec as it stands in the form, with any class list.
  [[nodiscard]] Order order() const;
};

struct Reply {
  std::string type;
  std::string bytes;
  Status status = kOk;
  std::map<std::string, std::string> headers;  ///< What a body has no place for, percent-encoded.
};

Reply json_reply(const Json& value, Status status = kOk);
Reply download_reply(std::string type, const std::string& name, std::string bytes,
                     std::vector<Diagnostic> warnings = {});

/// As the page applies them to the spec.
Json settings_to_json(const std::vector<Remedy>& settings);
Reply settings_reply(const std::vector<Remedy>& settings);

/// Each has the `key` of its field, or an empty one if it is about something else. One that is in a template or another
/// file has the key at which `spec` names that file.
Json problems_to_json(const std::vector<Diagnostic>& diagnostics, const Json& spec = {});
Reply failure_reply(const std::exception_ptr& failure, const Json& spec = {});

}  // namespace mazebook::studio
