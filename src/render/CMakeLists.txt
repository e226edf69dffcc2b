add_layer(render USES layout LIBRARIES PkgConfig::drawing PkgConfig::pictures PkgConfig::qpdf PkgConfig::deflate)

set(MAZEBOOK_FONT_DIRS /usr/share/fonts "$ENV{HOME}/Library/Fonts" CACHE STRING "Where to look for fonts")
set(fonts
    vollkorn Vollkorn-Regular vollkorn-semibold Vollkorn-SemiBold
    lato Lato-Regular lato-bold Lato-Bold lato-black Lato-Black
    andika Andika-Regular andika-bold Andika-Bold symbols DejaVuSans)
while(fonts)
  list(POP_FRONT fonts name file)
  find_file(font_${name} ${file}.ttf PATHS ${MAZEBOOK_FONT_DIRS}
            PATH_SUFFIXES truetype/vollkorn truetype/lato truetype/andika truetype/dejavu REQUIRED NO_DEFAULT_PATH)
  list(APPEND font_pairs ${name} ${font_${name}})
  file(SHA256 ${font_${name}} hash)
  string(APPEND font_hashes ${hash})
endwhile()

# Covers alone use these, so they are no part of the hash below.
set(display_fonts
    cherry-bomb CherryBomb-Regular.otf spartan-black LeagueSpartan-Black.otf spartan-semibold LeagueSpartan-SemiBold.otf
    bebas-bold BebasNeue-Bold.otf vollkorn-black Vollkorn-Black.ttf)
while(display_fonts)
  list(POP_FRONT display_fonts name file)
  find_file(font_${name} ${file} PATHS ${MAZEBOOK_FONT_DIRS} REQUIRED NO_DEFAULT_PATH
            PATH_SUFFIXES opentype/cherrybomb opentype/league-spartan opentype/bebas-neue truetype/vollkorn)
  list(APPEND font_pairs ${name} ${font_${name}})
endwhile()

# For names in Chinese, Japanese and Korean. Of the package's two files, this is the one with Hangul.
find_file(font_cjk DroidSansFallback.ttf PATHS /usr/share/fonts-droid-fallback/truetype ${MAZEBOOK_FONT_DIRS}
          REQUIRED NO_DEFAULT_PATH)
list(APPEND font_pairs cjk ${font_cjk})

# A browser cannot be asked to install a package. Noto's Chinese, Japanese and Korean fonts are too large to bring.
if(EMSCRIPTEN)
  target_compile_definitions(render PRIVATE MAZEBOOK_WITHOUT_PACKAGES)
  foreach(script Arabic Hebrew Bengali Devanagari Ethiopic Gujarati Gurmukhi Kannada Khmer Malayalam Myanmar Sinhala
                 Tamil Telugu Thai)
    foreach(file NotoSans${script}-Regular.ttf NotoSans${script}-Bold.ttf)
      find_file(font_${file} ${file} PATHS ${MAZEBOOK_FONT_DIRS} PATH_SUFFIXES truetype/noto REQUIRED NO_DEFAULT_PATH)
      list(APPEND font_pairs ${file} ${font_${file}})
    endforeach()
  endforeach()
endif()
embed_files(render font_files ${font_pairs})

find_file(MAZEBOOK_PRESS_PROFILE ISOcoated_v2_300_bas.icc PATHS /usr/share/scribus/profiles REQUIRED NO_DEFAULT_PATH
          DOC "basICColor's profile for FOGRA39, which comes with Scribus")
embed_files(render profile_files press ${MAZEBOOK_PRESS_PROFILE})

# Manifests record which fonts a book was set in, so that `verify` can name them when bytes differ.
string(SHA256 fonts_hash "${font_hashes}")
string(SUBSTRING ${fonts_hash} 0 12 fonts_hash)
target_compile_definitions(render PRIVATE MAZEBOOK_FONTS_HASH="${fonts_hash}")

list(JOIN MAZEBOOK_FONT_DIRS : font_dirs)
target_compile_definitions(render PRIVATE MAZEBOOK_FONT_DIRS="${font_dirs}")
