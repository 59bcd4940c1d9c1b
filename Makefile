# `make` builds build/gtamap, and `make help` lists the other targets. Needs GNU make.

BUILD ?= build
CFLAGS ?= -O2 -g
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
PKG_CONFIG ?= pkg-config
OBJCOPY ?= objcopy

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
ZSHDIR ?= $(DATADIR)/zsh/site-functions

VERSION := $(shell sed -n 's/.*define IDE_VERSION "\(.*\)"/\1/p' libide/include/ide.h)
SONAME := libide.so.$(firstword $(subst ., ,$(VERSION)))

# clang's link-time optimisation needs a linker that is not always installed.
ifeq ($(findstring clang,$(shell $(CC) --version 2>/dev/null)),)
LTO ?= -flto=auto
endif

# Sources

# `make windows` and `make web` set this for a build of their own.
PLATFORM = posix
PROGRAM = $(BUILD)/gtamap$(if $(filter windows,$(PLATFORM)),.exe)

LIBS = -ljansson -lcsv -lexpat -lminizip -lpng -lz -lm
LEFT_OUT = %/platform_$(if $(filter windows,$(PLATFORM)),posix,windows).c

LIBRARY_SOURCES = $(filter-out $(LEFT_OUT),$(wildcard libide/*/*.c converters/*/*.c))
COMMAND_SOURCES = $(filter-out $(LEFT_OUT),$(wildcard cli/*.c))
HEADERS = libide/include/ide.h converters/include/ide_convert.h
TREE = libide converters cli cross web schemas tests docs examples

# Compiling

# Without fused multiply-add, every processor prints the same numbers.
LANGUAGE = -std=c11 -ffp-contract=off
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla \
           -Wundef -Wwrite-strings -Wno-missing-field-initializers $(if $(WERROR),-Werror)
ifeq ($(PLATFORM),windows)
# mingw's own isfinite() and signbit() set it off.
WARNINGS += -Wno-float-conversion
endif
PUBLIC_CODE = cli/% examples/% tests/bench/%
includes_of = -Ilibide/include -Iconverters/include $(if $(filter $(PUBLIC_CODE),$1),,-Ilibide -Iconverters -I$(BUILD)/lua)
# A build names each file that it makes; V=1 shows the whole commands.
QUIET = $(if $(V),,@)
say = $(if $(V),,@$(if $(findstring s,$(firstword -$(MAKEFLAGS))),,echo '$1';))
COMPILE = $(call say,CC $<)$(CC) $(LANGUAGE) $(WARNINGS) $(call includes_of,$<) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
LINK = $(call say,LINK $@)$(CC) $(CFLAGS) $(LDFLAGS) -o $@

# Only the command is optimised across files: the static library must suit any compiler, and tests link faster.
objects = $(patsubst %.c,$(BUILD)/plain/%.o,$1)
LIBRARY_OBJECTS = $(call objects,$(LIBRARY_SOURCES))
PROGRAM_OBJECTS = $(patsubst %.c,$(BUILD)/$(if $(LTO),lto,plain)/%.o,$(LIBRARY_SOURCES) $(COMMAND_SOURCES))
LIBRARIES = $(BUILD)/libide.a $(BUILD)/libide.so.$(VERSION)

# `make -j deps test` must finish installing before it compiles.
AFTER_DEPS = $(filter deps deps-%,$(MAKECMDGOALS))

.DELETE_ON_ERROR:
.SUFFIXES:
MAKEFLAGS += --no-print-directory

all: $(PROGRAM) ## Build the command

$(PROGRAM): $(PROGRAM_OBJECTS)
	$(LINK) $(LTO) $^ $(LIBS)

$(BUILD)/lto/%.o: %.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(COMPILE) $(LTO)

$(BUILD)/plain/%.o: %.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(COMPILE) $(if $(filter posix,$(PLATFORM)),-fPIC -fvisibility=hidden)

# The scripts of an MTA resource go into the library as bytes.
LUA_BYTES = $(patsubst converters/mta/%,$(BUILD)/lua/%.inc,$(wildcard converters/mta/*.lua))

$(BUILD)/lua/%.inc: converters/mta/%
	@mkdir -p $(@D)
	$(call say,OD $<)od -An -v -td1 $< | sed 's/[0-9][0-9]*/&,/g' > $@

$(BUILD)/lto/converters/mta/scripts.o $(BUILD)/plain/converters/mta/scripts.o tidy/converters/mta/scripts.c: $(LUA_BYTES)

-include $(wildcard $(BUILD)/lto/*/*.d $(BUILD)/lto/*/*/*.d $(BUILD)/plain/*/*.d $(BUILD)/plain/*/*/*.d)

libraries: $(LIBRARIES) ## Build the static and the shared library

# One object with only the API left global, so that no internal name clashes with a program's.
$(BUILD)/libide.a: $(LIBRARY_OBJECTS)
	$(call say,AR $@)$(LD) -r -o $(BUILD)/libide.o $^
	$(QUIET)$(OBJCOPY) --localize-hidden $(BUILD)/libide.o
	$(QUIET)rm -f $@
	$(QUIET)$(AR) rcs $@ $(BUILD)/libide.o

$(BUILD)/libide.so.$(VERSION): $(LIBRARY_OBJECTS)
	$(LINK) -shared -Wl,-soname,$(SONAME) $^ $(LIBS)

# Packages

PACKAGES = gcc libc6-dev pkg-config libjansson-dev libcsv-dev libexpat1-dev libminizip-dev libpng-dev zlib1g-dev check python3 python3-jsonschema jq lua5.1
CROSS_PACKAGES = dpkg-dev groff zip
WINDOWS_PACKAGES = $(CROSS_PACKAGES) gcc-mingw-w64-x86-64
# Node.js from elsewhere brings its own npm, and conflicts with Debian's.
WEB_PACKAGES = $(CROSS_PACKAGES) emscripten $(if $(shell command -v npm),,npm)
MORE_PACKAGES = $(WINDOWS_PACKAGES) $(WEB_PACKAGES) chromium fonts-dejavu-core \
                clang clang-format clang-tidy libclang-rt-dev shellcheck lua-check flake8 mypy mawk \
                libreoffice-calc blender python3-numpy wine wine64 git unzip zsh

deps: ## Install what the build, the demo and the tests need
	@sh .ci/install-packages $(PACKAGES)

deps-windows: deps ## Install what the Windows exe needs too
	@sh .ci/install-packages $(WINDOWS_PACKAGES)

deps-web: deps ## Install what the page needs too
	@sh .ci/install-packages $(WEB_PACKAGES)

deps-all: deps ## Install what every other target needs too
	@sh .ci/install-packages $(MORE_PACKAGES)

# Running

WITH_PROGRAM = GTAMAP='$(abspath $(PROGRAM))'

demo: $(PROGRAM) ## Port and export the example map
	@$(WITH_PROGRAM) OUT='$(BUILD)/demo' sh examples/demo.sh

$(BUILD)/generator: $(call objects,$(wildcard schemas/generator/*.c)) $(LIBRARY_OBJECTS)
	$(LINK) $^ $(LIBS)

generate: $(BUILD)/generator $(PROGRAM) ## Rewrite the schemas, the reference pages and the example's picture
	$< .
	$(PROGRAM) convert examples/harbour/data/gta_vc.dat -o docs/harbour.svg

# Tests

UNIT_SOURCES = $(wildcard tests/unit/test_*.c)
UNIT_SUPPORT = $(call objects,$(filter-out $(UNIT_SOURCES),$(wildcard tests/unit/*.c)))
UNIT_PROGRAMS = $(UNIT_SOURCES:tests/unit/%.c=$(BUILD)/unit/%)
UNIT_RUNS = $(UNIT_SOURCES:tests/unit/test_%.c=unit-%)

$(BUILD)/plain/tests/unit/%.o: override CPPFLAGS += $(shell $(PKG_CONFIG) --cflags check)
$(BUILD)/unit/test_starvation: WRAP = -Wl,--wrap=malloc,--wrap=realloc,--wrap=calloc

$(UNIT_PROGRAMS): $(BUILD)/unit/%: $(BUILD)/plain/tests/unit/%.o $(UNIT_SUPPORT) $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	$(LINK) $(WRAP) $^ $(LIBS) $(shell $(PKG_CONFIG) --libs check)

test: unit-test transcript-test pawn-test generated-test exports-test layers-test ## Run the test suite

unit-test: $(UNIT_RUNS) ## Run the Check programs; unit-NAME runs tests/unit/test_NAME.c alone

$(UNIT_RUNS): unit-%: $(BUILD)/unit/test_%
	$(QUIET)$<

transcript-test: $(PROGRAM) ## Run the command transcripts and the examples in the docs
	$(QUIET)$(WITH_PROGRAM) $(PYTHON) tests/run_transcripts.py

pawn-test: $(PROGRAM) ## Compile what gtamap writes as Pawn, if pawncc is on the PATH
	$(QUIET)$(WITH_PROGRAM) PYTHON=$(PYTHON) sh tests/pawn/run.sh

generated-test: $(BUILD)/generator $(PROGRAM)
	$(QUIET)$(WITH_PROGRAM) sh tests/generated.sh $<

exports-test: $(LIBRARIES)
	$(QUIET)sh tests/exports.sh $^

layers-test:
	$(QUIET)$(PYTHON) tests/layers.py

SANITIZERS = -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

# A sanitizer's usual exit code, 1, would pass for gtamap's "the data has errors".
sanitize: | $(AFTER_DEPS) ## Run the tests under AddressSanitizer and UBSan
	ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 CK_TIMEOUT_MULTIPLIER=10 \
	    $(MAKE) BUILD=$(BUILD)/sanitize LTO= CFLAGS='$(SANITIZERS)' unit-test transcript-test

spreadsheet-test: $(PROGRAM) ## Take the example map through LibreOffice, jq and Python
	$(QUIET)$(WITH_PROGRAM) sh tests/spreadsheets.sh

install-test: $(PROGRAM) $(LIBRARIES) ## Install in every way, outside the checkout, and use the result
	MAKE='$(MAKE)' BUILD='$(BUILD)' VERSION=$(VERSION) $(WITH_PROGRAM) sh tests/install.sh

# Fuzzing

FUZZ_SECONDS ?= 300
FUZZ_SOURCES = $(wildcard tests/fuzz/fuzz_*.c)
FUZZERS ?= $(FUZZ_SOURCES:tests/fuzz/fuzz_%.c=%)
FUZZ_SUPPORT = $(call objects,$(filter-out $(FUZZ_SOURCES),$(wildcard tests/fuzz/*.c)))

$(FUZZERS:%=$(BUILD)/fuzz_%): $(BUILD)/%: $(BUILD)/plain/tests/fuzz/%.o $(FUZZ_SUPPORT) $(LIBRARY_OBJECTS)
	$(LINK) -fsanitize=fuzzer $^ $(LIBS)

fuzz: $(PROGRAM) ## Fuzz each reader in FUZZERS for FUZZ_SECONDS
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(SANITIZERS) -fsanitize=fuzzer-no-link' \
	    $(FUZZERS:%=$(BUILD)/fuzz/fuzz_%)
	$(QUIET)$(WITH_PROGRAM) $(PYTHON) tests/fuzz/seed.py $(BUILD)/fuzz/corpus
	sh tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_SECONDS) $(FUZZERS)

# Speed

BENCH_ROWS ?= 300000

$(BUILD)/sscanf_reader: $(call objects,tests/bench/sscanf_reader.c)
	$(LINK) $^

$(BUILD)/measure: $(call objects,tests/bench/measure.c)
	$(LINK) $^

bench: $(PROGRAM) $(BUILD)/sscanf_reader $(BUILD)/measure ## Measure speed and memory beside mawk, jq and sscanf
	$(PYTHON) -B tests/bench/bench.py $(abspath $^) $(BENCH_ROWS) $(BENCH_PARTS)

# Other platforms

SOURCES ?= $(BUILD)/sources
EXAMPLE ?= $(BUILD)/example
platform_settings = BUILD=$(BUILD)/$1 PLATFORM=$1 SOURCES=$(SOURCES) EXAMPLE=$(EXAMPLE) LTO=

sources: $(SOURCES)/fetched ## Fetch the libraries' source packages, for the exe and the page

$(SOURCES)/fetched: cross/libraries.mk | $(AFTER_DEPS)
	$(QUIET)sh cross/fetch-sources.sh $(@D) jansson libcsv expat zlib libpng1.6
	@touch $@

ifneq ($(PLATFORM),posix)
include cross/libraries.mk
endif

# The example with its models, water, paths and radar, which are made and not kept.
$(EXAMPLE): $(shell find examples -type f ! -name '*.pyc') | $(AFTER_DEPS)
	$(call say,MAKE $@)rm -rf $@ $@.new
	$(QUIET)$(PYTHON) -B examples/make_world.py $@.new
	$(QUIET)mv $@.new $@

# Windows

MINGW ?= x86_64-w64-mingw32

windows: sources ## Cross-compile build/windows/gtamap.exe
	$(QUIET)$(MAKE) $(call platform_settings,windows) CC=$(MINGW)-gcc LDFLAGS='-static -s' \
	    RUNTIME=mingw-w64-common all $(BUILD)/windows/LICENSES.txt

windows-dist: windows dist $(EXAMPLE) ## Build build/gtamap-VERSION-windows.zip
	$(QUIET)sh cross/pack.sh windows $(BUILD) $(SOURCES) $(VERSION) $(BUILD)/windows/gtamap.exe

windows-test: windows-dist $(PROGRAM) ## Compare the zip's exe under wine with the native command
	$(QUIET)$(WITH_PROGRAM) PYTHON=$(PYTHON) sh tests/windows.sh $(abspath $(BUILD)/gtamap-$(VERSION)-windows.zip $(BUILD)/windows/wine)

# The page

NODE_TOOLS = web/node_modules/.package-lock.json
ESBUILD = web/node_modules/.bin/esbuild --bundle --target=es2022 --log-level=warning
PAGE = $(BUILD)/web/gtamap.html
WITH_PAGE = $(WITH_PROGRAM) PAGE='$(abspath $(PAGE))' EXAMPLE='$(abspath $(EXAMPLE))' NODE_PATH='$(abspath web/node_modules)'

$(NODE_TOOLS): web/package-lock.json | $(AFTER_DEPS)
	$(call say,NPM ci)cd web && npm ci --loglevel=error

web: sources $(EXAMPLE) $(NODE_TOOLS) ## Build the page, build/web/gtamap.html
	$(QUIET)$(MAKE) $(call platform_settings,web) CC=emcc CFLAGS=-O2 RUNTIME=emscripten $(PAGE)

ifeq ($(PLATFORM),web)
include web/web.mk
endif

web-dist: web dist ## Build build/gtamap-VERSION-web.zip
	$(QUIET)sh cross/pack.sh web $(BUILD) $(SOURCES) $(VERSION) $(PAGE)

$(BUILD)/web/tests/%.cjs: web/tests/%.ts $(wildcard web/*/*.ts) $(NODE_TOOLS)
	$(call say,BUNDLE $@)$(ESBUILD) $< --outfile=$@ --platform=node --packages=external

web-test: $(BUILD)/web/tests/page.test.cjs web $(PROGRAM) ## Compare the page in Chromium with the command
	$(QUIET)$(WITH_PAGE) node $<

web-bench: $(BUILD)/web/tests/bench.cjs web $(PROGRAM) ## Time the page beside the command, on MAP and TARGET if given
	$(QUIET)$(WITH_PAGE) BENCH_ROWS=$(BENCH_ROWS) node $< $(MAP) $(TARGET)

web-screenshots: $(BUILD)/web/tests/screenshots.cjs web ## Photograph the page into build/web/screenshots
	$(QUIET)$(WITH_PAGE) node $< $(BUILD)/web/screenshots

# Blender

VALIDATOR = tests/blender/node_modules/.package-lock.json

$(VALIDATOR): tests/blender/package-lock.json | $(AFTER_DEPS)
	$(call say,NPM ci)cd tests/blender && npm ci --loglevel=error

blender-test: $(PROGRAM) $(EXAMPLE) $(VALIDATOR) ## Validate the example as a glb, and take it through Blender and back
	$(QUIET)$(WITH_PROGRAM) EXAMPLE='$(abspath $(EXAMPLE))' sh tests/blender/run.sh

# Style

files_named = $(sort $(shell find $(TREE) -name node_modules -prune -o -name '$1' -print))
C_SOURCES = $(call files_named,*.c)
C_FILES = $(C_SOURCES) $(call files_named,*.h)
TIDY_RUNS = $(C_SOURCES:%=tidy/%)

PRETTIER = web/node_modules/.bin/prettier --log-level=warn $(call files_named,*.ts)

format: $(NODE_TOOLS) ## Lay out the C and TypeScript sources
	clang-format -i $(C_FILES)
	$(PRETTIER) --write

lint: lint-format lint-scripts lint-web $(TIDY_RUNS) ## Run every formatter's check, linter and type checker

lint-web: $(NODE_TOOLS)
	$(QUIET)$(PRETTIER) --check
	cd web && for project in . worker tests; do node_modules/.bin/tsc --project $$project || exit; done
	cd web && node_modules/.bin/eslint --max-warnings=0

lint-format: | $(AFTER_DEPS)
	@clang-format --dry-run --Werror $(C_FILES)

lint-scripts: | $(AFTER_DEPS)
	shellcheck --external-sources .ci/* cli/completion/gtamap.bash $(call files_named,*.sh)
	luacheck --quiet $(call files_named,*.lua)
	flake8 --max-line-length=120 $(call files_named,*.py)
	mypy --strict --cache-dir=$(BUILD)/mypy $(call files_named,*.py)

# With its default budget for each function, the static analyzer takes most of the time of a whole CI run.
ANALYZER = -Xclang -analyzer-config -Xclang max-nodes=25000

$(TIDY_RUNS): tidy/%: % | $(AFTER_DEPS)
	$(call say,TIDY $<)clang-tidy --quiet $< -- -fno-caret-diagnostics $(LANGUAGE) $(WARNINGS) $(call includes_of,$<) \
	    $(ANALYZER) $(if $(filter %_windows.c,$<),--target=$(MINGW) -Wno-ignored-attributes)

# Installing

INSTALLED = $(BINDIR)/gtamap $(addprefix $(INCLUDEDIR)/,$(notdir $(HEADERS))) \
            $(addprefix $(LIBDIR)/,$(notdir $(LIBRARIES)) $(SONAME) libide.so pkgconfig/libide.pc) \
            $(addprefix $(DATADIR)/gtamap/,$(wildcard schemas/*.json)) $(DATADIR)/man/man1/gtamap.1 \
            $(DATADIR)/bash-completion/completions/gtamap $(ZSHDIR)/_gtamap

# The loader finds a new library in /usr/local/lib only through its cache.
REFRESH_LOADER = $(if $(DESTDIR)$(filter-out /usr /usr/local,$(PREFIX)),,-ldconfig)

install: $(PROGRAM) $(LIBRARIES) ## Install below DESTDIR and PREFIX
	install -d $(foreach folder,$(sort $(dir $(INSTALLED))),'$(DESTDIR)$(folder)')
	install -m 755 $(PROGRAM) '$(DESTDIR)$(BINDIR)'
	install -m 644 $(HEADERS) '$(DESTDIR)$(INCLUDEDIR)'
	install -m 644 $(LIBRARIES) '$(DESTDIR)$(LIBDIR)'
	ln -sf libide.so.$(VERSION) '$(DESTDIR)$(LIBDIR)/$(SONAME)'
	ln -sf $(SONAME) '$(DESTDIR)$(LIBDIR)/libide.so'
	sed -e 's|@LIBDIR@|$(LIBDIR)|; s|@INCLUDEDIR@|$(INCLUDEDIR)|; s|@VERSION@|$(VERSION)|; s|@LIBS@|$(LIBS)|' \
	    libide/libide.pc.in > '$(DESTDIR)$(LIBDIR)/pkgconfig/libide.pc'
	chmod 644 '$(DESTDIR)$(LIBDIR)/pkgconfig/libide.pc'
	install -m 644 schemas/*.json '$(DESTDIR)$(DATADIR)/gtamap/schemas'
	install -m 644 cli/gtamap.1 '$(DESTDIR)$(DATADIR)/man/man1'
	install -m 644 cli/completion/gtamap.bash '$(DESTDIR)$(DATADIR)/bash-completion/completions/gtamap'
	install -m 644 cli/completion/gtamap.zsh '$(DESTDIR)$(ZSHDIR)/_gtamap'
	$(REFRESH_LOADER)

uninstall: ## Remove what install brought
	rm -f $(foreach file,$(INSTALLED),'$(DESTDIR)$(file)')
	-rmdir '$(DESTDIR)$(DATADIR)/gtamap/schemas' '$(DESTDIR)$(DATADIR)/gtamap'
	$(REFRESH_LOADER)

DISTRIBUTED = Makefile README.md CHANGELOG.md LICENSE .ci .clang-format .clang-tidy .luacheckrc .gitattributes .gitignore $(TREE)

dist: ## Build the source archive, build/gtamap-VERSION.tar.gz
	@mkdir -p $(BUILD)
	tar -czf $(BUILD)/gtamap-$(VERSION).tar.gz --sort=name --owner=0 --group=0 --numeric-owner \
	    --exclude=__pycache__ --exclude=node_modules --transform='s|^|gtamap-$(VERSION)/|S' $(DISTRIBUTED)

deb: $(PROGRAM) $(LIBRARIES) ## Build the Debian package, build/gtamap_VERSION_ARCH.deb
	rm -rf $(BUILD)/deb
	$(MAKE) install DESTDIR='$(abspath $(BUILD))/deb/debian/gtamap' PREFIX=/usr \
	    LIBDIR=/usr/lib/$$(dpkg-architecture -qDEB_HOST_MULTIARCH) ZSHDIR=/usr/share/zsh/vendor-completions
	sh cli/debian/pack.sh $(BUILD)/deb $(VERSION) $(BUILD)

clean: ## Remove everything that was built
	rm -rf $(BUILD)

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1:/p' Makefile | awk -F: '{ printf "  %-18s%s\n", $$1, $$2 }'

.PHONY: all libraries deps deps-windows deps-web deps-all demo generate test unit-test $(UNIT_RUNS) transcript-test \
        pawn-test generated-test exports-test layers-test sanitize spreadsheet-test blender-test install-test fuzz bench sources windows \
        windows-dist windows-test web web-dist web-test web-bench web-screenshots format lint lint-format \
        lint-scripts lint-web $(TIDY_RUNS) install uninstall dist deb clean help
