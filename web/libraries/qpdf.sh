# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=qpdf_11.3.0.orig.tar.gz
sha256=547cee67de77b5c4ef4917e57d2db9c848cfe3aa950361f68d36367a3a03936e
needs=(zlib libjpeg-turbo)

make_library() {
  # libc++ has no strings of unsigned char.
  sed -i 's/std::basic_string<unsigned char> data/std::string data/' include/qpdf/Pl_Buffer.hh
  sed -i 's/data.append(buf, len)/data.append(reinterpret_cast<char const*>(buf), len)/' libqpdf/Pl_Buffer.cc
  fill_template libqpdf/qpdf/qpdf-config.h.in libqpdf/qpdf/qpdf-config.h DEFAULT_CRYPTO=native USE_CRYPTO_NATIVE=1 \
    HAVE_{INTTYPES_H,STDINT_H,FSEEKO,LOCALTIME_R,RANDOM,TM_GMTOFF}=1 RANDOM_DEVICE=/dev/urandom SIZEOF_SIZE_T=4
  compile qpdf -Iinclude -Ilibqpdf -DPOINTERHOLDER_TRANSITION=4 -DQPDF_DISABLE_QTC -- libqpdf/*.c \
    $(except 'Job|ArgParser|JSONHandler|EmbeddedFile|FileSpec|EFStream|gnutls|openssl|-c\.cc' libqpdf/*.cc)
  install_headers qpdf include/qpdf/*.h*
}
