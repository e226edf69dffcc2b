add_layer(spec USES puzzle printing)
include(${PROJECT_SOURCE_DIR}/cmake/Labels.cmake)
list_labels()

# A misspelling must be no word.
foreach(list american-english british-english-small)
  find_file(words_${list} ${list} PATHS /usr/share/dict REQUIRED NO_DEFAULT_PATH)
  list(APPEND word_pairs ${list} ${words_${list}})
endforeach()
embed_files(spec word_lists ${word_pairs})
