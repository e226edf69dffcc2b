#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/layers.hpp"
#include "base/message.hpp"

namespace mazebook::base {

/// A file that the user wrote, or a command-line option.
struct Source {
  std::string name;
  std::string text;
};

/// Where a mistake is. Every part may be missing.
struct Place {
  std::shared_ptr<const Source> source;
  std::size_t offset = 0;
  std::size_t length = 0;
  std::string key;  ///< As in "sections.2.size", so that a form can show the message at its field.
};

enum class Severity { error, warning };

/// A way to mend a mistake, as data: the command line words it, and the studio can make it a button.
struct Remedy {
  enum class Action : std::uint8_t {
    set,              ///< Give `key` the JSON `value`.
    add,              ///< Add the JSON `value` to the list `key`.
    remove_text,      ///< Take the character `value` out of the user's words.
    change_format,    ///< Move the spec to the newest format.
    fit_pages,        ///< Scale the sections to fill `value` pages.
    rename_output,    ///< Write under another name.
    write_picture,    ///< Draw to a file, and not in characters.
    start_file,       ///< Begin from a preset or a built-in template.
    copy_template,    ///< Change a copy of a built-in template.
    see_proof,        ///< Look up a maze's place.
    choose_maze,      ///< Print one maze alone, such as the one numbered `value`.
    choose_column,    ///< Say which column holds the names, such as `value`.
    choose_encoding,  ///< Name a file's encoding, such as `value`.
  };

  Action action = Action::set;
  std::string key;  ///< As in a Place.
  std::string value;
};

struct Diagnostic {
  Severity severity = Severity::error;
  Place place;
  Message message;
  Message hint;
  std::vector<Remedy> remedies;  ///< Any one will do.
};

/// As a compiler would print it, with the line quoted. It ends in a newline, and is safe for a terminal.
std::string to_text(const Diagnostic& diagnostic);

/// Bad input: exit status 2.
class InputError : public std::runtime_error {
 public:
  explicit InputError(std::vector<Diagnostic> diagnostics);
  explicit InputError(Message message, Message hint = {}, Place place = {}, std::vector<Remedy> remedies = {});

  [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
  /// The first that is an error.
  [[nodiscard]] const Diagnostic& first() const;

 private:
  std::vector<Diagnostic> diagnostics_;
};

/// What to tell the user of any other exception.
Message describe_failure(const std::exception& error);

/// Collects mistakes, so that one run reports them all. One that repeats is kept once.
class Diagnostics {
 public:
  void add(Diagnostic diagnostic);
  void error(Place place, Message message, Message hint = {}, std::vector<Remedy> remedies = {});
  void warn(Place place, Message message, Message hint = {}, std::vector<Remedy> remedies = {});

  /// Adds what `error` holds, at `place` if it names no place of its own.
  void absorb(const InputError& error, const Place& place = {});

  /// Runs `work`, and absorbs any InputError that it throws.
  template <typename Work>
  void attempt(const Place& place, Work work) {
    try {
      work();
    } catch (const InputError& fault) {
      absorb(fault, place);
    }
  }

  /// Whether further mistakes would be dropped, so that their hints are not worth working out.
  [[nodiscard]] bool full() const;
  [[nodiscard]] bool failed() const { return error_count_ > 0; }
  [[nodiscard]] const std::vector<Diagnostic>& all() const { return all_; }

  /// Throws an InputError with everything collected, if any of it is an error.
  void stop_if_failed() const;

 private:
  std::vector<Diagnostic> all_;
  int error_count_ = 0;
};

/// The one nearest to `typed`, or nothing if none is near.
std::string nearest_choice(std::string_view typed, const std::vector<std::string>& choices);

/// A hint that lists `choices`, and names the nearest. `as` says what they are.
Message suggest(std::string_view typed, const std::vector<std::string>& choices,
                Argument (*as)(std::string_view) = as_choice);

}  // namespace mazebook::base
