.PHONY: test-ports bench-web

test-ports: ## build all three packages, and try them on Linux, under Wine and in Chromium
	@tools/setup.sh ports
	@$(MAKE) deb
	@$(MAKE) windows ALSO=$(BUILD)/windows/probe.exe
	@$(MAKE) web ALSO=$(BUILD)/web/probe.html
	tests/ports/linux.sh $(BUILD)
	tests/ports/windows.sh $(BUILD)
	node tests/ports/web.mjs $(BUILD)

bench-web: web ## time the web page in Chromium, also slowed fourfold; PAGES names others
	@tools/setup.sh ports
	node tests/ports/web_speed.mjs $(BUILD) $(PAGES)

ifdef PORT
$(BUILD)/probe.exe $(BUILD)/probe.js: $(BUILD)/tests/ports/probe.o
endif
