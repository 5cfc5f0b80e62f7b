# The benchmarks; docs/performance.md gives their method.

# The game's own search, compiled again with room for the biggest Moving AI maps.
PATH_BENCH_SOURCES := bench/path.c tests/support/maps.c src/base/hash.c src/base/memory.c \
                      $(patsubst %,src/sim/%.c,map nearest path regions tiles)

$(BUILD)/bench-path: $(PATH_BENCH_SOURCES) $(wildcard src/base/*.h src/sim/*.h) tests/support/maps.h
	@mkdir -p $(@D)
	@echo "link $@"
	@$(CC) $(LANGUAGE_FLAGS) $(OPTIMISE) $(WARNINGS) $(CFLAGS) -DMAP_SIDE_LIMIT=2048 \
	    $(PATH_BENCH_SOURCES) $(LDFLAGS) $$(pkg-config --libs libtcod) -lm -o $@

$(addprefix $(BUILD)/bench-,frames world arena loading class code typing): $(BUILD)/bench-%: $(BUILD)/bench/%.o \
    $(BUILD)/bench/timing.o $(addprefix $(BUILD)/tests/support/,maps.o pupils.o) $(ARCHIVE)
	@echo "link $@"
	@$(CC) $(OPTIMISE) $(LDFLAGS) $^ $(LINK_FLAGS) -o $@

bench: all ## time paths, the simulation, a tournament, every page's frames, loading and the commands
	@tools/setup.sh bench
	@$(MAKE) -j$(JOBS) $(addprefix $(BUILD)/bench-,path world arena frames loading class code typing)
	@for part in path world arena frames loading class code typing; do echo; $(BUILD)/bench-$$part || exit; done
	@echo; bench/commands.sh $(BUILD)
