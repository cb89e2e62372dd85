/* For Wine 8 only, never shipped: WinRT's UISettings, which Qt asks for the theme's colours.
   One object is the factory, the instance and each of its interfaces. */

#include <windows.h>

typedef struct { void **methods; } Object;
typedef struct { BYTE alpha, red, green, blue; } Colour;
enum { BACKGROUND, FOREGROUND };

static Object factory, settings;

static HRESULT query_interface(Object *self, const GUID *wanted, Object **found) {
    *found = self;
    return S_OK;
}

static ULONG count_reference(void) { return 1; }

static HRESULT not_implemented(void) { return E_NOTIMPL; }

static HRESULT activate_instance(Object *self, Object **instance) {
    *instance = &settings;
    return S_OK;
}

static HRESULT get_colour_value(Object *self, int role, Colour *colour) {
    *colour = role == BACKGROUND   ? (Colour){255, 255, 255, 255}
              : role == FOREGROUND ? (Colour){255, 0, 0, 0}
                                   : (Colour){255, 0, 120, 215};
    return S_OK;
}

#define INSPECTABLE query_interface, count_reference, count_reference, \
                    not_implemented, not_implemented, not_implemented

static Object factory = {(void *[]){INSPECTABLE, activate_instance}};
static Object settings = {(void *[]){INSPECTABLE, get_colour_value}};

__declspec(dllexport) HRESULT DllGetActivationFactory(void *name, Object **found) {
    *found = &factory;
    return S_OK;
}
