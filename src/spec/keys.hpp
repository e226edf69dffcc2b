#pragma once

#include "input/form.hpp"
#include "spec/limits.hpp"

namespace mazebook::spec {

Form printer_form();
Form paper_form();
Form binding_form();
const Form& spec_form();

/// A JSON Schema document for files of that form.
Json schema_of(const Form& form, std::string_view title);

}  // namespace mazebook::spec
