#pragma once

#include "puzzle/kind.hpp"

// clang-format off
namespace mazebook::puzzle::kinds {
namespace classic { Kind kind(); }
namespace reveal { Kind kind(); }
namespace word { Kind kind(); }
namespace spelling { Kind kind(); }
namespace choice { Kind kind(); }
namespace trail { Kind kind(); }
namespace sums { Kind kind(); }
namespace keys { Kind kind(); }
namespace jump { Kind kind(); }
namespace floors { Kind kind(); }
namespace collect { Kind kind(); }
namespace tangle { Kind kind(); }
}  // namespace mazebook::puzzle::kinds
// clang-format on
