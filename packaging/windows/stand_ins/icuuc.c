/* For Wine 8 only, never shipped: Windows' text converters, of which there are none here. */

enum { U_UNSUPPORTED_ERROR = 16 };

__declspec(dllexport) void *ucnv_open(const char *name, int *error) {
    *error = U_UNSUPPORTED_ERROR;
    return 0;
}

/* Qt calls the others only on a converter that has opened. */
__declspec(dllexport) int ucnv_countAvailable(void) { return 0; }
