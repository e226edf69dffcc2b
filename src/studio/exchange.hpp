#pragma once

#include <map>
#include <string>
#include <vector>

#include "input/form.hpp"

namespace mazebook::studio {

// Requests and replies as the routes see them, with nothing of the HTTP library.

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
  Refusal(Status code, const std::string& message) : std::runtime_error(message), status(code) {}

  Status status;
};

/// What the page wants made.
struct Order {
  Json spec;
  std::string names;  ///< A class list as it was pasted, or empty.
};

/// The member of a request's spec that holds a class list, and the key of that list's problems.
constexpr std::string_view kNamesKey = "$names";
constexpr std::string_view kClassListName = "the class list";

struct Request {
  const std::string& body;
  std::multimap<std::string, std::string> parameters;

  /// Empty if it is missing.
  [[nodiscard]] std::string text(const std::string& name) const;
  [[nodiscard]] bool flag(const std::string& name) const { return text(name) == "true"; }
  [[nodiscard]] int whole(const std::string& name, int least, int most) const;
  /// Null if it is missing.
  [[nodiscard]] Json read(const std::string& name, const Form& form) const;
  /// The body, which is the spec as it stands in the form.
  [[nodiscard]] Json spec() const;
  [[nodiscard]] Order order() const;
};

struct Reply {
  std::string type;
  std::string bytes;
  Status status = kOk;
  std::vector<Diagnostic> warnings;  ///< About a body that has no place for them.
};

Reply json_reply(const Json& value, Status status = kOk);

/// As the page applies it to the spec.
Json remedy_to_json(const Remedy& remedy);

/// Each has the `key` of its field, or an empty one if it is about something else.
Json problems_to_json(const std::vector<Diagnostic>& diagnostics);
Reply problem_reply(const std::vector<Diagnostic>& diagnostics, Status status);

}  // namespace mazebook::studio
