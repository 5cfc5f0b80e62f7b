// What can be done to one monster of a creation. Most of it goes for all of its kind.
#pragma once

#include "content/edits/creation.h"

void set_level(Subject subject, double level);
void set_facing(Subject subject, float degrees);
void set_guardian(Subject subject, Guardian guardian);
// Changes between a hunter's or companion's brain and its like that patrols. Any other brain stays.
void set_on_patrol(Subject subject, bool patrols);
void set_kind_name(Subject subject, const char *typed);
void set_profile_number(Subject subject, ProfileField field, double value);

int species_of(Subject subject); // the kind from the lessons that it comes from, or -1
void set_species(Subject subject, int kind);
// The last attack stays, and a third takes the place of the first.
void switch_attack(Subject subject, int note);

// Colours and parts are for the `rig` that the child sees, be it the robot or a shy one's body.
typedef enum { DYE_SKIN, DYE_EYES } Dye;
bool has_dye(Subject subject, Dye dye, Oklch colour);
void switch_dye(Subject subject, const Rig *rig, Dye dye, Oklch colour);
void switch_part(Subject subject, const Rig *rig, int part);

// Things that are picked from a few. The first two are the whole scene's.
typedef enum { OPTION_TIME, OPTION_WEATHER, OPTION_BODY, OPTION_DIET } Option;
const char *option_name(Option option);
Names option_labels(Option option); // in English
int option_of(Subject subject, Option option);
void set_option(Subject subject, Option option, int index);

void copy_nature(Subject from, int to); // its body and diet
void forget_nature(Subject subject);    // which only a monster with needs may have
