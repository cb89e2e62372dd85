/* For Wine 8 only, never shipped: colour management, with no profile to open. */

__declspec(dllexport) void *OpenColorProfileW(void) { return 0; }
