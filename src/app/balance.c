// `monsterlab balance`: the fast-forward run, depth by depth.
#include "app/commands.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *key, *above, *below;
} COLUMNS[] = {
    {"depth", "", "depth"},
    {"hero_level", "hero", "level"},
    {"spider_hits", "spider", "hits"},
    {"stunder_hits", "stunder", "hits"},
    {"sword_damage", "sword", "damage"},
    {"hero_health", "hero", "health"},
    {"danger_percent", "danger", "%"},
    {"xp", "", "xp"},
    {"coins", "", "coins"},
    {"back_up_danger_percent", "back up", "danger %"},
    {"back_up_xp", "back up", "xp"},
    {"on_target", "on", "target"},
};

enum { COLUMN_COUNT = COUNT_OF(COLUMNS) };

// A spreadsheet would run a cell that begins like a formula, so that one gets a leading apostrophe.
static void print_csv_text(const char *text) {
    fputs(text[0] != '\0' && strchr("=+-@\t\r", text[0]) != NULL ? "\"'" : "\"", stdout);
    for (; *text != '\0'; text++) {
        if (*text == '"') {
            putchar('"');
        }
        putchar(*text);
    }
    puts("\"");
}

static int width_of(int column) {
    return max_int(
        5, (int)fmax((double)strlen(COLUMNS[column].above), (double)strlen(COLUMNS[column].below)));
}

static void print_heading(bool is_csv) {
    for (int i = 0; !is_csv && i < COLUMN_COUNT; i++) {
        printf("%*s%s", width_of(i), COLUMNS[i].above, i + 1 < COLUMN_COUNT ? " " : "\n");
    }
    for (int i = 0; i < COLUMN_COUNT; i++) {
        printf("%*s%c", is_csv ? 0 : width_of(i), is_csv ? COLUMNS[i].key : COLUMNS[i].below,
               is_csv ? ',' : ' ');
    }
    puts("look");
}

static void print_row(Tables tables, const Visit *visit, const char *look, bool is_csv) {
    const Visit back_up = balance_back_up(tables, visit);
    const double values[COLUMN_COUNT] = {
        visit->depth,         visit->hero_level,   visit->spider_hits,
        visit->stunder_hits,  visit->sword_damage, visit->hero_health,
        100 * visit->danger,  visit->xp,           visit->coins,
        100 * back_up.danger, back_up.room_xp,     visit_is_on_target(tables.dungeon, visit),
    };
    for (int i = 0; i < COLUMN_COUNT; i++) {
        printf("%*.0f%c", is_csv ? 0 : width_of(i), values[i], is_csv ? ',' : ' ');
    }
    if (is_csv) {
        print_csv_text(look);
    } else {
        puts(look);
    }
}

static int print_balance(const Call *call) {
    const Library *library = call->library;
    const Tables tables = dungeon_tables(&library->dungeon, &library->bestiary);
    const Descent descent = balance_descend(tables);
    const bool is_csv = call_option(call, "--csv") != NULL;
    print_heading(is_csv);
    for (int i = 0; i < DEPTH_COUNT; i++) {
        const Look *look = &library->bestiary.looks.all[tables.dungeon->depths[i].look];
        print_row(tables, &descent.visits[i], look->label, is_csv);
    }
    if (!is_csv) {
        const Target judged = tables.dungeon->judged_depths;
        printf("\nDepths off target, from %d to %d: %d\n", judged.least, judged.most,
               descent_misses(tables.dungeon, &descent));
    }
    return EXIT_SUCCESS;
}

const Subcommand SUBCOMMAND_BALANCE = {
    "balance", "[--csv]", "play down all depths in fast-forward", print_balance, 0, 0};
