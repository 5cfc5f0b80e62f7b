// Plays samples that the caller has made. The audio device is opened by the first sound, and on a
// machine that has none all of this does nothing.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SOUND_RATE = 22050 }; // samples a second, mono

// Copies the samples, and plays them after those that are waiting. False if nobody will hear them.
bool sound_queue(const int16_t *samples, int count);
int sound_waiting(void); // samples; to mix sounds, keep this short and top it up every frame
void sound_stop(void);   // drops what is waiting and lets go of the device
