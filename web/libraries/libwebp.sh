# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=libwebp_1.2.4.orig.tar.gz
sha256=7bf5a8a28cc69bcfa8cb214f2c3095703c6b73ac5fba4d5480c205331d9494df

make_library() {
  compile webp -- $(except 'enc|cost|ssim|_(sse2|sse41|neon|msa|mips.*)\.c' src/{dec,demux,dsp,utils}/*.c)
  install_headers webp src/webp/*.h
}
