"""Why a mistake is one."""
