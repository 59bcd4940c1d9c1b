BUILD ?= build
CFLAGS ?= -O2 -g
INCLUDES = -Ilibide/include -Iconverters/include -Ilibide -Iconverters
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla -Wno-missing-field-initializers
SOURCES = $(filter-out %windows.c %_absent.c,$(wildcard libide/*/*.c converters/*/*.c cli/*.c))
OBJECTS = $(SOURCES:%.c=$(BUILD)/%.o)
$(BUILD)/gtamap: $(OBJECTS)
	$(CC) $(CFLAGS) -o $@ $^ -ljansson -lcsv -lm
$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) -std=c11 $(WARNINGS) $(INCLUDES) $(CFLAGS) -MMD -MP -c -o $@ $<
-include $(OBJECTS:.o=.d)
