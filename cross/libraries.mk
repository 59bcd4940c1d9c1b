# The libraries, for the platforms that Debian has no builds for. The Makefile includes this when PLATFORM is not posix.
# Each is a few files of plain C, so they are compiled here without their own build systems.

THEIR_SOURCES = $(wildcard $(SOURCES)/jansson/src/*.c) $(SOURCES)/libcsv/libcsv.c \
    $(patsubst %,$(SOURCES)/expat/expat/lib/%.c,xmlparse xmlrole xmltok) \
    $(patsubst %,$(SOURCES)/zlib/%.c,adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil) \
    $(patsubst %,$(SOURCES)/zlib/contrib/minizip/%.c,ioapi unzip zip) \
    $(addprefix $(SOURCES)/libpng1.6/png,.c error.c get.c mem.c read.c rio.c rtran.c rutil.c set.c trans.c wio.c write.c \
        wtran.c wutil.c)
THEIR_OBJECTS = $(THEIR_SOURCES:$(SOURCES)/%.c=$(BUILD)/libraries/%.o)
THEIR_CONFIG = $(patsubst %,$(BUILD)/include/%_config.h,jansson jansson_private expat) $(BUILD)/include/pnglibconf.h

override CPPFLAGS += -DXML_STATIC $(addprefix -isystem ,$(BUILD)/include \
    $(addprefix $(SOURCES)/,jansson/src libcsv expat/expat/lib zlib zlib/contrib libpng1.6))
LIBS = -lm

$(BUILD)/libraries/%.o: $(SOURCES)/%.c $(THEIR_CONFIG)
	@mkdir -p $(@D)
	$(call say,CC $<)$(CC) -w -DHAVE_STDINT_H -DHAVE_UNISTD_H -DNOCRYPT $(CPPFLAGS) $(CFLAGS) -c -o $@ $<

$(BUILD)/include/jansson_private_config.h:
	@mkdir -p $(@D)
	@touch $@

$(BUILD)/include/jansson_config.h: $(SOURCES)/jansson/src/jansson_config.h.in
	@mkdir -p $(@D)
	$(QUIET)sed 's/@json_inline@/inline/; s/@json_have_[a-z_]*@/1/' $< > $@

# expat salts its hashes with rand_s() on Windows, and has to be told where else to look.
EXPAT_SETTINGS = 'BYTEORDER 1234' 'XML_CONTEXT_BYTES 1024' 'XML_DTD 1' 'XML_GE 1' 'XML_NS 1' \
    $(if $(filter web,$(PLATFORM)),'XML_DEV_URANDOM 1')

$(BUILD)/include/expat_config.h:
	@mkdir -p $(@D)
	$(QUIET)printf '#define %s\n' $(EXPAT_SETTINGS) > $@

$(BUILD)/include/pnglibconf.h: $(SOURCES)/libpng1.6/scripts/pnglibconf.h.prebuilt
	@mkdir -p $(@D)
	$(QUIET)cp $< $@

# RUNTIME is the Debian package whose C library is linked in.
$(BUILD)/LICENSES.txt: cross/licences.sh LICENSE $(SOURCES)/fetched
	@mkdir -p $(@D)
	$(QUIET)sh $< $(SOURCES) $(wildcard /usr/share/doc/$(RUNTIME)/copyright) $(MORE_LICENCES) > $@

$(PROGRAM_OBJECTS) $(LIBRARY_OBJECTS): | $(THEIR_CONFIG)
$(PROGRAM): $(THEIR_OBJECTS)
