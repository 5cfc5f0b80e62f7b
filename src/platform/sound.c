#include "platform/sound.h"

#include <SDL.h>

enum { BUFFER_SAMPLES = 1024 };

static SDL_AudioDeviceID device; // 0 for none
static bool was_tried;           // looking for a device that is not there is slow

static void open_device(void) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return;
    }
    const SDL_AudioSpec wanted = {
        .freq = SOUND_RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = BUFFER_SAMPLES};
    device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    if (device != 0) {
        SDL_PauseAudioDevice(device, 0);
    } else {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

bool sound_queue(const int16_t *samples, int count) {
    if (!was_tried) {
        was_tried = true;
        open_device();
    }
    return device != 0 &&
           SDL_QueueAudio(device, samples, (Uint32)((size_t)count * sizeof *samples)) == 0;
}

int sound_waiting(void) {
    return device == 0 ? 0 : (int)(SDL_GetQueuedAudioSize(device) / sizeof(int16_t));
}

void sound_stop(void) {
    if (device != 0) {
        SDL_CloseAudioDevice(device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    device = 0;
    was_tried = false;
}
