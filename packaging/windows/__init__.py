"""The installer for Windows, and the tests there, both by way of Wine."""
