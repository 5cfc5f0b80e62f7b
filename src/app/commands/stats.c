// `monsterlab stats`: a kind's profile at a level, as JSON.
#include "app/commands/commands.h"
#include "app/commands/json.h"

#include <stdlib.h>

static int print_stats(const Call *call) {
    const Bestiary *bestiary = &call->library->bestiary;
    const int index = names_find(bestiary_kinds(bestiary), call->words[0]);
    if (index < 0) {
        return wrong_call_unknown("kind", call->words[0], bestiary_kinds(bestiary));
    }
    const char *asked = call_option(call, "--level");
    double level = 1;
    if (asked != NULL && (!parse_number(asked, &level) || level < 1 || level > MOST_LEVEL ||
                          level != floor(level))) {
        return wrong_call("--level must be a whole number from 1 to %d, not '%s'", MOST_LEVEL,
                          asked);
    }
    const Kind *kind = &bestiary->kinds[index];
    const Breed breed = bestiary_breed(bestiary, kind, (int)level, GUARDIAN_NONE);
    const Profile profile = breed_profile(&breed, &bestiary->settings);
    fputs("{\"kind\":", stdout);
    json_print_text(kind->name);
    printf(",\"level\":%d", (int)level);
    for (int i = 0; i < FIELD_COUNT; i++) {
        printf(",\"%s\":%.12g", PROFILE_FIELDS[i].key, profile.of[i]);
    }
    puts("}");
    return EXIT_SUCCESS;
}

const Subcommand SUBCOMMAND_STATS = {
    "stats", "KIND [--level N]", "print a monster's profile as JSON", print_stats, 1, 1};
