#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <sstream>

#include "base/platform/parallel.hpp"
#include "base/platform/signals.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "publish/record.hpp"

namespace mazebook::cli {
namespace {

constexpr int kMostJobs = 4096;

void add_option(CLI::App& app, const Option& option) {
  const std::string names = option.alias.empty() ? option.name : option.alias + "," + option.name;
  if (option.takes == Option::Takes::nothing) {
    app.add_flag(names)->description(option.help)->disable_flag_override();
    return;
  }
  CLI::Option* added =
      app.add_option(names)->description(option.help)->type_name(option.value)->required(option.required);
  added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  if (option.takes == Option::Takes::one_or_none) added->expected(0, 1);
  if (option.takes == Option::Takes::many && !option.name.starts_with('-')) added->expected(1, -1)->allow_extra_args();
}

void refuse_unknown_options(const CLI::App& parser) {
  std::vector<std::string> names;
  for (const CLI::Option* option : parser.get_options()) {
    if (option->nonpositional()) names.push_back(option->get_name());
  }
  for (const std::string& word : parser.remaining()) {
    const std::string name = word.substr(0, word.find('='));
    if (name.starts_with("--") && name != "--")
      throw InputError(phrase("cli.unknown_option", {{"name", name}}), suggest(name, names));
  }
}

int run(int count, char** words) {
  CLI::App app("Publishes printable maze books. Start with `mazebook init`, or with `mazebook studio`.", "mazebook");
  app.set_version_flag("--version", fmt::format("mazebook {}", program_version()));
  app.require_subcommand(0, 1);
  const std::vector<Command> commands = all_commands();
  std::vector<std::string> names;
  for (const Command& command : commands) {
    CLI::App* parser = app.add_subcommand(command.name, command.summary);
    for (const Option& option : command.options) add_option(*parser, option);
    names.push_back(command.name);
  }
  if (count > 1 && words[1] == std::string_view("help")) {
    const bool of_one = count > 2 && std::find(names.begin(), names.end(), words[2]) != names.end();
    print(of_one ? app.get_subcommand(words[2])->help("mazebook") : app.help());
    return kDone;
  }
  if (count > 1 && words[1][0] != '-' && std::find(names.begin(), names.end(), words[1]) == names.end()) {
    throw InputError(phrase("cli.unknown_command", {{"name", words[1]}}), suggest(words[1], names));
  }

  try {
    app.parse(count, words);
  } catch (const CLI::Success& request) {
    std::ostringstream answer;
    app.exit(request, answer);
    print(answer.str());
    return kDone;
  } catch (const CLI::ParseError& error) {
    const std::string command = app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name() + " ";
    if (!command.empty()) refuse_unknown_options(*app.get_subcommands().front());
    throw InputError(verbatim(error.what()), phrase("cli.see_help", {{"command", command}}));
  }

  for (const Command& command : commands) {
    const CLI::App* parser = app.get_subcommand(command.name);
    if (!parser->parsed()) continue;
    Arguments arguments;
    for (const Option& option : command.options) {
      const CLI::Option* parsed = parser->get_option(option.name);
      if (parsed->count() > 0) arguments.given[option.name] = parsed->results();
    }
    if (arguments.has("--jobs")) limit_threads(arguments.read("--jobs", whole_form(1, kMostJobs)).whole());
    return command.run(arguments);
  }
  std::fputs(app.help().c_str(), stderr);
  return kBadInput;
}

}  // namespace
}  // namespace mazebook::cli

int main(int count, char** words) {
  using namespace mazebook::cli;
  defer_signals_while_writing();
  try {
    return run(count, words);
  } catch (const InputError& error) {
    report(error.diagnostics());
    return kBadInput;
  } catch (const std::exception& error) {
    report({{.message = describe_failure(error)}});
  }
  return kDifferenceOrFailure;
}
