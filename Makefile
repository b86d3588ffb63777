# `make help` lists the targets.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
BUILD ?= build
CFLAGS ?= -O2 -g
# The system's, since that is the one for which python3-yaml and python3-polib are installed.
PYTHON ?= $(or $(wildcard /usr/bin/python3),python3)
# Versions lay code out differently. Debian 12 and 13 both have this one.
CLANG_FORMAT ?= clang-format-19

# SANITIZE=address,undefined builds with those sanitizers; give it its own BUILD.
SANITIZE ?=
# WERROR=1 is for CI. By default a newer compiler's warnings do not break the build.
WERROR ?=

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes \
            -Wformat=2 -Wundef -Wvla -Wwrite-strings -Wcast-qual -Wno-format-truncation \
            -Wno-unknown-warning-option $(if $(WERROR),-Werror)
LANGUAGE := -std=c11 -D_GNU_SOURCE -I. -I$(BUILD) -DBUILD_FOLDER='"$(BUILD)"'
SANITIZERS := $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer) \
              $(if $(findstring address,$(SANITIZE)),-DWITH_ADDRESS_SANITIZER)
# Fortified calls need optimisation, and hide from the sanitizers. The caller's level wins.
FORTIFY_LEVEL := $(if $(findstring _FORTIFY_SOURCE,$(CPPFLAGS) $(CFLAGS)),,-D_FORTIFY_SOURCE=2)
FORTIFY := $(if $(SANITIZE),,$(if $(filter-out -O0,$(filter -O%,$(CFLAGS))),-U_FORTIFY_SOURCE $(FORTIFY_LEVEL)))
HARDENING := -fPIC -fno-semantic-interposition -fstack-protector-strong -fstack-clash-protection $(FORTIFY)
ALL_CFLAGS = $(LANGUAGE) $(WARNINGS) $(HARDENING) $(SANITIZERS) -pthread $(CPPFLAGS) $(CFLAGS)
ALL_LDFLAGS = -pie -Wl,-z,relro,-z,now,-z,noexecstack $(SANITIZERS) -pthread $(CFLAGS) $(LDFLAGS)
LDLIBS := -lcjson -lgmp -lnettle -lutf8proc -lm

# What is under CHECKED keeps its asserts. So does all of a sanitized build.
CHECKED := $(BUILD)/checked
sources = $(sort $(shell find $(1) -name '*.c'))
checked = $(patsubst %.c,$(CHECKED)/%.o,$(call sources,$(1)))
release = $(patsubst %.c,$(if $(SANITIZE),$(CHECKED),$(BUILD))/%.o,$(call sources,$(1)))
PROGRAM := $(wildcard server/*.c) server/cli server/http server/telemetry server/work handlers solvers
LIBRARY := server/library handlers solvers
VERSION := $(shell sed -n 's/.*PINSMITH_VERSION "\(.*\)"/\1/p' handlers/service.h)
SONAME := libpinsmith.so.1
WEB_FILES := $(sort $(shell find server/web -regex '.*\.\(html\|css\|js\|svg\)'))
MESSAGES := solvers/language/messages
GRAMMAR := solvers/language/grammar
PO_FILES := $(wildcard $(MESSAGES)/*.po)
C_FILES := $(sort $(shell find solvers handlers server tests -name node_modules -prune -o -name '*.[ch]' -print))

# `make setup run` must install before it compiles, even under -j.
AFTER_SETUP := $(filter setup,$(MAKECMDGOALS))

.PHONY: all lib setup run test test-web web-tools node-tools fuzz bench stress lint format install deb clean help
.DELETE_ON_ERROR:

all: $(BUILD)/pinsmith ## Build build/pinsmith (the default)

lib: $(BUILD)/libpinsmith.so $(BUILD)/libpinsmith.a ## Build the library, shared and static

setup: ## Install the Debian packages that building and testing need
	@.ci/packages build

run: $(BUILD)/pinsmith ## Start the service; ARGS='--port 9000' passes flags
	$(BUILD)/pinsmith $(ARGS)

test: $(CHECKED)/pinsmith $(BUILD)/run-tests ## Run the tests, with asserts; SUITE=name runs one suite
	$(if $(filter-out messages,$(SUITE)),,$(PYTHON) -B tests/messages/test_catalogue.py)
	PINSMITH_BINARY=$< $(if $(SUITE),CK_RUN_SUITE=$(SUITE)) $(BUILD)/run-tests

WEB_TOOLS := tests/web/node_modules/.bin
WEB_TESTS = $(sort $(shell find tests/web -name node_modules -prune -o -path '*$(SUITE)*.test.js' -print))
test-web: $(BUILD)/pinsmith $(BUILD)/guest npm site web-tools ## Test the contract, docs, pages and npm package; needs Node
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true \
	  $(WEB_TOOLS)/redocly lint --config .redocly.yaml openapi.yaml
	$(WEB_TOOLS)/eslint --config tests/web/eslint.config.js .
	$(WEB_TOOLS)/tsc --project tests/web
	PINSMITH_BINARY=$< PINSMITH_GUEST=$(BUILD)/guest PYTHON=$(PYTHON) node --test --test-reporter=spec \
	  --test-concurrency=$$(nproc) \
	  $(or $(WEB_TESTS),$(error No suite is named $(SUITE)))

web-tools: node-tools
	@.ci/packages web

node-tools:
	@.ci/packages node
	@cmp -s tests/web/package-lock.json tests/web/node_modules/installed-lock.json || \
	  { cd tests/web && npm ci --ignore-scripts && cp package-lock.json node_modules/installed-lock.json; }

SECONDS = 600
fuzz: ## Fuzz every parser and route for SECONDS=600; TARGET=pin-solve picks one
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/fuzz CC=clang SANITIZE=address,undefined \
	  CFLAGS='-O1 -g -fsanitize=fuzzer-no-link' $(BUILD)/fuzz/fuzzer
	@python3 -B tests/fuzz/run.py $(BUILD)/fuzz/fuzzer $(SECONDS) $(TARGET)

bench: $(BUILD)/bench $(BUILD)/pinsmith $(BUILD)/bare-server ## Measure speed against peers; ONLY=passwords runs one topic
	@PINSMITH_TIMER=$< PINSMITH_BINARY=$(BUILD)/pinsmith BARE_SERVER=$(BUILD)/bare-server \
	  PINSMITH_COMPILER="$$($(CC) --version | head -n 1), $(CFLAGS)" \
	  python3 -B tests/bench/run.py $(ONLY)

stress: $(BUILD)/pinsmith $(BUILD)/run-tests ## Overload and mistreat the server; ONLY=crowd runs one row
	@PINSMITH_BINARY=$< PINSMITH_TESTS=$(BUILD)/run-tests python3 -B tests/stress/run.py $(ONLY)

lint: $(patsubst %.c,$(BUILD)/%.tidy,$(filter %.c,$(C_FILES))) ## Check headers and format, and run the linters
	@.ci/check-headers $(CC) $(LANGUAGE) $(WARNINGS) -Werror
	@$(CLANG_FORMAT) --dry-run --Werror $(C_FILES)
	@for file in $(PO_FILES); do msgfmt --check --output-file=/dev/null $$file || exit 1; done
	pyflakes3 .packaging handlers server solvers tests/messages tests/fuzz tests/bench tests/stress
	mypy --strict --cache-dir=$(BUILD)/mypy $(shell find .packaging handlers server solvers -name '*.py')

format: ## Format the C code
	@$(CLANG_FORMAT) -i $(C_FILES)

install: $(BUILD)/pinsmith $(BUILD)/pinsmith.1 lib ## Install under PREFIX (/usr/local) and DESTDIR
	install -D -m 755 $< '$(DESTDIR)$(PREFIX)/bin/pinsmith'
	install -D -m 644 $<.1 '$(DESTDIR)$(PREFIX)/share/man/man1/pinsmith.1'
	install -D -m 644 .packaging/completion.bash \
	  '$(DESTDIR)$(PREFIX)/share/bash-completion/completions/pinsmith'
	install -D -m 644 -t '$(DESTDIR)$(PREFIX)/include' server/library/pinsmith.h
	install -D -m 644 -t '$(DESTDIR)$(LIBDIR)' $(BUILD)/$(SONAME) $(BUILD)/libpinsmith.a
	ln -sf $(SONAME) '$(DESTDIR)$(LIBDIR)/libpinsmith.so'
	sed 's|@PREFIX@|$(PREFIX)|; s|@LIBDIR@|$(LIBDIR)|; s|@VERSION@|$(VERSION)|; s|@LIBS@|$(LDLIBS)|' \
	  .packaging/pinsmith.pc.in >$(BUILD)/pinsmith.pc
	install -D -m 644 -t '$(DESTDIR)$(LIBDIR)/pkgconfig' $(BUILD)/pinsmith.pc

deb: $(BUILD)/pinsmith $(BUILD)/pinsmith.1 lib ## Build a Debian package in build/
	@.ci/packages deb
	@rm -rf $(BUILD)/deb
	@$(MAKE) --no-print-directory install PREFIX=/usr DESTDIR=$(BUILD)/deb/debian/pinsmith \
	  LIBDIR=/usr/lib/$$(dpkg-architecture -qDEB_HOST_MULTIARCH)
	@.packaging/build-deb $(BUILD)/deb $(BUILD)

clean: ## Remove all that was built
	rm -rf $(BUILD)

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile server/wasm/wasm.mk | expand -t 12

$(BUILD)/pinsmith: $(call release,$(PROGRAM))
$(CHECKED)/pinsmith: $(call checked,$(PROGRAM))
$(BUILD)/pinsmith $(CHECKED)/pinsmith:
	@echo "  LINK  $@"
	@$(CC) $(ALL_LDFLAGS) -o $@ $^ $(LDLIBS)

# One object, in which only the public names are global, so that none can clash with the host's.
$(BUILD)/libpinsmith.o: $(call release,$(LIBRARY))
	@echo "  LINK  $@"
	@$(CC) -r -nostdlib -o $@ $^
	@objcopy --wildcard --keep-global-symbol='pinsmith_*' $@

$(BUILD)/libpinsmith.a: $(BUILD)/libpinsmith.o
	@$(AR) rcs $@ $<

$(BUILD)/libpinsmith.so: $(BUILD)/libpinsmith.o
	@echo "  LINK  $@"
	@$(CC) -shared -Wl,-soname,$(SONAME) $(filter-out -pie,$(ALL_LDFLAGS)) -o $(@D)/$(SONAME) $< $(LDLIBS)
	@ln -sf $(SONAME) $@

# The wrappers let tests/handlers/faults_test.c make the system's allocator fail.
$(BUILD)/run-tests: $(call checked,tests/support tests/solvers tests/handlers tests/http) \
                    $(patsubst %,$(CHECKED)/tests/fuzz/%.o,oracles probe targets) \
                    $(call checked,$(LIBRARY))
	@echo "  LINK  $@"
	@$(CC) $(ALL_LDFLAGS) -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc -o $@ $^ \
	  $$(pkg-config --libs check libpcre2-8) $(LDLIBS)

$(BUILD)/guest: $(call release,tests/library) $(BUILD)/libpinsmith.so
	@echo "  LINK  $@"
	@$(CC) $(ALL_LDFLAGS) -Wl,-rpath,'$$ORIGIN' -o $@ $^ -lcjson -lgmp

$(BUILD)/fuzzer: $(call checked,tests/fuzz handlers solvers)
	@echo "  LINK  $@"
	@$(CC) $(ALL_LDFLAGS) -fsanitize=fuzzer -o $@ $^ $(LDLIBS)

$(BUILD)/bench: $(call release,tests/bench/timer.c tests/bench/topics $(LIBRARY))
	@echo "  LINK  $@"
	@$(CC) $(ALL_LDFLAGS) -o $@ $^ $(LDLIBS)

$(BUILD)/bare-server: $(call release,tests/bench/peers)
	@echo "  LINK  $@"
	@$(CC) $(ALL_LDFLAGS) -o $@ $^ -lmicrohttpd

$(BUILD)/%.o: %.c Makefile | $(AFTER_SETUP)
	@mkdir -p $(@D)
	@echo "  CC  $<"
	@$(CC) $(ALL_CFLAGS) -DNDEBUG -MMD -MP -c -o $@ $<

$(CHECKED)/%.o: %.c Makefile | $(AFTER_SETUP)
	@mkdir -p $(@D)
	@echo "  CC  $< (checked)"
	@$(CC) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

# The assembler includes these files, so the compiler does not list them.
$(BUILD)/server/http/pages.o $(CHECKED)/server/http/pages.o: openapi.yaml $(BUILD)/openapi.json \
                                                             $(WEB_FILES) $(BUILD)/web_files.inc \
                                                             $(BUILD)/catalogue.js

$(BUILD)/openapi.json: server/http/openapi_json.py openapi.yaml | $(AFTER_SETUP)
	@mkdir -p $(@D)
	@echo "  JSON  $@"
	@$(PYTHON) $^ >$@

$(BUILD)/handlers/routes.o $(CHECKED)/handlers/routes.o: $(BUILD)/routes.inc

$(BUILD)/routes.inc: handlers/routes.py openapi.yaml handlers/commands.yaml | $(AFTER_SETUP)
	@mkdir -p $(@D)
	@echo "  ROUTES  $@"
	@$(PYTHON) $^ >$@

$(BUILD)/solvers/language/catalogue.o $(CHECKED)/solvers/language/catalogue.o: $(BUILD)/catalogues.inc

$(BUILD)/catalogues.inc: $(MESSAGES)/catalogue.py $(MESSAGES) $(PO_FILES) | $(AFTER_SETUP)
	@mkdir -p $(@D)
	@echo "  PO  $@"
	@$(PYTHON) -B $< >$@

$(BUILD)/catalogue.js: $(MESSAGES)/page_module.py $(BUILD)/catalogues.inc
	@echo "  PO  $@"
	@$(PYTHON) -B $< >$@

$(BUILD)/solvers/language/parse/grammar.o $(CHECKED)/solvers/language/parse/grammar.o: $(BUILD)/grammar.inc
$(CHECKED)/tests/solvers/grammar_test.o: $(BUILD)/grammar_examples.inc

$(BUILD)/grammar.inc $(BUILD)/grammar_examples.inc: $(shell find $(GRAMMAR)) $(PO_FILES) \
    solvers/language/parse/term.h solvers/language/parse/grammar.h | $(AFTER_SETUP)
	@mkdir -p $(@D)
	@echo "  GRAMMAR  $@"
	@$(PYTHON) -B $(GRAMMAR)/compile.py $(if $(findstring examples,$(@F)),--examples) >$@

$(BUILD)/pinsmith.1: .packaging/man_page.py $(BUILD)/pinsmith .packaging/pinsmith.1.in
	@echo "  MAN  $@"
	@$(PYTHON) $^ >$@

# A folder changes when a file in it comes or goes.
$(BUILD)/web_files.inc: $(shell find server/web -type d) Makefile
	@mkdir -p $(@D)
	@for path in $(WEB_FILES:server/web/%=%); do \
	  echo "WEB_FILE(web_$$(echo $$path | tr ./- ___), \"$$path\", $${path##*.})"; \
	done >$@

# The object stands in for the source and its headers.
$(BUILD)/%.tidy: $(CHECKED)/%.o .clang-tidy
	@mkdir -p $(@D)
	@echo "  TIDY  $*.c"
	@clang-tidy --quiet $*.c -- $(LANGUAGE) >$@.log 2>&1 || { cat $@.log; exit 1; }
	@touch $@

include server/wasm/wasm.mk

.SECONDARY:
-include $(foreach tree,$(BUILD) $(CHECKED),$(patsubst %.c,$(tree)/%.d,$(filter %.c,$(C_FILES))))
