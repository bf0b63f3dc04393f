# Called by build.sh and the tests. Objects are kept in .build/, so a rebuild compiles only what changed.
OUT := ../.build
TASKS := $(shell sed -n 's/^TASK(\(.*\))$$/\1/p' tasks.def)
SOURCES := $(wildcard core/*.c lib/*.c $(TASKS:%=tasks/%/*.c))
FLAGS := -std=c11 -I. -Wall -Wextra -Werror -MMD -MP

WASM_FLAGS := -O3 -msimd128 -mbulk-memory
# Binaryen would otherwise inline every function that has one caller, also those marked NOINLINE.
WASM_LINK := --no-entry -sSTANDALONE_WASM -sMALLOC=none -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=1MB -sSTACK_SIZE=256KB \
	-sERROR_ON_UNDEFINED_SYMBOLS=0 -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=0
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

WASM_OBJECTS := $(patsubst %.c,$(OUT)/wasm/%.o,$(SOURCES) platform/wasm.c)
NATIVE_OBJECTS := $(patsubst %.c,$(OUT)/native/%.o,$(SOURCES) platform/native.c platform/main.c)

FUZZ_OBJECTS := $(patsubst %.c,$(OUT)/fuzz/%.o,$(SOURCES) platform/native.c platform/fuzz.c)

.PHONY: wasm native fuzz
wasm: $(OUT)/engine.wasm $(OUT)/emscripten-cache
native: $(OUT)/nio-native
fuzz: $(OUT)/nio-fuzz

$(OUT)/engine.wasm: $(WASM_OBJECTS)
	emcc $(WASM_FLAGS) $(WASM_LINK) $^ -o $@

# Tells clang-tidy where the wasm system headers are.
$(OUT)/emscripten-cache: $(OUT)/engine.wasm
	em-config CACHE > $@

$(OUT)/nio-native: $(NATIVE_OBJECTS)
	$(CC) $(SANITIZE) $^ -o $@

$(OUT)/nio-fuzz: $(FUZZ_OBJECTS)
	clang $(SANITIZE) -fsanitize=fuzzer $^ -o $@

$(OUT)/wasm/%.o: %.c Makefile
	mkdir -p $(@D)
	emcc $(FLAGS) $(WASM_FLAGS) -c $< -o $@

$(OUT)/native/%.o: %.c Makefile
	mkdir -p $(@D)
	$(CC) $(FLAGS) $(SANITIZE) -c $< -o $@

$(OUT)/fuzz/%.o: %.c Makefile
	mkdir -p $(@D)
	clang $(FLAGS) $(SANITIZE) -fsanitize=fuzzer-no-link -c $< -o $@

-include $(WASM_OBJECTS:.o=.d) $(NATIVE_OBJECTS:.o=.d) $(FUZZ_OBJECTS:.o=.d)
