#include "sim/breed.h"

#include "sim/levels.h"

#include <math.h>

// Multipliers may pile up, and the results must still fit their counters.
static const double MOST_TIMES_LIMIT = 10;

Profile breed_profile(const Breed *breed, const Settings *settings) {
    Profile multiplied;
    for (int i = 0; i < FIELD_COUNT; i++) {
        const double value = breed->base.of[i] * breed->times.of[i];
        const Field *field = &PROFILE_FIELDS[i];
        multiplied.of[i] = fmax(field->least, fmin(value, MOST_TIMES_LIMIT * field->most));
    }
    Profile profile = level_profile(&multiplied, settings, breed->level);
    if (settings->of[SETTING_TELEGRAPH] == 0) {
        profile.of[FIELD_WIND_UP] = 0;
    }
    if (settings->of[SETTING_SLOW_THINKING] == 0) {
        profile.of[FIELD_THINK] = 0;
        profile.of[FIELD_ALERT_TIME] = 0;
    }
    return profile;
}
