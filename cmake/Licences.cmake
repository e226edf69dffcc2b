# Sets `licences` to the name and the licence file of each thing that is compiled into the program. They are compiled
# in too, and installed.
set(licences fluent-emoji ${PROJECT_SOURCE_DIR}/licences/fluent-emoji.txt)

set(press_licence /usr/share/scribus/profiles/ISOcoated_v2_300_bas.txt)
if(EXISTS ${press_licence})
  list(APPEND licences press-profile ${press_licence})
endif()
list(APPEND licences unicode-cldr ${PROJECT_SOURCE_DIR}/node_modules/cldr-annotations-full/LICENSE
                     color-name ${PROJECT_SOURCE_DIR}/node_modules/color-name/LICENSE)

# The studio's page is bundled with these.
foreach(package preact @preact/signals htm read-excel-file fflate saxen)
  string(REGEX REPLACE "^@(.*)/" "\\1-" name ${package})
  list(APPEND licences ${name} ${PROJECT_SOURCE_DIR}/node_modules/${package}/LICENSE)
endforeach()

# Only Debian and its kin keep these files here.
foreach(package fonts-sil-andika fonts-lato fonts-vollkorn fonts-dejavu-core fonts-cherrybomb
                fonts-league-spartan fonts-bebas-neue fonts-droid-fallback wamerican libcli11-dev nlohmann-json3-dev)
  if(EXISTS /usr/share/doc/${package}/copyright)
    list(APPEND licences ${package} /usr/share/doc/${package}/copyright)
  endif()
endforeach()

if(EMSCRIPTEN)
  list(APPEND licences libraries ${MAZEBOOK_NOTICES})
endif()
