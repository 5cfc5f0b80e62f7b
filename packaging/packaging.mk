# Installing, and the three packages. A port is this same Makefile, run again with PORT set.
PREFIX ?= /usr/local
DIST := $(BUILD)/dist
CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/monsterlab
VERSION = $(shell sed -n 's/^\#define VERSION "\(.*\)"/\1/p' src/app/*.[ch])

.PHONY: install uninstall deb windows web libraries

PROGRAM_AT := bin/monsterlab
ICON_AT := share/icons/hicolor/scalable/apps/monsterlab.svg
ENTRY_AT := share/applications/monsterlab.desktop
MANUAL_AT := share/man/man6/monsterlab.6
LICENCES_AT := share/doc/monsterlab/copyright
INSTALLED := $(PROGRAM_AT) $(ICON_AT) $(ENTRY_AT) $(MANUAL_AT) $(LICENCES_AT)
ROOT = "$(DESTDIR)$(PREFIX)"

install: all ## install below PREFIX (/usr/local), within DESTDIR
	@packaging/linux/manual.sh $(BUILD)/monsterlab >$(BUILD)/monsterlab.6
	umask 022 && mkdir -p $(addprefix $(ROOT)/,$(dir $(INSTALLED)))
	install -m 755 $(BUILD)/monsterlab $(ROOT)/$(PROGRAM_AT)
	install -m 644 sprites/icon.svg $(ROOT)/$(ICON_AT)
	install -m 644 packaging/linux/monsterlab.desktop $(ROOT)/$(ENTRY_AT)
	install -m 644 $(BUILD)/monsterlab.6 $(ROOT)/$(MANUAL_AT)
	install -m 644 $(BUILD)/licences.txt $(ROOT)/$(LICENCES_AT)

uninstall: ## remove what `make install` put there
	rm -f $(addprefix $(ROOT)/,$(INSTALLED))
	-rmdir $(ROOT)/$(dir $(LICENCES_AT))

deb: ## build the package for Debian and Ubuntu in build/dist
	@tools/setup.sh deb
	@rm -rf $(BUILD)/deb
	@mkdir -p $(DIST)
	@$(MAKE) -s install DESTDIR=$(BUILD)/deb/root PREFIX=/usr
	@packaging/linux/deb.sh $(BUILD)/deb $(VERSION) $(DIST)

windows: ## build build/dist/monsterlab.exe
web: ## build build/dist/monsterlab.html
windows web:
	@tools/setup.sh $@
	@mkdir -p $(DIST)
	@$(MAKE) -j$(JOBS) PORT=$@ libraries
	@$(MAKE) -j$(JOBS) PORT=$@ BUILD=$(BUILD)/$@ $(BUILD)/$@/monsterlab.$(ENDING_$@) $(ALSO)
	cp $(BUILD)/$@/monsterlab.$(ENDING_$@) $(DIST)/

ENDING_windows := exe
ENDING_web := html

$(BUILD)/licences.txt: packaging/licences.sh LICENSE fonts/OFL.txt
	@mkdir -p $(@D)
	@$< $(if $(PORT),$(PORT) $(LIBRARY_SOURCES)) >$@

ifdef PORT
# Nothing in the archive refers to some of these, so they are named to the linker.
PORT_OBJECTS := $(filter $(BUILD)/src/platform/$(PORT)/%,$(OBJECTS))
include packaging/$(PORT)/$(PORT).mk

LIBRARY_SOURCES := $(CACHE)/sources
# Another recipe or compiler gets another folder.
LIBRARY_BUILD := $(CACHE)/$(PORT)-$(firstword $(shell \
    { cat packaging/libraries/*; echo $(CC); $(CC) --version; } | cksum))
LIBRARY_ARCHIVE := $(LIBRARY_BUILD)/libraries.a
LIBRARY_FLAGS := -DDECLSPEC= -DYAML_DECLARE_STATIC -DFRIBIDI_LIB_STATIC -isystem $(LIBRARY_BUILD)/include \
                 $(addprefix -isystem $(LIBRARY_SOURCES)/, \
                 libsdl2/include libsdl2-ttf libsdl2-image freetype/include libyaml/include harfbuzz/src \
                 zlib minizip libmd/include qr-code-generator/c fribidi/lib)
override CFLAGS += -g0 -ffunction-sections -fdata-sections
$(PORT_OBJECTS): override CFLAGS += -Werror

libraries:
	@packaging/libraries/fetch.sh $(LIBRARY_SOURCES)
	@[ -f $(LIBRARY_ARCHIVE) ] || echo "build the libraries for $(PORT) in $(LIBRARY_BUILD)"
	@mkdir -p $(LIBRARY_BUILD)
	@$(MAKE) -s -C $(LIBRARY_BUILD) -f $(CURDIR)/packaging/libraries/libraries.mk \
	    FROM=$(LIBRARY_SOURCES) CC='$(CC)' AR=$(AR)
endif

include tests/ports/ports.mk
