#include "book/model.hpp"

#include "book/format1/model.hpp"

namespace mazebook::book {

const Model& model_of(int /*format*/) { return format1::model(); }

}  // namespace mazebook::book
