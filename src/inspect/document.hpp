#pragma once

#include <filesystem>
#include <qpdf/QPDF.hh>

#include "base/diagnostic.hpp"

namespace mazebook::inspect {

using Object = QPDFObjectHandle;

/// Someone's PDF, open for reading. It has at least one page.
class Document {
 public:
  /// Throws an InputError if the file is missing, empty or not a PDF, and a QPDFExc for `explain` if qpdf cannot read
  /// it.
  explicit Document(const std::filesystem::path& path);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  QPDF& pdf() { return pdf_; }
  int page_count() { return static_cast<int>(pdf_.getAllPages().size()); }
  /// From 1.
  Object page(int number) { return pdf_.getAllPages()[number - 1]; }

  /// qpdf reads on past damage with a warning, but what it skips would go unchecked. This throws that warning.
  void stop_if_damaged();

 private:
  std::filesystem::path path_;
  QPDF pdf_;
};

InputError damaged(const std::filesystem::path& path, const std::string& cause);
InputError explain(const std::filesystem::path& path, const QPDFExc& error);

// Any value in a stranger's file may have any type. These give null, nothing or `otherwise` for the wrong one.

/// From a dictionary, or a stream's dictionary.
Object entry(Object holder, const std::string& key);
std::vector<Object> items(Object array);
Object item(Object array, int index);
std::string name_of(Object name);
double number_or(Object number, double otherwise);
/// The numbers among `objects`.
std::vector<double> numbers_in(const std::vector<Object>& objects);

/// The length of a page's unit in points.
double user_unit(const Object& page);

}  // namespace mazebook::inspect
