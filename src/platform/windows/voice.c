// SAPI, the speech that comes with Windows.
#define COBJMACROS

#include "platform/desktop/voice.h"

#include "base/memory.h"

#include <windows.h>

#include <initguid.h>
#include <sapi.h>

#include <stdlib.h>
#include <wchar.h>

static ISpVoice *voice;

// A voice lists its languages as hexadecimal numbers, the main one first: "409;9".
static bool speaks(ISpObjectToken *token, const char *language) {
    ISpDataKey *attributes = NULL;
    wchar_t *numbers = NULL;
    char code[16] = "";
    if (SUCCEEDED(ISpObjectToken_OpenKey(token, L"Attributes", &attributes))) {
        if (SUCCEEDED(ISpDataKey_GetStringValue(attributes, L"Language", &numbers))) {
            GetLocaleInfoA(wcstoul(numbers, NULL, 16), LOCALE_SISO639LANGNAME, code, sizeof code);
            CoTaskMemFree(numbers);
        }
        ISpDataKey_Release(attributes);
    }
    return _stricmp(code, language) == 0;
}

static bool choose_among(const wchar_t *place, const char *language) {
    ISpObjectTokenCategory *category = NULL;
    IEnumSpObjectTokens *tokens = NULL;
    if (FAILED(CoCreateInstance(&CLSID_SpObjectTokenCategory, NULL, CLSCTX_INPROC_SERVER,
                                &IID_ISpObjectTokenCategory, (void **)&category))) {
        return false;
    }
    bool is_chosen = false;
    if (SUCCEEDED(ISpObjectTokenCategory_SetId(category, place, FALSE)) &&
        SUCCEEDED(ISpObjectTokenCategory_EnumTokens(category, NULL, NULL, &tokens))) {
        ISpObjectToken *token = NULL;
        while (!is_chosen && IEnumSpObjectTokens_Next(tokens, 1, &token, NULL) == S_OK) {
            is_chosen = speaks(token, language) && SUCCEEDED(ISpVoice_SetVoice(voice, token));
            ISpObjectToken_Release(token);
        }
        IEnumSpObjectTokens_Release(tokens);
    }
    ISpObjectTokenCategory_Release(category);
    return is_chosen;
}

// The voices that the settings of Windows 10 and 11 install are listed in the second place only.
static bool choose_voice(const char *language) {
    return choose_among(L"HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Speech\\Voices", language) ||
           choose_among(L"HKEY_LOCAL_MACHINE\\SOFTWARE\\Microsoft\\Speech_OneCore\\Voices",
                        language);
}

SpeechState voice_say(const char *language, const char *text) {
    if (voice == NULL && (FAILED(CoInitializeEx(NULL, COINIT_MULTITHREADED)) ||
                          FAILED(CoCreateInstance(&CLSID_SpVoice, NULL, CLSCTX_INPROC_SERVER,
                                                  &IID_ISpVoice, (void **)&voice)))) {
        return SPEECH_NO_SERVICE;
    }
    if (!choose_voice(language)) {
        return SPEECH_NO_VOICE;
    }
    const int length = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *letters = memory_zeroed((size_t)(length + 1) * sizeof *letters);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, letters, length);
    const HRESULT result = ISpVoice_Speak(voice, letters, SPF_ASYNC | SPF_IS_NOT_XML, NULL);
    free(letters);
    return SUCCEEDED(result) ? SPEECH_SPEAKING : SPEECH_NO_SERVICE;
}

bool voice_is_speaking(void) {
    return voice != NULL && ISpVoice_WaitUntilDone(voice, 0) == S_FALSE;
}

void voice_hush(void) {
    if (voice != NULL) {
        ISpVoice_Speak(voice, NULL, SPF_ASYNC | SPF_PURGEBEFORESPEAK, NULL);
    }
}
