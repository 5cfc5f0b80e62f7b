#include "sim/levels.h"

#include <limits.h>
#include <math.h>

// The setting that holds a field's share, or SETTING_COUNT.
static Setting share_setting(ProfileField field) {
    switch (field) {
    case FIELD_HEALTH:
        return SETTING_HEALTH_SHARE;
    case FIELD_DAMAGE:
        return SETTING_DAMAGE_SHARE;
    case FIELD_XP:
    case FIELD_COINS:
        return SETTING_REWARD_SHARE;
    default:
        return SETTING_COUNT;
    }
}

double level_share(const Settings *settings, ProfileField field) {
    const Setting setting = share_setting(field);
    return setting == SETTING_COUNT ? 0 : settings->of[setting];
}

double level_added(double base, double share, int level) {
    return base * (1 + share * (level - 1));
}

double level_multiplied(double base, double share, int level) {
    double value = base;
    for (int step = 1; step < level; step++) {
        value *= 1 + share;
    }
    return value;
}

int level_round(double value) {
    // Binary fractions make some exact halves come out as ...4999999.
    const double rounded = floor(value + 0.5 + 1e-7);
    return rounded < INT_MAX ? (int)rounded : INT_MAX;
}

Profile level_profile(const Profile *base, const Settings *settings, int level) {
    Profile profile = *base;
    for (ProfileField field = 0; field < FIELD_COUNT; field++) {
        if (share_setting(field) != SETTING_COUNT) {
            const double exact = level_added(base->of[field], level_share(settings, field), level);
            profile.of[field] = level_round(exact);
        }
    }
    return profile;
}

int hits_needed(int health, int damage) {
    return damage > 0 ? health / damage + (health % damage > 0) : INT_MAX;
}
