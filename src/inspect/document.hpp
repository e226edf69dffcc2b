#pragma once

#include <qpdf/QPDF.hh>

#include "base/diagnostic.hpp"
#include "inspect/inspect.hpp"

namespace mazebook::inspect {

using Object = QPDFObjectHandle;

/// Someone's PDF, open for reading. It has at least one page.
class Document {
 public:
  /// Throws an InputError if the file is empty, cut short or not a PDF, and a QPDFExc if qpdf cannot read it.
  explicit Document(const PdfFile& file);

  [[nodiscard]] const std::string& name() const { return file_.name; }
  [[nodiscard]] std::size_t size() const { return file_.bytes.size(); }
  QPDF& pdf() { return pdf_; }
  int page_count() { return static_cast<int>(pdf_.getAllPages().size()); }
  /// From 1.
  Object page(int number) { return pdf_.getAllPages()[number - 1]; }

  /// qpdf reads on past a flaw with a warning, as viewers do. This keeps the first that may have lost something, and
  /// throws an InputError once there are more than any real file has.
  void gather_warnings();
  /// That warning, or nothing.
  std::string flaw();

 private:
  PdfFile file_;
  QPDF pdf_;
  std::string flaw_;
  std::size_t warning_count_ = 0;
};

InputError damaged(const std::string& name, const Message& cause);

/// Opens the file for `read`, and words qpdf's complaints for the user.
void with_document(const PdfFile& file, const std::function<void(Document&)>& read);

// Any value in a stranger's file may have any type. These give null, nothing or `otherwise` for the wrong one.

/// From a dictionary, or a stream's dictionary.
Object entry(Object holder, const std::string& key);
std::vector<Object> items(Object array);
Object item(Object array, int index);
std::string name_of(Object name);
double number_or(Object number, double otherwise);
/// The numbers among `objects`.
std::vector<double> numbers_in(const std::vector<Object>& objects);

/// The names of a stream's filters.
std::vector<std::string> filters_of(const Object& stream);

/// The length of a page's unit in points.
double user_unit(const Object& page);

}  // namespace mazebook::inspect
