# The library as WebAssembly, the npm package around it, and the playground as static files.

WASM := $(BUILD)/wasm
VENDOR := $(WASM)/vendor
PACKAGE := $(WASM)/package
WASM_CC := clang-19 --target=wasm32-wasi
WASM_LEVEL := -Oz
WASM_CFLAGS = $(WASM_LEVEL) -msimd128 -mbulk-memory -mnontrapping-fptoint -DNDEBUG -isystem $(VENDOR)/include
# Only the solvers' inner loops are worth their size.
$(addprefix $(WASM)/solvers/,base/% pin/% scratchcards/%): WASM_LEVEL := -O2
$(addprefix $(WASM)/solvers/,codes/% rules/% container/% pin/explain/% pin/generate/%) $(VENDOR)/%: WASM_LEVEL := -Os
WASM_EXPORTS := pinsmith_open pinsmith_call pinsmith_reply_free malloc free
# JavaScript sends only UTF-8, so these and their tables are left out.
WASM_ABSENT := iconv iconv_open iconv_close
WASM_CFLAGS += $(foreach name,$(WASM_ABSENT),-D$(name)=absent_$(name))
# With the stack first, an overflow traps and overwrites nothing.
WASM_LDFLAGS := -mexec-model=reactor -Wl,--strip-all,--stack-first,-z,stack-size=8388608 \
                -Wl,--allow-undefined-file=$(WASM)/absent \
                -Wl,--max-memory=2147483648,--compress-relocations $(addprefix -Xlinker --export=,$(WASM_EXPORTS))
WASM_OBJECTS := $(patsubst %.c,$(WASM)/%.o,$(call sources,$(LIBRARY)))
PACKAGE_FILES := $(wildcard server/wasm/*.js server/wasm/*.d.ts) server/wasm/README.md
BROWSER_FILES := $(filter-out server/wasm/node%,$(wildcard server/wasm/*.js))
TARBALL := $(BUILD)/pinsmith-$(VERSION).tgz

.PHONY: npm site
npm: $(TARBALL) ## Build the npm package in build/, and install what that needs

site: $(BUILD)/site/index.html ## Write the playground to build/site/, to work with no service

$(VENDOR)/include/gmp.h: server/wasm/fetch-sources
	@.ci/packages build wasm
	@echo "  FETCH  $(VENDOR)"
	@$< $(VENDOR)

$(WASM)/%.o: %.c server/wasm/wasm.mk $(VENDOR)/include/gmp.h
	@mkdir -p $(@D)
	@echo "  CC  $< (wasm)"
	@$(WASM_CC) $(LANGUAGE) $(WARNINGS) -Wno-enum-float-conversion $(WASM_CFLAGS) -MMD -MP -c -o $@ $<

$(WASM)/handlers/routes.o: $(BUILD)/routes.inc
$(WASM)/solvers/language/catalogue.o: $(BUILD)/catalogues.inc
$(WASM)/solvers/language/parse/grammar.o: $(BUILD)/grammar.inc

$(VENDOR)/src/mini-gmp.o: server/wasm/wasm.mk $(VENDOR)/include/gmp.h
	@echo "  CC  $(@D)"
	@cd $(@D) && $(WASM_CC) $(WASM_CFLAGS) -w -I../include -I../include/cjson -I../include/nettle -c *.c

$(WASM)/pinsmith.wasm: $(WASM_OBJECTS) $(VENDOR)/src/mini-gmp.o
	@echo "  LINK  $@"
	@printf 'absent_%s\n' $(WASM_ABSENT) >$(WASM)/absent
	@$(WASM_CC) $(WASM_LDFLAGS) -o $@ $(WASM_OBJECTS) $(VENDOR)/src/*.o

$(WASM)/openapi.d.ts: openapi.yaml | node-tools
	@mkdir -p $(@D)
	@$(WEB_TOOLS)/openapi-typescript $< --default-non-nullable=false --output $@ >/dev/null

$(TARBALL): $(WASM)/pinsmith.wasm $(WASM)/openapi.d.ts $(PACKAGE_FILES) server/wasm/package.json
	@rm -rf $(PACKAGE) && mkdir $(PACKAGE)
	@cp -r $^ $(VENDOR)/notices $(PACKAGE)
	@cd $(PACKAGE) && npm pkg delete private && npm pkg set version=$(VERSION) && \
	  npm pack --silent --pack-destination '$(abspath $(@D))'

$(BUILD)/site/index.html: $(WASM)/pinsmith.wasm $(BROWSER_FILES) server/wasm/site/transport.js \
                          $(WEB_FILES) $(BUILD)/catalogue.js $(BUILD)/openapi.json
	@echo "  SITE  $(@D)"
	@rm -rf $(@D) && mkdir -p $(@D)/wasm
	@cp -r server/web openapi.yaml $(BUILD)/openapi.json $(@D)
	@cp -r $< $(BROWSER_FILES) $(VENDOR)/notices $(@D)/wasm
	@cp $(BUILD)/catalogue.js $(@D)/web/lib
	@sed 's|\.\./index\.js|../../wasm/index.js|' server/wasm/site/transport.js >$(@D)/web/lib/transport.js
	@mv $(@D)/web/index.html $@

-include $(WASM_OBJECTS:.o=.d)
