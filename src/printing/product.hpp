#pragma once

#include <optional>
#include <string>

#include "base/message.hpp"
#include "printing/printer.hpp"

namespace mazebook::printing {

/// A kind of book, as it is ordered from a printer.
struct Product {
  Printer printer = Printer::home;
  Binding binding = Binding::paperback;
  Paper paper = Paper::white;
  Extent trim;
};

/// Why a printer does not make a product, and what it makes instead.
struct Refusal {
  std::string key;  ///< "binding", "paper" or "trim".
  Message message;
  Message hint;
  std::string nearest;  ///< A value of that key that it does make, or empty.
};

std::optional<Refusal> find_refusal(const Product& product);

}  // namespace mazebook::printing
