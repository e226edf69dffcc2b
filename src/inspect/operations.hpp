#pragma once

#include <functional>
#include <qpdf/QPDFMatrix.hh>

#include "inspect/document.hpp"

namespace mazebook::inspect {

struct Operation {
  std::string name;
  std::vector<Object> operands;
};

// Forms that each call the next twice make a small file take for ever, so a page's work is limited.
constexpr std::size_t kMostSteps = 2'000'000;
constexpr std::size_t kDeepestForms = 64;
constexpr std::size_t kMostSavedStates = 10'000;

/// Throws an InputError if the content of a page or a form cannot be unpacked, or is too large.
void refuse_unless_readable(Document& document, Object holder, int page);

/// Hands over each operation of a page, form, pattern or glyph. An inline picture becomes an "EI" whose operand is an
/// ordinary picture stream. Throws `too_complex(page)` for more than memory should hold.
void each_operation(Document& document, Object holder, int page, const std::function<void(const Operation&)>& take);

/// The same, without those that only build paths or move text, which are most of them.
std::vector<Operation> read_operations(Document& document, const Object& holder, int page);

/// From six numbers; otherwise it changes nothing.
QPDFMatrix matrix_of(const std::vector<Object>& objects);

/// The least that `m` stretches any direction: its smaller singular value.
double least_scale(const QPDFMatrix& m);

/// The characters of a text operator's last operand, joined.
std::string shown_bytes(const Object& text);

bool shows_text(std::string_view operation);

InputError too_complex(const Document& document, int page);
InputError draws_itself(const Document& document, int page);

}  // namespace mazebook::inspect
