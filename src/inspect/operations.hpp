#pragma once

#include "inspect/document.hpp"

namespace mazebook::inspect {

struct Operation {
  std::string name;
  std::vector<Object> operands;
};

/// The operations of a page, form or pattern, without those that only build paths or move text, which are most of them.
/// An inline picture becomes an "EI" whose operand is an ordinary picture stream.
/// Throws `too_complex(page)` for more than memory should hold.
std::vector<Operation> read_operations(Document& document, Object holder, int page);

InputError too_complex(const Document& document, int page);

}  // namespace mazebook::inspect
