#pragma once

// Read before every file. The iterators of an array or a string_view are pointers in libstdc++ and in Debian's libc++,
// and clang-tidy has us spell them so. Emscripten's libc++ would wrap them.

#include <__config>

#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW
