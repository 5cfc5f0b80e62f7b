TOOLS := x86_64-w64-mingw32
override CC := $(TOOLS)-gcc
override AR := $(TOOLS)-ar
EMBED := packaging/windows/embed_packed.sh
WINDOWS_DLLS := comdlg32 imm32 ole32 oleaut32 runtimeobject setupapi uuid version winmm
ICON_SIZES := 16 24 32 48 256
COMMA := ,

$(BUILD)/monsterlab.ico: sprites/icon.svg
	@mkdir -p $(@D)
	@for size in $(ICON_SIZES); do rsvg-convert -w $$size $< -o $(@D)/icon-$$size.png || exit; done
	@icotool --create -o $@ $(patsubst %,$(@D)/icon-%.png,$(filter-out 256,$(ICON_SIZES))) \
	    --raw $(@D)/icon-256.png

$(BUILD)/resources.o: packaging/windows/monsterlab.rc packaging/windows/monsterlab.manifest \
                      $(BUILD)/monsterlab.ico src/app/main.c
	@$(TOOLS)-windres -I$(BUILD) -I$(<D) -DVERSION_TEXT=$(VERSION) \
	    -DVERSION_NUMBERS=$(subst .,$(COMMA),$(VERSION)) $< $@

$(BUILD)/monsterlab.exe: $(BUILD)/src/app/main.o

# The stack is as large as on Linux.
$(BUILD)/%.exe: $(BUILD)/resources.o $(PORT_OBJECTS) $(ARCHIVE)
	@echo "link $@"
	@$(CC) -s -static -mwindows -Wl,--gc-sections,--wrap=main,--stack=8388608,--no-insert-timestamp \
	    $(filter %.o,$^) $(ARCHIVE) $(LIBRARY_ARCHIVE) $(WINDOWS_DLLS:%=-l%) -o $@
