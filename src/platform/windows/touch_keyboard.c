// The on-screen keyboard, which Windows brings up by itself only for text fields of its own. It
// heeds the request from Windows 10 1607 on, and only where no real keyboard is attached.
#include "platform/system.h"

#include <inspectable.h>
#include <roapi.h>
#include <winstring.h>

// MinGW has no headers for IInputPaneInterop and IInputPane2.
typedef struct {
    IInspectableVtbl inherited;
    HRESULT (*get_for_window)(IInspectable *self, HWND window, REFIID wanted, void **pane);
} InteropMethods;

typedef struct {
    IInspectableVtbl inherited;
    HRESULT (*try_show)(IInspectable *self, boolean *has_worked);
    HRESULT (*try_hide)(IInspectable *self, boolean *has_worked);
} PaneMethods;

static const IID INTEROP = {
    0x75cf2c57, 0x9195, 0x4931, {0x83, 0x32, 0xf0, 0xb4, 0x09, 0xe9, 0x16, 0xaf}};
static const IID PANE = {
    0x8a6b3f26, 0x7090, 0x4793, {0x94, 0x4c, 0xc3, 0xf2, 0xcd, 0xe2, 0x62, 0x76}};

static IInspectable *find_pane(void) {
    static const wchar_t CLASS[] = L"Windows.UI.ViewManagement.InputPane";
    HSTRING_HEADER header;
    HSTRING name = NULL;
    IInspectable *interop = NULL;
    void *pane = NULL;
    if (SUCCEEDED(WindowsCreateStringReference(CLASS, COUNT_OF(CLASS) - 1, &header, &name)) &&
        SUCCEEDED(RoGetActivationFactory(name, &INTEROP, (void **)&interop))) {
        const InteropMethods *methods = (const InteropMethods *)interop->lpVtbl;
        methods->get_for_window(interop, GetActiveWindow(), &PANE, &pane);
        interop->lpVtbl->Release(interop);
    }
    return pane;
}

void system_show_keyboard(bool is_shown) {
    const bool is_started = SUCCEEDED(RoInitialize(RO_INIT_SINGLETHREADED));
    IInspectable *pane = find_pane();
    if (pane != NULL) {
        const PaneMethods *methods = (const PaneMethods *)pane->lpVtbl;
        (is_shown ? methods->try_show : methods->try_hide)(pane, &(boolean){0});
        pane->lpVtbl->Release(pane);
    }
    if (is_started) {
        RoUninitialize();
    }
}
