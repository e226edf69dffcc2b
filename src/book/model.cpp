#include "book/model.hpp"

#include "book/format1/model.hpp"
#include "book/format2/model.hpp"

namespace mazebook::book {

const Model& model_of(int format) { return format == 1 ? format1::model() : format2::model(); }

}  // namespace mazebook::book
