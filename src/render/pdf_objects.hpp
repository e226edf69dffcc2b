#pragma once

// Private to this layer: what is done to a PDF with libqpdf once Cairo has drawn it.

#include <qpdf/QPDF.hh>
#include <qpdf/QPDFObjectHandle.hh>

#include "render/pdf.hpp"

namespace mazebook::render {

using PdfObject = QPDFObjectHandle;

void set_deflated_data(PdfObject stream, const std::string& deflated_bytes);

/// A content stream's operators, with its RGB colours restated in `ink`.
std::string content_in_ink(PdfObject stream, ColourModel ink);

/// Restates the colours of every form and plain RGB picture, and drops the transparency groups that Cairo gives to all.
void convert_objects(QPDF& pdf, ColourModel ink);

void add_bookmarks(QPDF& pdf, const std::vector<Page>& pages);
void add_links(QPDF& pdf, const std::vector<Page>& pages);

/// Replaces Cairo's document information, which holds the time, and adds PDF/X's keys if they are asked for.
void describe_document(QPDF& pdf, const PdfOptions& options);

}  // namespace mazebook::render
