# Copies the fonts here from the installed ones. A file put here by hand is left alone.
FONTS := fonts/Andika-Regular.ttf fonts/Andika-Bold.ttf \
         fonts/NotoNaskhArabicUI-Regular.ttf fonts/NotoNaskhArabicUI-Bold.ttf
FONT_FOLDERS := /usr/share/fonts /usr/local/share/fonts /Library/Fonts \
                "$$HOME/.local/share/fonts" "$$HOME/Library/Fonts"
# For the test of a language that brings its own.
TEST_FONT := fonts/NotoSansThaiUI-Regular.ttf
$(BUILD)/tests/test_languages: | $(TEST_FONT)

$(FONTS) $(TEST_FONT):
	@found=$$(find $(FONT_FOLDERS) -name $(@F) 2>/dev/null | head -n 1); \
	if [ -z "$$found" ]; then \
	    echo "$(@F) is not installed: run 'make setup', or put the file into fonts/" >&2; exit 1; \
	fi; \
	cp "$$found" $@
