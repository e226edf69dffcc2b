#pragma once

// Each folder of src/ is a namespace, which opens those of the layers that it stands on. A layer's own name hides a
// lower one, and a name that two lower layers share must be qualified. CMake keeps includes from pointing upward.

// clang-format off
namespace mazebook {
namespace base {}
namespace printing { using namespace base; }
namespace input    { using namespace base; }
namespace art      { using namespace input; }
namespace maze     { using namespace art; }
namespace puzzle   { using namespace maze; }
namespace terminal { using namespace maze; }
namespace spec     { using namespace puzzle; using namespace printing; }
namespace book     { using namespace spec; }
namespace layout   { using namespace book; }
namespace render   { using namespace layout; }
namespace inspect  { using namespace printing; }
namespace publish  { using namespace render; using namespace inspect; }
namespace studio   { using namespace publish; }
namespace cli      { using namespace studio; using namespace terminal; }
namespace testing  { using namespace cli; }
}  // namespace mazebook
// clang-format on
