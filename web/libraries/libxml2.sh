# shellcheck shell=bash disable=SC2034,SC2046,SC2154
tarball=libxml2_2.9.14+dfsg.orig.tar.xz
sha256=4fe913dec8b1ab89d13b489b419a8203176ea39e931eaa0d25b17eafb9c279e9

make_library() {
  fill_template include/libxml/xmlversion.h.in include/libxml/xmlversion.h VERSION=2.9.14 LIBXML_VERSION_NUMBER=20914 \
    WITH_{TREE,OUTPUT,PUSH,SAX1,ISO8859X,ICONV}=1 \
    WITH_{TRIO,THREADS,THREAD_ALLOC,READER,PATTERN,WRITER,FTP,HTTP,VALID,HTML,LEGACY,C14N,CATALOG,DOCB,XPATH,XPTR}=0 \
    WITH_{XINCLUDE,ICU,DEBUG,MEM_DEBUG,RUN_DEBUG,REGEXPS,SCHEMAS,SCHEMATRON,MODULES,ZLIB,LZMA}=0
  define HAVE_{CTYPE,ERRNO,FCNTL,FLOAT,LIMITS,MATH,STDARG,STDINT,STDLIB,STRING,SYS_STAT,SYS_TYPES,TIME,UNISTD}_H \
    HAVE_{STAT,VA_COPY,ISNAN,ISINF} ICONV_CONST= >config.h
  compile xml2 -Oz -Iinclude -- {SAX2,buf,chvalid,dict,encoding,entities,error,globals,hash,list,parser}.c \
    {parserInternals,threads,tree,uri,valid,xmlIO,xmlmemory,xmlsave,xmlstring}.c
  install_headers libxml include/libxml/*.h
}
