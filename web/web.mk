# The page. The Makefile includes this in the build that has PLATFORM=web.

comma = ,
space = $(subst ,, )
# zlib's crc32() also serves the page's zips.
WASM_EXPORTS = $(subst $(space),$(comma),$(addprefix _,$(shell cat libide/exported.txt) malloc crc32))
WASM_SETTINGS = MODULARIZE=1 ENVIRONMENT=worker DYNAMIC_EXECUTION=0 WASM_BIGINT=1 ALLOW_MEMORY_GROWTH=1 \
    ALLOW_TABLE_GROWTH=1 EXPORTED_RUNTIME_METHODS=addFunction EXPORTED_FUNCTIONS=$(WASM_EXPORTS)

# Debian's emscripten needs Debian's Node.js modules, which another Node.js does not look for.
$(BUILD)/libide.js: export NODE_PATH := /usr/share/nodejs$(if $(NODE_PATH),:$(NODE_PATH))
$(BUILD)/libide.js: $(LIBRARY_OBJECTS) $(THEIR_OBJECTS) libide/exported.txt web/web.mk
	$(LINK) -g0 --no-entry $(addprefix -s,$(WASM_SETTINGS)) $(filter %.o,$^)

$(BUILD)/page.js $(BUILD)/worker.js: $(BUILD)/%.js: $(wildcard web/*/*.ts web/page/*/*.ts) $(BUILD)/libide.js
	$(call say,BUNDLE $@)$(ESBUILD) web/$*/main.ts --outfile=$@ --minify --alias:libide=$(abspath $(BUILD))/libide.js

$(BUILD)/LICENSES.txt: MORE_LICENCES = web/node_modules/three/LICENSE

$(BUILD)/gtamap.html: web/assemble.py web/index.html web/style.css $(EXAMPLE) \
                      $(addprefix $(BUILD)/,page.js worker.js LICENSES.txt)
	$(call say,MAKE $@)$(PYTHON) $< $(BUILD) $(EXAMPLE) > $@
