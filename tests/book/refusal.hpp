#pragma once

#include "support/chosen_book.hpp"

namespace mazebook::testing {

/// The message and hint with which a spec is refused, or nothing.
inline std::string refusal_of(std::string spec) {
  try {
    const ChosenBook book(std::move(spec));
  } catch (const InputError& error) {
    return error.diagnostics().front().message.english() + "; " + error.diagnostics().front().hint.english();
  }
  return "";
}

}  // namespace mazebook::testing
