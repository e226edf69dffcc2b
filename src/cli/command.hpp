#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "input/form.hpp"

// Commands are described as data. The parser and the man page both come from it, and CLI11 stays in main.cpp.

namespace mazebook::cli {

struct Option {
  enum class Takes : std::uint8_t { nothing, one, one_or_none, many };

  std::string name;   ///< "--seed", or in capitals for an argument that stands alone, as "SPEC".
  std::string value;  ///< What the value is called in the help.
  std::string help;
  Takes takes = Takes::one;
  bool required = false;
  std::string alias;

  static Option flag(std::string name, std::string help) {
    return {std::move(name), "", std::move(help), Takes::nothing};
  }
  static Option argument(std::string name, std::string help) {
    return {std::move(name), "", std::move(help), Takes::one, true};
  }
  static Option output(std::string value, std::string help) {
    return {"--output", std::move(value), std::move(help), Takes::one, false, "-o"};
  }
  [[nodiscard]] Option needed() const { return {name, value, help, takes, true, alias}; }
};

/// What was given on the command line, by the options' names.
struct Arguments {
  std::map<std::string, std::vector<std::string>, std::less<>> given;

  [[nodiscard]] bool has(std::string_view name) const { return given.contains(name); }
  [[nodiscard]] std::vector<std::string> all(std::string_view name) const;
  /// The last one given.
  [[nodiscard]] std::string text(std::string_view name, std::string otherwise = {}) const;
  /// The clean value. Throws an InputError that names the option.
  [[nodiscard]] Json read(std::string_view name, const Form& form, Json otherwise = {}) const;
};

enum ExitStatus : int { kDone = 0, kDifferenceOrFailure = 1, kBadInput = 2 };

struct Command {
  std::string name;
  std::string summary;
  std::vector<Option> options;
  std::function<int(const Arguments&)> run;
};

std::vector<Command> all_commands();

Command build_command();
Command check_command();
Command compare_command();
Command cover_command();
Command export_command();
Command init_command();
Command listing_command();
Command licences_command();
Command list_command();
Command man_command();
Command maze_command();
Command pack_command();
Command plan_command();
Command preview_command();
Command proof_command();
Command schema_command();
Command score_command();
Command sheet_command();
Command studio_command();
Command template_command();
Command theme_command();
Command terrain_command();
Command verify_command();
Command watch_command();

}  // namespace mazebook::cli
