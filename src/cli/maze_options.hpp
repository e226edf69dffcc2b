#pragma once

#include "cli/command.hpp"
#include "publish/previews.hpp"
#include "publish/project.hpp"
#include "terminal/drawing.hpp"

// What the commands that take mazes from flags have in common.

namespace mazebook::cli {

/// `own`, then --seed and a flag for each maze key but those `left_out`.
std::vector<Option> maze_options(std::vector<Option> own, const std::vector<std::string>& left_out = {});

/// --spec-format, and its value.
Option spec_format_option(const FormatRules& standard);
const FormatRules& spec_format_in(const Arguments& arguments, const FormatRules& standard);

/// With each member of --keys as if it had been given by its own flag, unless it was.
Arguments with_keys_as_flags(Arguments arguments);

/// The project that those flags describe, with `extra` on top. It has one page unless `extra` says otherwise.
Project open_flags(const Arguments& arguments, const std::vector<Override>& extra = {});

/// The algorithms that --algorithm lists; by default, all that work with the other flags. The project has a page for
/// each, and `size` unless the flags give one.
Project open_each_algorithm(const Arguments& arguments, const std::string& size);

/// The extension of -o, without its dot. Throws an InputError unless it is one of `extensions`.
std::string extension_in(const Arguments& arguments, const std::vector<std::string>& extensions);

/// For the terminal, or for a file if there is a -o.
TextStyle text_style_in(const Arguments& arguments);

void warn_if_given(const Arguments& arguments, std::string_view option, const Message& reason);
/// Warns of --dpi, --template and --ascii where the format makes no use of them.
void warn_of_idle_options(const Arguments& arguments, const std::string& extension);

Option dpi_option(double standard);
double dpi_in(const Arguments& arguments, double standard);

}  // namespace mazebook::cli
