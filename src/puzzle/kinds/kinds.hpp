#pragma once

#include "puzzle/kind.hpp"

namespace mazebook::puzzle {

Kind classic_kind();

}  // namespace mazebook::puzzle
